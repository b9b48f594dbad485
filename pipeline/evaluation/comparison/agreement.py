"""How far the judge can be trusted: its controls, and its agreement with blind choices."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from db.evaluations import Dimension, Interview
from db.preferences import Choice, Preference
from pipeline.evaluation import intervals
from pipeline.evaluation.comparison.chart import SHARE_TICKS, Bar, Chart, Group, Unit
from pipeline.evaluation.comparison.means import UNCLEAR
from pipeline.evaluation.scores import Comparison
from pipeline.wording import counted

_CHANCE = 0.5
_NO_CHOICES = "No blind choices have been made between these answers."


def controls_chart(comparison: Comparison) -> Chart:
    bars = [
        Bar(
            dimension.title(),
            intervals.rate(outcome.won, outcome.pairs),
            note="passed" if outcome.passed else "failed: no score",
            detail=f"{outcome.won} of {outcome.pairs}",
        )
        for dimension in Dimension
        if (outcome := comparison.controls.get(dimension))
    ]
    return Chart(
        "controls",
        "The judge's controls",
        "Pairs of answers, one of them spoiled on purpose, in which the judge marked the sound one "
        "higher. A dimension is scored only if the judge beats chance here.",
        [Group("", bars)] if bars else [],
        Unit.SHARE,
        SHARE_TICKS,
        baseline=_CHANCE,
        absence="This judge has not sat the controls.",
    )


def agreement_chart(comparison: Comparison, preferences: Sequence[Preference]) -> Chart:
    decided = [(a, b) for a, b, share in _outcomes(comparison, preferences) if share == 1]
    bars = []
    for dimension in (None, *Dimension):
        by_question: dict[int, list[float]] = {}
        for winner, loser in decided:
            margins = _margins(
                comparison, winner, loser, [dimension] if dimension else [*Dimension]
            )
            if margins:
                margin = round(sum(margins), 9)
                agreed = 0.5 if margin == 0 else float(margin > 0)
                by_question.setdefault(winner.question.id, []).append(agreed)
        if found := intervals.clustered(by_question.values()):
            reading = "above chance" if found.mean > _CHANCE else "below chance"
            note = reading if found.is_clear_of(_CHANCE) else "may be chance"
            pairs = counted(sum(map(len, by_question.values())), "pair")
            bars.append(Bar((dimension or "overall").title(), found, note=note, detail=pairs))
    return Chart(
        "agreement",
        "Agreement with blind choices",
        "How often the judge gave the higher mark to the answer that the curator chose blind. "
        "Equal marks count as half; the curator's ties are left out.",
        [Group("", bars)] if bars else [],
        Unit.SHARE,
        SHARE_TICKS,
        baseline=_CHANCE,
        absence="No pair with a winner has been scored." if preferences else _NO_CHOICES,
    )


def choices_chart(comparison: Comparison, preferences: Sequence[Preference]) -> Chart:
    outcomes = list(_outcomes(comparison, preferences))
    groups = []
    for (place, first), (rival, second) in combinations(enumerate(comparison.contenders), 2):
        shares = [s for a, b, s in outcomes if (a.contender, b.contender) == (first, second)]
        if found := intervals.mean(shares, intervals.SHARE):
            leader, note = (place, "preferred") if found.mean > _CHANCE else (rival, "beaten")
            tally = f"{shares.count(1)}W {shares.count(0.5)}T {shares.count(0)}L"
            is_clear = found.is_clear_of(_CHANCE)
            bar = Bar(
                "Chosen", found, leader if is_clear else None, note if is_clear else UNCLEAR, tally
            )
            groups.append(Group(comparison.pairing(first, second), [bar]))
    return Chart(
        "choices",
        "The curator's blind choices",
        "How often the first contender's answer was chosen. A tie counts as half.",
        groups,
        Unit.SHARE,
        SHARE_TICKS,
        baseline=_CHANCE,
        absence=_NO_CHOICES,
    )


def _outcomes(
    comparison: Comparison, preferences: Sequence[Preference]
) -> Iterator[tuple[Interview, Interview, float]]:
    """Each choice from both sides: an answer, its rival, and 1, ½ or 0 for the former."""
    by_id = {interview.id: interview for interview in comparison.interviews}
    for each in preferences:
        left, right = by_id[each.left_id], by_id[each.right_id]
        share = {Choice.LEFT: 1, Choice.TIE: 0.5, Choice.RIGHT: 0}[each.choice]
        yield from ((left, right, share), (right, left, 1 - share))


def _margins(
    comparison: Comparison, first: Interview, second: Interview, dimensions: Sequence[Dimension]
) -> list[float]:
    marks = [(comparison.mark(first, each), comparison.mark(second, each)) for each in dimensions]
    return [a - b for a, b in marks if a is not None and b is not None]
