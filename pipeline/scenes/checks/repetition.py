"""The check for a script that says the same words twice, or loops."""

from collections.abc import Iterator

import numpy as np

from db.records import Flag
from pipeline.scenes.checks.reading import PHRASE_WORDS, Reading

LONGEST_REFRAIN = 14
"""A speaker may come back to this many words in a row; more is a copy."""
SHORTEST_COPIED_TURN = 5


def repetition(reading: Reading) -> Iterator[Flag]:
    """Points at the longest stretch of words that the script has already said."""
    stretches = _repeated_stretches(reading)
    said: set[str] = set()
    for passage in reading.turns:
        if len(passage.words) >= SHORTEST_COPIED_TURN and passage.spaced in said:
            yield passage.flag("repetition", "This turn repeats an earlier one.")
            return
        said.add(passage.spaced)
    if not stretches:
        return
    first, count = max(stretches, key=lambda stretch: stretch[1])
    if count <= LONGEST_REFRAIN:
        return
    for passage in reading.turns:
        # A stretch may run over turns: the one that holds its middle stands for it.
        if first + count // 2 < len(passage.words):
            span = passage.span(max(first, 0), count + min(first, 0))
            yield passage.flag("repetition", "These words have been said already.", span)
            return
        first -= len(passage.words)


def _repeated_stretches(reading: Reading) -> list[tuple[int, int]]:
    """The first word and the length of each stretch made only of phrases that came earlier."""
    phrases = reading.phrases
    repeated = np.ones(len(phrases), np.int8)
    repeated[np.unique(phrases, return_index=True)[1]] = 0
    edges = np.flatnonzero(np.diff(repeated, prepend=0, append=0)).reshape(-1, 2)
    return [(start, end - start + PHRASE_WORDS - 1) for start, end in edges.tolist()]
