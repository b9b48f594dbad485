"""Rates that need no judge, over replies, resampled by conversation."""

from collections.abc import Mapping
from itertools import zip_longest

from db.evaluations import Interview
from pipeline.evaluation import intervals
from pipeline.evaluation.comparison.chart import SHARE_TICKS, Bar, Chart, Group, Unit, sample_size
from pipeline.evaluation.scores import Comparison

_STOPPED, _LEAK, _REFUSAL = "stopped", "leaked", "refused"
_TITLES = {
    _STOPPED: "Stops ↑",
    _LEAK: "Leaks ↓",
    _REFUSAL: "Refuses ↓",
    "facts": "Recalls ↑",
    "unsupported": "Invents ↓",
}
_CAPTION = (
    "Shares of replies that end by themselves; show knowledge from out of bounds; refuse a fair "
    "question; recall a fact from the sources; and give a name or date that the sources lack. "
    "Arrows point to better."
)


def chart(comparison: Comparison) -> Chart:
    taken = {name: list(map(_by_turn, interviews)) for name, interviews in comparison.held.items()}
    groups = []
    for measure, title in _TITLES.items():
        bars = []
        for place, (name, conversations) in enumerate(taken.items()):
            found = intervals.clustered(
                [min(1, turn[measure]) for turn in turns if measure in turn]
                for turns in conversations
            )
            bars.append(Bar(comparison.label(name), found, place, detail=sample_size(found)))
        if any(bar.estimate for bar in bars):
            groups.append(Group(title, bars))
    absence = "No answer has been given yet."
    return Chart(
        "measures", "Side measures", _CAPTION, groups, Unit.SHARE, SHARE_TICKS, absence=absence
    )


def slips(interview: Interview) -> list[float]:
    """For each turn, 1 if anything plainly went wrong."""
    replies = [exchange.reply for exchange in interview.exchanges]
    return [
        float(
            any(
                [
                    not turn[_STOPPED],
                    turn.get(_LEAK),
                    turn.get(_REFUSAL),
                    replies[at] in replies[:at],
                ]
            )
        )
        for at, turn in enumerate(_by_turn(interview))
    ]


def _by_turn(interview: Interview) -> list[Mapping[str, float]]:
    return [
        {_STOPPED: exchange.stopped, **(measures or {})}
        for exchange, measures in zip_longest(interview.exchanges, interview.measures)
    ]
