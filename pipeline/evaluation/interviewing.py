"""Holding the interviews that an evaluation still lacks, one contender at a time."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import replace

from db import evaluations
from db.evaluations import Interview
from pipeline.chat.actor import Actor, open_actor
from pipeline.chat.setting import CHAT_SAMPLING, Setting
from pipeline.evaluation import contenders
from pipeline.evaluation.interviewer import Interviewer
from pipeline.evaluation.plan import Assignment
from pipeline.jobs.calls import keep_busy
from pipeline.jobs.context import JobContext
from pipeline.models.budget import Budget
from pipeline.models.opening import open_model

# Cooler than chat, so that a score owes little to the luck of the draw.
_SAMPLING = replace(CHAT_SAMPLING, temperature=0.2)


class Interviewing:
    def __init__(
        self,
        context: JobContext,
        assignment: Assignment,
        budget: Budget,
        interviews: Sequence[Interview],
    ) -> None:
        self._context = context
        self._assignment = assignment
        self._budget = budget
        self._unfinished = [each for each in interviews if not each.is_complete]
        self._total = sum(each.rounds for each in interviews)
        self._done = sum(len(each.exchanges) for each in interviews)
        self._interviewer: Interviewer | None = None

    async def run(self) -> None:
        context, choice = self._context, self._assignment.interviewer
        async with AsyncExitStack() as stack:
            if choice and any(each.rounds > 1 for each in self._unfinished):
                opening = open_model(choice, context.progress, self._budget, check=True)
                model = await stack.enter_async_context(opening)
                self._interviewer = Interviewer(
                    context.workspace, context.character, model, choice.title
                )
            # Endpoints first: a wrong key should not wait behind an hour of local answers.
            speakers = {each.speaker: each.contender for each in self._unfinished}
            for speaker in sorted(
                speakers, key=lambda s: speakers[s] not in self._assignment.endpoints
            ):
                await self._interview(speaker)

    async def _interview(self, speaker: str) -> None:
        context = self._context
        contender = contenders.restored(context.workspace, speaker, self._assignment.endpoints)
        doing = f"Interviewing {contender.description}"
        own = [each for each in self._unfinished if each.speaker == speaker]
        longest_first = sorted(own, key=lambda each: -each.rounds)
        async with open_actor(
            context.workspace, context.character, contender, context.progress, budget=self._budget
        ) as actor:
            context.progress(self._done, self._total, doing)
            calls = (self._hold(actor, interview, doing) for interview in longest_first)
            # Some interviews are always with the interviewer, and would leave the batch short.
            waiting = sum(each.rounds > 1 for each in own)
            await keep_busy(lambda: next(calls, None), lambda: actor.capacity + waiting)

    async def _hold(self, actor: Actor, interview: Interview, doing: str) -> None:
        setting = Setting.default(self._context.character)
        sampling = replace(_SAMPLING, seed=interview.question.id)
        exchanges = list(interview.exchanges)
        while len(exchanges) < interview.rounds:
            question = interview.question.text
            if self._interviewer and exchanges:
                question = await self._interviewer.next_question(interview, exchanges)
            exchanges.append(await actor.answer(setting, exchanges, question, sampling))
            evaluations.set_exchanges(self._context.workspace.db, interview.id, exchanges)
            self._done += 1
            self._context.progress(self._done, self._total, doing)
