"""Joining two edits of one script, where they touch different turns."""

from difflib import SequenceMatcher
from itertools import pairwise

from db.records import Script, Turn

_Hunk = tuple[int, int, tuple[Turn, ...]]
"""The range of the base's turns that an edit replaced, and what it put there."""


def merge(base: Script, theirs: Script, ours: Script) -> Script | None:
    """`base` with both edits applied; None if they change the same part in different ways."""
    location = _either(base.location, theirs.location, ours.location)
    background = _either(base.background, theirs.background, ours.background)
    hunks = sorted(_hunks(base, theirs) | _hunks(base, ours), key=lambda hunk: hunk[:2])
    clash = any(
        first[1] > second[0] or first[:2] == second[:2] for first, second in pairwise(hunks)
    )
    if location is None or background is None or clash:
        return None
    turns = list(base.turns)
    for start, end, replacement in reversed(hunks):
        turns[start:end] = replacement
    return Script(location, background, tuple(turns)) if turns else None


def _either(base: str, theirs: str, ours: str) -> str | None:
    if theirs in (base, ours):
        return ours
    return theirs if ours == base else None


def _hunks(base: Script, edited: Script) -> set[_Hunk]:
    opcodes = SequenceMatcher(None, base.turns, edited.turns, autojunk=False).get_opcodes()
    return {(i, j, edited.turns[k:end]) for tag, i, j, k, end in opcodes if tag != "equal"}
