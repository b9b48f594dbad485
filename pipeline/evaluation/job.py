"""The job that interviews each contender, then has every interview judged."""

from contextlib import AsyncExitStack
from dataclasses import replace
from itertools import groupby

from db import evaluations
from db.evaluations import Dimension, Interview
from pipeline.chat.actor import CHAT_SAMPLING, Actor, open_actor
from pipeline.chat.contender import Contender
from pipeline.chat.setting import Setting
from pipeline.evaluation.interviewer import Interviewer
from pipeline.evaluation.judge import Judge
from pipeline.evaluation.plan import Assignment
from pipeline.jobs.calls import keep_busy
from pipeline.jobs.context import JobContext
from pipeline.models.budget import Budget
from pipeline.models.interface import LanguageModel
from pipeline.models.opening import open_model
from pipeline.settings import ModelChoice
from pipeline.wording import counted

# Cooler than chat, so that a score owes little to the luck of the draw.
_SAMPLING = replace(CHAT_SAMPLING, temperature=0.2, max_tokens=160)
_INTERVIEWS_AT_ONCE = 64


def run(context: JobContext) -> str:
    assignment = Assignment.model_validate(context.job.params)
    with context.spending() as budget:
        context.run(_Sitting(context, assignment, budget).hold())
    verdicts = evaluations.verdicts(context.workspace.db, assignment.evaluation)
    summary = f"{assignment.judge.title} gave {counted(len(verdicts), 'verdict')}."
    unreadable = sum(verdict.score is None for verdict in verdicts)
    return f"{summary} {unreadable:,} held no readable score." if unreadable else summary


class _Sitting:
    def __init__(self, context: JobContext, assignment: Assignment, budget: Budget) -> None:
        self._context = context
        self._db = context.workspace.db
        self._assignment = assignment
        self._budget = budget
        self._stack = AsyncExitStack()
        self._models: dict[ModelChoice, LanguageModel] = {}
        interviews = self._interviews()
        # A verdict that held no score is asked for again: the endpoint may have been mended since.
        verdicts = evaluations.verdicts(self._db, assignment.evaluation)
        judged = [verdict for verdict in verdicts if verdict.score is not None]
        self._judged = {(verdict.interview_id, verdict.dimension) for verdict in judged}
        self._total = sum(each.rounds + len(each.dimensions) for each in interviews)
        self._done = sum(len(each.exchanges) for each in interviews) + len(judged)

    async def hold(self) -> None:
        async with self._stack:
            if not self._assignment.judge.is_local:
                await self._open(self._assignment.judge)  # A wrong address or key shows at once.
            unfinished = [each for each in self._interviews() if not each.is_complete]
            for speaker, interviews in groupby(unfinished, key=lambda each: each.speaker):
                await self._interview(Contender.model_validate_json(speaker), list(interviews))
            await self._judge()

    async def _interview(self, contender: Contender, interviews: list[Interview]) -> None:
        workspace, character = self._context.workspace, self._context.character
        setting, choice = Setting.default(character), self._assignment.interviewer
        interviewer = None
        if any(each.rounds > 1 for each in interviews):
            interviewer = Interviewer(workspace, character, await self._open(choice), choice.title)
        doing = f"Interviewing {contender.description}"

        async def hold_one(actor: Actor, interview: Interview) -> None:
            exchanges = list(interview.exchanges)
            sampling = replace(_SAMPLING, seed=interview.question.id)
            while len(exchanges) < interview.rounds:
                question = interview.question.text
                if interviewer and exchanges:
                    question = await interviewer.next_question(interview, exchanges)
                exchanges.append(await actor.answer(setting, exchanges, question, sampling))
                evaluations.set_exchanges(self._db, interview.id, exchanges)
                self._advance(1, doing)

        async with open_actor(workspace, character, contender, self._context.progress) as actor:
            self._advance(0, doing)
            longest_first = sorted(interviews, key=lambda each: -each.rounds)
            calls = (hold_one(actor, interview) for interview in longest_first)
            await keep_busy(lambda: next(calls, None), lambda: _INTERVIEWS_AT_ONCE)

    async def _judge(self) -> None:
        wanted = [
            (interview, dimension)
            # Question by question, so that the scores so far compare like with like.
            for interview in sorted(self._interviews(), key=lambda each: each.question.id)
            for dimension in interview.dimensions
            if (interview.id, dimension) not in self._judged
        ]
        if not wanted:
            return
        choice = self._assignment.judge
        model = await self._open(choice)
        name = self._assignment.evaluation.judge
        judge = Judge(self._context.workspace, self._context.character, model, name)
        doing = f"Judging with {choice.title}"

        async def score(interview: Interview, dimension: Dimension) -> None:
            await judge.score(interview, dimension)
            self._advance(1, doing)

        self._advance(0, doing)
        calls = (score(*each) for each in wanted)
        await keep_busy(lambda: next(calls, None), lambda: model.capacity)

    async def _open(self, choice: ModelChoice) -> LanguageModel:
        if choice not in self._models:
            opening = open_model(choice, self._context.progress, self._budget, check=True)
            self._models[choice] = await self._stack.enter_async_context(opening)
        return self._models[choice]

    def _interviews(self) -> list[Interview]:
        return evaluations.interviews(self._db, self._assignment.evaluation)

    def _advance(self, steps: int, doing: str) -> None:
        self._done += steps
        self._context.progress(self._done, self._total, doing)
