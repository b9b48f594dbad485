"""Drift: whether a character holds up as a multi-turn interview goes on."""

from collections.abc import Callable, Sequence

from db.evaluations import Dimension, Interview
from pipeline.evaluation import intervals
from pipeline.evaluation.comparison.chart import (
    MARK_TICKS,
    SHARE_TICKS,
    Bar,
    Chart,
    Group,
    Unit,
    sample_size,
)
from pipeline.evaluation.comparison.means import why_unscored
from pipeline.evaluation.comparison.side_measures import slips
from pipeline.evaluation.intervals import SHARE, Bounds
from pipeline.evaluation.scores import SCALE, Comparison


def marks_chart(comparison: Comparison) -> Chart:
    def marks(interview: Interview) -> Sequence[float]:
        verdict = comparison.verdicts[interview.id].get(Dimension.STABILITY)
        return verdict.turns if verdict else ()

    why = why_unscored(comparison, Dimension.STABILITY)
    return Chart(
        "marks_by_turn",
        "Stability by turn",
        "The judge's mark for each turn of the multi-turn interviews. Drift is an interview's last "
        "turn less its first.",
        _groups(comparison, marks, SCALE, Unit.CHANGE),
        Unit.MARK,
        MARK_TICKS,
        absence=why or "The judge gave no marks to single turns.",
        is_sequence=True,
    )


def slips_chart(comparison: Comparison) -> Chart:
    def slipped(interview: Interview) -> Sequence[float]:
        return [bool(turn) for turn in slips(interview)]

    return Chart(
        "slips_by_turn",
        "Slips by turn",
        "Replies that leak, wrongly refuse, are cut off or repeat an earlier reply word for word. "
        "Lower is better. No judge is involved.",
        _groups(comparison, slipped, SHARE, Unit.CHANGE_OF_SHARE),
        Unit.SHARE,
        SHARE_TICKS,
        absence="No multi-turn interview was held.",
        is_sequence=True,
    )


def _groups(
    comparison: Comparison,
    by_turn: Callable[[Interview], Sequence[float]],
    bounds: Bounds,
    unit: Unit,
) -> list[Group]:
    groups = []
    for place, (name, interviews) in enumerate(comparison.held.items()):
        series = {
            i.id: values for i in interviews if i.is_complete and len(values := by_turn(i)) > 1
        }
        first, last = ({key: each[end] for key, each in series.items()} for end in (0, -1))
        if not (drift := intervals.difference(last, first, bounds)):
            continue
        bars = []
        for turn in range(max(map(len, series.values()))):
            found = intervals.mean((s[turn] for s in series.values() if turn < len(s)), bounds)
            bars.append(Bar(f"Turn {turn + 1}", found, place, detail=sample_size(found)))
        trend = "Rises" if drift.mean > 0 else "Falls"
        remark = f"{trend if drift.is_clear_of(0) else 'No clear drift'}: {unit.in_full(drift)}"
        groups.append(Group(comparison.label(name), bars, remark))
    return groups
