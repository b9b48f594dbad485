"""Holding the interviews that an evaluation still lacks, one contender at a time."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import replace

from db import evaluations
from db.evaluations import Interview
from db.records import Exchange
from pipeline.chat.actor import Actor, open_actor
from pipeline.chat.setting import CHAT_SAMPLING, Setting
from pipeline.evaluation import contenders
from pipeline.evaluation.interviewer import REPLY_TOKENS, Interviewer
from pipeline.evaluation.plan import Assignment
from pipeline.jobs.calls import keep_busy
from pipeline.jobs.context import JobContext
from pipeline.jobs.waste import Streak
from pipeline.models.budget import Budget
from pipeline.models.interface import Rejected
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
        self._reasoners: set[Actor] = set()
        self._rejections: list[str] = []
        self._streak = Streak()

    async def run(self) -> list[str]:
        """For each interview that a model would not go on with, why. The others are all held."""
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
        return self._rejections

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
            calls = (self._attempt(actor, interview, doing) for interview in longest_first)
            # Some interviews are always with the interviewer, and would leave the batch short.
            waiting = sum(each.rounds > 1 for each in own)
            await keep_busy(lambda: next(calls, None), lambda: actor.capacity + waiting)

    async def _attempt(self, actor: Actor, interview: Interview, doing: str) -> None:
        try:
            await self._hold(actor, interview, doing)
            self._streak.note(True)
        except Rejected as rejection:
            self._rejections.append(str(rejection))
            self._streak.note(False)
            if self._streak.hopeless:
                raise

    async def _hold(self, actor: Actor, interview: Interview, doing: str) -> None:
        exchanges = list(interview.exchanges)
        while len(exchanges) < interview.rounds:
            question = interview.question.text
            if self._interviewer and exchanges:
                question = await self._interviewer.next_question(interview, exchanges)
            exchanges.append(await self._answer(actor, exchanges, question, interview.question.id))
            evaluations.set_exchanges(self._context.workspace.db, interview.id, exchanges)
            self._done += 1
            self._context.progress(self._done, self._total, doing)

    async def _answer(
        self, actor: Actor, so_far: Sequence[Exchange], question: str, seed: int
    ) -> Exchange:
        """An endpoint that spends the whole limit on reasoning gets more room from then on."""
        setting, sampling = Setting.default(self._context.character), replace(_SAMPLING, seed=seed)
        if actor not in self._reasoners:
            exchange = await actor.answer(setting, so_far, question, sampling)
            if exchange.reply or exchange.stopped or not actor.contender.endpoint:
                return exchange
            self._reasoners.add(actor)
        roomy = replace(sampling, max_tokens=REPLY_TOKENS)
        return await actor.answer(setting, so_far, question, roomy)
