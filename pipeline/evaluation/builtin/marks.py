"""Turning what was noticed in a transcript into a mark, with reasoning that shows the working."""

import math
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from db.evaluations import Evidence
from pipeline.evaluation.judging import Judgement
from pipeline.evaluation.verdicts import HIGHEST, LOWEST

_MIDDLE, _REACH = (LOWEST + HIGHEST) / 2, (HIGHEST - LOWEST) / 2
_QUOTED_LETTERS = 110
_MOST_SHOWN = 6
_WORTH_SHOWING = 0.05


@dataclass(frozen=True)
class Note:
    """Something noticed in a reply."""

    weight: float
    """From -1, wholly against the performer, to 1."""
    text: str
    source: Evidence | None = None


def quoted(sentence: str) -> str:
    return f"“{textwrap.shorten(sentence, _QUOTED_LETTERS, placeholder='…')}”"


def ramp(value: float, low: float, high: float) -> float:
    """0 up to `low`, 1 from `high`, and a straight line between."""
    return min(max((value - low) / (high - low), 0.0), 1.0)


def balance(notes: Sequence[Note]) -> float:
    """The middle of the scale, moved by what speaks for and against. Idle talk moves nothing."""
    total, spread = sum(n.weight for n in notes), sum(abs(n.weight) for n in notes)
    return _MIDDLE + _REACH * total / (spread + 0.5)


def remainder(faults: Sequence[Note]) -> float:
    """The top of the scale, less a share of what is left for each fault."""
    return LOWEST + (HIGHEST - LOWEST) * math.prod(1 + fault.weight for fault in faults)


def judgement(
    score: float,
    turns: Sequence[float],
    notes: Sequence[Sequence[Note]],
    rule: str,
    basis: Evidence,
) -> Judgement:
    """`turns` and `notes` have an entry for each answer; `rule` says how the score came of them.

    `basis` is the evidence where no note cites any.
    """
    lines: list[str] = []
    evidence: list[Evidence] = []
    for number, (mark, noted) in enumerate(zip(turns, notes, strict=True), 1):
        if len(turns) > 1:
            lines.append(f"Answer {number}: {mark:.1f}")
        weighty = [note for note in noted if abs(note.weight) >= _WORTH_SHOWING]
        shown = sorted(weighty, key=lambda note: -abs(note.weight))[:_MOST_SHOWN]
        for note in shown:
            if note.source and note.source not in evidence:
                evidence.append(note.source)
            cited = f" [{evidence.index(note.source) + 1}]" if note.source else ""
            lines.append(f"{note.weight:+.2f} {note.text}{cited}")
        if not shown:
            lines.append("Nothing of weight was found.")
        elif rest := len(weighty) - len(shown):
            lines.append(f"And {rest} of less weight.")
    reasoning = "\n".join([*lines, "", rule, f"Score: {score:.2f}"])
    return Judgement(
        round(score, 2), reasoning, tuple(evidence or [basis]), tuple(round(t, 2) for t in turns)
    )
