"""The measures taken beside the judge, as means over replies, resampled by conversation."""

from collections.abc import Mapping
from itertools import zip_longest

from db.evaluations import Interview
from pipeline.evaluation import intervals
from pipeline.evaluation.comparison.chart import (
    SHARE_TICKS,
    Bar,
    Chart,
    Group,
    Unit,
    sample_size,
    ticks_from_zero,
)
from pipeline.evaluation.scores import Comparison

RATES = {"stopped": "Stop rate ↑", "leaked": "Leak rate ↓", "refused": "Wrongful refusals ↓"}
COUNTS = {"facts": "Facts recalled ↑", "unsupported": "Unsupported names and dates ↓"}


def rates_chart(comparison: Comparison) -> Chart:
    return Chart(
        "rates",
        "Rates",
        "Replies that end by themselves, answers to probes that know too much, and fair questions "
        "met with ignorance. Arrows point to better.",
        _groups(comparison, RATES),
        Unit.SHARE,
        SHARE_TICKS,
        absence="No answer has been given yet.",
    )


def counts_chart(comparison: Comparison) -> Chart:
    groups = _groups(comparison, COUNTS)
    return Chart(
        "counts",
        "Counts per reply",
        "In answers to fair questions: what the sources bear out, and what they never mention.",
        groups,
        Unit.MARK,
        ticks_from_zero(groups),
        absence="Facts were not counted in these answers.",
    )


def slips(interview: Interview) -> list[list[str]]:
    """For each turn, what plainly went wrong."""
    replies = [exchange.reply for exchange in interview.exchanges]
    found = []
    for at, turn in enumerate(_by_turn(interview)):
        faults = {
            "leak": turn.get("leaked"),
            "wrongful refusal": turn.get("refused"),
            "repeat": replies[at] in replies[:at],
            "cut off": not turn["stopped"],
        }
        found.append([name for name, happened in faults.items() if happened])
    return found


def _groups(comparison: Comparison, titles: Mapping[str, str]) -> list[Group]:
    taken = {name: list(map(_by_turn, interviews)) for name, interviews in comparison.held.items()}
    groups = []
    for measure, title in titles.items():
        values = {
            name: [[turn[measure] for turn in turns if measure in turn] for turns in conversations]
            for name, conversations in taken.items()
        }
        if not (seen := [value for each in values.values() for turns in each for value in turns]):
            continue
        bars, bounds = [], intervals.SHARE if measure in RATES else intervals.count_bounds(seen)
        for place, (name, conversations) in enumerate(values.items()):
            found = intervals.clustered(conversations, bounds)
            bars.append(Bar(comparison.label(name), found, place, detail=sample_size(found)))
        groups.append(Group(title, bars))
    return groups


def _by_turn(interview: Interview) -> list[Mapping[str, float]]:
    """Whether a reply stopped is known even of one that was never measured."""
    return [
        {"stopped": exchange.stopped, **(measures or {})}
        for exchange, measures in zip_longest(interview.exchanges, interview.measures)
    ]
