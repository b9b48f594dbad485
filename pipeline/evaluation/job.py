"""The job that interviews each contender, tests the judge, and has every interview judged."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from db import controls, evaluations
from db.connection import writing
from db.evaluations import Evaluation, Interview
from pipeline.errors import StudioError
from pipeline.evaluation.identities import judge_name, judge_title
from pipeline.evaluation.interviewing import Interviewing
from pipeline.evaluation.judging import Dossier, Judge
from pipeline.evaluation.marking import Marking, whole
from pipeline.evaluation.measures import Measurer
from pipeline.evaluation.model_judge import ModelJudge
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
    _refuse_changes(workspace, dossier, assignment)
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


def _refuse_changes(workspace: Workspace, dossier: Dossier, assignment: Assignment) -> None:
    """One evaluation's verdicts are all given on the same terms."""
    evaluation, judge = assignment.evaluation, assignment.judge
    title = judge_title(workspace, judge)
    if evaluation.judge_title != title:
        changed = "judge's prompts have" if judge else "built-in judge has"
    # An evaluation that an older version began may not have recorded its sources.
    elif evaluation.judge not in (judge_name(workspace, dossier, judge), title):
        changed = "sources have"
    else:
        return
    raise StudioError(
        f"The {changed} changed since this evaluation began. "
        "Start a new one: it will use the answers given so far."
    )


@asynccontextmanager
async def _open_judge(
    context: JobContext, assignment: Assignment, budget: Budget
) -> AsyncIterator[Judge]:
    if assignment.judge:
        async with open_model(assignment.judge, context.progress, budget, check=True) as model:
            title = assignment.evaluation.judge_title
            yield ModelJudge(context.workspace, context.character, model, title)
        return
    from pipeline.evaluation.builtin.judge import BuiltInJudge  # It imports torch.

    yield await BuiltInJudge.open(context.progress)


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
