"""Whether a judge beats chance on the controls. Where it does not, it gives no scores."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import comb
from sqlite3 import Connection

from db import controls
from db.controls import ControlOutcome
from db.evaluations import Dimension
from pipeline.evaluation.judging import Control, Transcript

SIGNIFICANCE = 0.05
"""At most this share of judges that only guess get through on a dimension."""


def outcome(
    dimension: Dimension, pairs: Iterable[tuple[float | None, float | None]]
) -> ControlOutcome:
    """An exact one-sided sign test, on the marks of each pair's better and worse transcript."""
    marks = list(pairs)
    read = [(better, worse) for better, worse in marks if better is not None and worse is not None]
    won = sum(better > worse for better, worse in read)
    lost = sum(better < worse for better, worse in read)
    p_value = sum(comb(won + lost, k) for k in range(won, won + lost + 1)) / 2 ** (won + lost)
    # The test leaves ties out, so alone it would pass a judge that tells only a few pairs apart.
    passed = p_value < SIGNIFICANCE and 2 * won > len(marks)
    tied, unread = len(read) - won - lost, len(marks) - len(read)
    return ControlOutcome(dimension, won, tied, lost, unread, p_value, passed)


class Vetting:
    """One judge's way through the controls, starting from the marks that it has given before."""

    def __init__(
        self, db: Connection, judge: str, every: Sequence[Control], dimensions: Iterable[Dimension]
    ) -> None:
        self._marks = controls.marks(db, judge)
        self._controls = {
            dimension: [each for each in every if each.dimension is dimension]
            for dimension in dimensions
        }

    def unmarked(self, dimension: Dimension) -> list[Transcript]:
        sides = (side for each in self._controls[dimension] for side in (each.better, each.worse))
        distinct = {side.fingerprint: side for side in sides}
        return [side for key, side in distinct.items() if (dimension, key) not in self._marks]

    def note(self, dimension: Dimension, transcript: Transcript, score: float | None) -> None:
        self._marks[dimension, transcript.fingerprint] = score

    def outcomes(self) -> Mapping[Dimension, ControlOutcome]:
        """For the dimensions whose controls all have their marks."""
        return {
            dimension: replace(
                outcome(dimension, map(self._pair, pairs)),
                borrowed=any(each.borrowed for each in pairs),
            )
            for dimension, pairs in self._controls.items()
            if not self.unmarked(dimension)
        }

    def _pair(self, control: Control) -> tuple[float | None, float | None]:
        return (
            self._marks[control.dimension, control.better.fingerprint],
            self._marks[control.dimension, control.worse.fingerprint],
        )
