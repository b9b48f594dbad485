"""Putting a judge through the controls, then the interviews on each dimension that it passes."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from db import controls, evaluations, interview_history
from db.connection import writing
from db.controls import ControlOutcome
from db.evaluations import Dimension, Evaluation, Interview, Verdict
from db.records import Exchange
from pipeline.errors import StudioError
from pipeline.evaluation.controls.pairs import controls as controls_for
from pipeline.evaluation.judging import Dossier, Judge, Judgement, Transcript
from pipeline.evaluation.vetting import Vetting
from pipeline.jobs.calls import Call, keep_busy
from pipeline.jobs.waste import WASTE_LIMIT, Streak
from pipeline.models.interface import Progress
from pipeline.workspace import Workspace


def whole(exchange: Exchange) -> Exchange:
    """As it is judged and measured: a thought can be as wrong, or as modern, as a speech."""
    return replace(exchange, reply=f"{exchange.thought}\n\n{exchange.reply}".strip(), thought="")


class Marking:
    def __init__(
        self,
        workspace: Workspace,
        evaluation: Evaluation,
        dossier: Dossier,
        interviews: Sequence[Interview],
        progress: Progress,
    ) -> None:
        self._db = workspace.db
        self._evaluation = evaluation
        self._dossier = dossier
        self._progress = progress
        wanted = [d for d in Dimension if any(d in each.dimensions for each in interviews)]
        # A control's fingerprint covers its own sources, so its mark is kept under the title alone.
        self._vetting = Vetting(self._db, evaluation.judge_title, controls_for(dossier), wanted)
        self._controls = deque((d, side) for d in wanted for side in self._vetting.unmarked(d))
        judged = interview_history.judged(self._db, evaluation.id, evaluation.judge)
        # Question by question, so that the scores so far compare like with like.
        ordered = sorted(interviews, key=_place)
        self._waiting = {
            d: deque(i for i in ordered if d in i.dimensions and (i.id, d) not in judged)
            for d in wanted
        }
        self._outcomes: dict[Dimension, ControlOutcome] = {}
        self._streak = Streak()
        self._held_back: list[Callable[[], None]] = []
        self._done, self._total = 0, len(self._controls) + sum(map(len, self._waiting.values()))
        self._settle()

    @property
    def is_finished(self) -> bool:
        return self._done == self._total

    async def run(self, judge: Judge) -> None:
        self._report()
        while not self.is_finished:  # The last marks to be stored may let a dimension through.
            try:
                await keep_busy(lambda: self._next(judge), lambda: judge.capacity)
            finally:
                if not self._streak.hopeless:
                    self._store_held_back()

    def _next(self, judge: Judge) -> Call | None:
        """A dimension's verdicts begin once it is passed, while other controls are still out."""
        if self._controls:
            return self._control(judge, *self._controls.popleft())
        ready = [dimension for dimension in self._outcomes if self._waiting[dimension]]
        if not ready:
            return None
        # An interview's prompts go out together, so that they find its evidence in a cache.
        dimension = min(ready, key=lambda each: _place(self._waiting[each][0]))
        return self._verdict(judge, dimension, self._waiting[dimension].popleft())

    async def _control(self, judge: Judge, dimension: Dimension, transcript: Transcript) -> None:
        judgement = await judge.score(transcript, dimension)
        self._take(judgement, partial(self._store_mark, dimension, transcript, judgement))

    async def _verdict(self, judge: Judge, dimension: Dimension, interview: Interview) -> None:
        exchanges = tuple(map(whole, interview.exchanges))
        given = await judge.score(Transcript(self._dossier, exchanges, interview.id), dimension)
        verdict = Verdict(
            interview.id, dimension, given.score, given.reasoning, given.evidence, given.turns
        )
        name = self._evaluation.judge
        self._take(given, partial(evaluations.set_verdict, self._db, name, verdict, given.reply_id))

    def _take(self, judgement: Judgement, store: Callable[[], None]) -> None:
        """An unreadable verdict stands, unless it is one of a run that shows the judge is broken.

        Those are never stored, so they are asked for again once it is mended.
        """
        usable = judgement.score is not None or self._evaluation.built_in
        if self._streak.hopeless:
            if usable:
                store()
            return
        self._streak.note(usable)
        self._held_back.append(store)
        if self._streak.hopeless:
            raise StudioError(
                f"{WASTE_LIMIT} verdicts in a row from {self._evaluation.judge_title} held no "
                "readable score, so no more were asked for. Try a more capable judge. "
                f"The last one read: {judgement.reasoning[:200] or '(nothing)'}"
            )
        if usable:
            self._store_held_back()
        self._done += 1
        self._report()

    def _store_held_back(self) -> None:
        with writing(self._db):
            for store in self._held_back:
                store()
        self._held_back.clear()

    def _store_mark(self, dimension: Dimension, transcript: Transcript, given: Judgement) -> None:
        self._vetting.note(dimension, transcript, given.score)
        if given.score is not None or given.reply_id:
            name = self._evaluation.judge_title
            controls.set_mark(self._db, name, dimension, transcript.fingerprint, given.score)
        self._settle()

    def _settle(self) -> None:
        """Record each dimension whose controls are all in, and drop its verdicts if it failed."""
        for dimension, outcome in self._vetting.outcomes().items():
            if dimension not in self._outcomes:
                self._outcomes[dimension] = outcome
                controls.set_outcomes(self._db, self._evaluation, [outcome])
                if not outcome.passed:
                    self._total -= len(self._waiting[dimension])
                    self._waiting[dimension].clear()

    def _report(self) -> None:
        doing = "Testing" if len(self._outcomes) < len(self._waiting) else "Judging with"
        self._progress(self._done, self._total, f"{doing} {self._evaluation.judge_title}")


def _place(interview: Interview) -> tuple[int, int]:
    return interview.question.id, interview.id
