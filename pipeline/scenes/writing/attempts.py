"""Counting fruitless calls, to know when to give up an outline, a chunk or a kind of work."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from db.replies import Outcome
from pipeline.jobs.waste import Streak

ATTEMPTS = 3
"""Fruitless calls after which an outline or a chunk is given up."""

_CALLS_TO_GO_BY = 200


class Attempts:
    """Those at one kind of work: outlines, by chunk; or one kind of script, by outline."""

    def __init__(self, work: str, past: Mapping[int, Counter[Outcome]], repeats: int) -> None:
        """A subject is also given up once its replies have repeated others `repeats` times."""
        self.work = work
        self._outcomes = defaultdict(Counter, past)
        self._repeats = repeats
        self._streak = Streak()
        self._wasted = self._calls = 0
        self.last_fault = ""
        """What was wrong with the latest unusable reply."""

    @property
    def hopeless(self) -> bool:
        return self._streak.hopeless

    def calls_for(self, usable: int) -> int:
        """How many calls it should take to get that many usable replies, going by those so far."""
        if self._calls < _CALLS_TO_GO_BY:
            return usable
        return int(usable / max(0.5, 1 - self._wasted / self._calls))

    def cut_offs(self, subject_id: int) -> int:
        return self._outcomes[subject_id][Outcome.CUT_OFF]

    def given_up(self, subject_id: int) -> bool:
        past = self._outcomes[subject_id]
        fruitless = past.total() - past[Outcome.USED] - past[Outcome.SPARE]
        return fruitless >= ATTEMPTS or past[Outcome.REPEATS] >= self._repeats

    def note(self, subject_id: int, outcome: Outcome, fault: str = "") -> None:
        """`fault` says what was wrong, if the reply was unusable."""
        past = self._outcomes[subject_id]
        if outcome is Outcome.USED:  # A chunk is asked many times, and only a run of faults tells.
            del past[Outcome.REFUSED], past[Outcome.UNREADABLE]
        past[outcome] += 1
        self._streak.note(usable=not fault)
        self._calls += 1
        self._wasted += bool(fault)
        self.last_fault = fault or self.last_fault
