"""The length of replies, and whether the judge's marks follow it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

from db.evaluations import Dimension, Interview
from pipeline.evaluation import intervals
from pipeline.evaluation.comparison.chart import (
    Bar,
    Chart,
    Group,
    Unit,
    sample_size,
    ticks_about_zero,
    ticks_from_zero,
)
from pipeline.evaluation.intervals import Estimate
from pipeline.evaluation.scores import SCALE, Comparison
from pipeline.sources import words

Point = tuple[float, float]


def mean_words(comparison: Comparison) -> dict[str, Estimate | None]:
    bounds = intervals.count_bounds(n for each in comparison.interviews for n in _lengths(each))
    return {
        name: intervals.clustered(map(_lengths, interviews), bounds)
        for name, interviews in comparison.held.items()
    }


def effects(comparison: Comparison) -> dict[Dimension, Estimate]:
    """Marks gained when a reply is twice as long.

    A better contender may also be wordier, and an easy question may invite more words. So each
    contender's mean is taken out, and then each question's if there are rivals to compare.
    """
    doublings = {
        each.id: math.log2(max(1, fmean(_lengths(each))))
        for each in comparison.interviews
        if each.exchanges
    }
    found = {}
    for dimension in Dimension:
        by_question: dict[int, list[Point]] = {}
        for name, interviews in comparison.held.items():
            marks = comparison.marks(name, dimension)
            points = {
                each.question.id: (doublings[each.id], marks[each.question.id])
                for each in interviews
                if each.question.id in marks and each.id in doublings
            }
            for question, point in zip(points, _centred(list(points.values())), strict=True):
                by_question.setdefault(question, []).append(point)
        has_rivals = len(comparison.contenders) > 1
        questions = [_centred(each) if has_rivals else each for each in by_question.values()]
        if (slope := intervals.slope(questions, SCALE)) and slope.count > 2:
            found[dimension] = slope
    return found


def words_chart(comparison: Comparison) -> Chart:
    bars = [
        Bar(comparison.label(name), found, place, detail=sample_size(found))
        for place, (name, found) in enumerate(mean_words(comparison).items())
    ]
    groups = [Group("", bars)]
    caption = "The mean number of words in a reply."
    return Chart(
        "reply_length", "Reply length", caption, groups, Unit.COUNT, ticks_from_zero(groups)
    )


def effect_chart(comparison: Comparison) -> Chart:
    bars = [
        Bar(dimension.title(), slope, note=_reading(slope), detail=sample_size(slope))
        for dimension, slope in effects(comparison).items()
    ]
    groups = [Group("", bars)] if bars else []
    return Chart(
        "length_effect",
        "Effect of length on marks",
        "Marks gained when a reply is twice as long, other things equal. Either the judge is "
        "swayed by length, or the longer replies are truly better or worse.",
        groups,
        Unit.CHANGE,
        ticks_about_zero(groups),
        baseline=0,
        absence="Too few scored replies differ in length.",
    )


def _lengths(interview: Interview) -> list[int]:
    """With any thought, since the judge reads that too."""
    return [_words(each.thought) + _words(each.reply) for each in interview.exchanges]


_words = lru_cache(20_000)(words.count)  # Every chart counts the same replies, at every reload.


def _reading(slope: Estimate) -> str:
    if not slope.is_clear_of(0):
        return "no clear effect"
    return "favours longer" if slope.mean > 0 else "favours shorter"


def _centred(points: Sequence[Point]) -> list[Point]:
    mean_x, mean_y = (sum(point[axis] for point in points) / (len(points) or 1) for axis in (0, 1))
    return [(x - mean_x, y - mean_y) for x, y in points]
