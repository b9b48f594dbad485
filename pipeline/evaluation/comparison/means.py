"""The judge's scores: contenders by dimension, and the paired differences between them."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations, product

from db.evaluations import Dimension
from pipeline.evaluation import intervals
from pipeline.evaluation.comparison.chart import (
    MARK_TICKS,
    Bar,
    Chart,
    Group,
    Unit,
    sample_size,
    ticks_about_zero,
)
from pipeline.evaluation.intervals import Estimate
from pipeline.evaluation.scores import SCALE, Comparison
from pipeline.wording import listed

HIGHER, LOWER, UNCLEAR = "higher", "lower", "no clear difference"


@dataclass(frozen=True)
class Difference:
    first: str
    second: str
    dimension: Dimension
    estimate: Estimate
    """`first` less `second`, on the questions that both have a mark for."""
    won: int
    tied: int
    lost: int

    @property
    def leader(self) -> str | None:
        if not self.estimate.is_clear_of(0):
            return None
        return self.first if self.estimate.mean > 0 else self.second

    @property
    def outcome(self) -> str:
        """For `first`."""
        return {self.first: HIGHER, self.second: LOWER, None: UNCLEAR}[self.leader]


def differences(comparison: Comparison, first: str, second: str) -> list[Difference]:
    found = []
    for dimension in Dimension:
        ours, theirs = comparison.marks(first, dimension), comparison.marks(second, dimension)
        if estimate := intervals.difference(ours, theirs, SCALE):
            shared = ours.keys() & theirs.keys()
            signs = Counter((ours[q] > theirs[q]) - (ours[q] < theirs[q]) for q in shared)
            found.append(
                Difference(first, second, dimension, estimate, signs[1], signs[0], signs[-1])
            )
    return found


def why_unscored(comparison: Comparison, dimension: Dimension) -> str:
    """Empty unless the dimension is to have no score at all."""
    if comparison.has_failed(dimension):
        return f"The judge got {comparison.controls[dimension]}."
    if not any(dimension in interview.dimensions for interview in comparison.interviews):
        return "It needs multi-turn interviews, and none was held."
    given = [each[dimension] for each in comparison.verdicts.values() if dimension in each]
    if comparison.evaluation.built_in and given and all(each.score is None for each in given):
        return given[0].reasoning  # What it lacks, such as a cut-off.
    return ""


def scores_chart(comparison: Comparison) -> Chart:
    groups = [
        Group(dimension.title(), remark=f"No score. {why}")
        if (why := why_unscored(comparison, dimension))
        else Group(dimension.title(), _score_bars(comparison, dimension))
        for dimension in Dimension
    ]
    return Chart(
        "scores",
        f"Scores by {comparison.judge}",
        "Mean marks from 1 to 7. Higher is better on every dimension.",
        groups,
        Unit.MARK,
        MARK_TICKS,
    )


def differences_chart(comparison: Comparison) -> Chart:
    groups = [
        Group(
            comparison.pairing(first, second),
            [_difference_bar(comparison, each) for each in found],
        )
        for first, second in combinations(comparison.contenders, 2)
        if (found := differences(comparison, first, second))
    ]
    return Chart(
        "differences",
        "Paired differences",
        "The first contender's mark less the second's, on the same questions. A difference is "
        "clear when its interval leaves out zero. Where there is room, W, T and L count "
        "questions won, tied and lost.",
        groups,
        Unit.CHANGE,
        ticks_about_zero(groups),
        baseline=0,
        absence="No two contenders have marks for the same question.",
    )


def conclusions(comparison: Comparison) -> dict[str, str]:
    """By pairing, how the first contender stands against each of the others, in words."""
    sentences = {}
    for first, second in product(comparison.contenders[:1], comparison.contenders[1:]):
        found = differences(comparison, first, second)
        clauses = [
            f"{outcome} on {listed(dimensions)}"
            for outcome in (HIGHER, LOWER, UNCLEAR)
            if (dimensions := [each.dimension for each in found if each.outcome == outcome])
        ]
        if clauses:
            sentences[comparison.pairing(first, second)] = "; ".join(clauses)
    return sentences


def _score_bars(comparison: Comparison, dimension: Dimension) -> list[Bar]:
    bars = []
    for place, name in enumerate(comparison.contenders):
        estimate = intervals.mean(comparison.marks(name, dimension).values(), SCALE)
        unscored = comparison.unscored(name, dimension)
        note = f"{unscored:,} unscored" if unscored else ""
        bars.append(Bar(comparison.label(name), estimate, place, note, sample_size(estimate)))
    return bars


def _difference_bar(comparison: Comparison, difference: Difference) -> Bar:
    leader = difference.leader
    return Bar(
        difference.dimension.title(),
        difference.estimate,
        None if leader is None else comparison.contenders.index(leader),
        difference.outcome,
        f"{difference.won}W {difference.tied}T {difference.lost}L",
    )
