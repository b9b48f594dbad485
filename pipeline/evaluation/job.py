"""The job that interviews each contender, tests the judge, and has every interview judged."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from db import controls, evaluations
from db.connection import writing
from db.evaluations import Evaluation, Interview
from pipeline.errors import StudioError
from pipeline.evaluation.identities import judge_name
from pipeline.evaluation.interviewing import Interviewing
from pipeline.evaluation.judge import ModelJudge
from pipeline.evaluation.judging import Dossier, Judge
from pipeline.evaluation.marking import Marking, whole
from pipeline.evaluation.measures import Measurer
from pipeline.evaluation.plan import Assignment
from pipeline.jobs.context import JobContext
from pipeline.models.budget import Budget
from pipeline.models.opening import open_model
from pipeline.wording import counted, listed
from pipeline.workspace import Workspace


def run(context: JobContext) -> str:
    assignment = Assignment.model_validate(context.job.params)
    with context.spending() as budget:
        context.run(_evaluate(context, assignment, budget))
    return _summary(context.workspace, assignment.evaluation)


async def _evaluate(context: JobContext, assignment: Assignment, budget: Budget) -> None:
    workspace, evaluation = context.workspace, assignment.evaluation
    dossier = Dossier.of(workspace, context.character)
    if judge_name(workspace, dossier, assignment.judge) != evaluation.judge:
        changed = "judge's prompts" if assignment.judge else "sources"
        raise StudioError(
            f"The {changed} have changed since this evaluation began. "
            "Start a new one: it will use the answers given so far."
        )
    rejections: list[str] = []
    async with AsyncExitStack() as stack:
        judge, opening = None, _open_judge(context, assignment, budget)
        interviews = evaluations.interviews(workspace.db, evaluation)
        if not all(each.is_complete for each in interviews):
            if assignment.judge and not assignment.judge.is_local:
                judge = await stack.enter_async_context(opening)  # A wrong key shows at once.
            rejections = await Interviewing(context, assignment, budget, interviews).run()
            interviews = evaluations.interviews(workspace.db, evaluation)
        # Beside the judging, so that an endpoint does not wait for it, and whatever comes of that.
        measuring = asyncio.create_task(_measure(workspace, dossier, interviews))
        stack.push_async_callback(lambda: measuring)
        held = [each for each in interviews if each.is_complete]
        marking = Marking(workspace, evaluation, dossier, held, context.progress)
        if not marking.is_finished:
            await marking.run(judge or await stack.enter_async_context(opening))
    if rejections:
        raise StudioError(
            f"{counted(len(rejections), 'interview')} of {len(interviews):,} could not be "
            f"finished, and so went unjudged. {rejections[-1]}"
        )


@asynccontextmanager
async def _open_judge(
    context: JobContext, assignment: Assignment, budget: Budget
) -> AsyncIterator[Judge]:
    if assignment.judge:
        async with open_model(assignment.judge, context.progress, budget, check=True) as model:
            name = assignment.evaluation.judge
            yield ModelJudge(context.workspace, context.character, model, name)
        return
    from pipeline.evaluation.builtin.judge import open_judge  # It imports torch.

    async with open_judge(context.progress) as judge:
        yield judge


async def _measure(workspace: Workspace, dossier: Dossier, interviews: Sequence[Interview]) -> None:
    """Afresh each time: it costs nothing, and the sources may have changed."""

    def take() -> dict[int, list[dict[str, float]]]:
        measure = Measurer(dossier).measure
        return {
            each.id: [measure(each.question, n, whole(e)) for n, e in enumerate(each.exchanges)]
            for each in interviews
        }

    taken = await asyncio.to_thread(take)
    with writing(workspace.db):
        for interview_id, measures in taken.items():
            evaluations.set_measures(workspace.db, interview_id, measures)


def _summary(workspace: Workspace, evaluation: Evaluation) -> str:
    verdicts = evaluations.verdicts(workspace.db, evaluation)
    sentences = [f"{counted(len(verdicts), 'verdict')} from {evaluation.judge_title}."]
    if unscored := sum(verdict.score is None for verdict in verdicts):
        sentences.append(f"{unscored:,} held no score.")
    outcomes = controls.outcomes(workspace.db, evaluation).values()
    if failed := [each.dimension for each in outcomes if not each.passed]:
        sentences.append(f"It failed the controls, so gave no score, for {listed(failed)}.")
    return " ".join(sentences)
