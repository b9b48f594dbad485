"""The check for a script that says the same words again, or loops."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from db.records import Flag
from pipeline.scenes.checks.reading import PHRASE_WORDS, Reading

# Speakers do return to their words. These are the lengths, in words, that no longer pass for that.
COPIED_TURN = 6
LOOP = 6
SAID_THRICE = 12
SAID_TWICE = 30
SAID_TWICE_SHARE = 0.1
"""In a short scene: this share of its words, if that is at least `SAID_THRICE`."""

_LONGEST_WORD = 70


def repetition(reading: Reading) -> Iterator[Flag]:
    """The first sign only: a model that repeats itself goes on doing so."""
    return islice(_signs(reading), 1)


def _signs(reading: Reading) -> Iterator[Flag]:
    said: set[str] = set()
    for passage in reading.turns:
        if len(passage.words) >= COPIED_TURN and passage.spaced in said:
            yield passage.flag("repetition", "This turn repeats an earlier one.")
        said.add(passage.spaced)
    if len(longest := max(reading.words, key=len, default="")) > _LONGEST_WORD:
        yield _flag(reading, reading.words.index(longest), 1, "These letters go round in a loop.")

    previous = _previous_occurrences(reading.phrases)
    again = previous >= 0
    twice = min(SAID_TWICE, max(SAID_THRICE, SAID_TWICE_SHARE * len(reading.words)))
    for first, count in _stretches(again, LOOP):
        last = first + count - PHRASE_WORDS
        if first - previous[first] == last - previous[last] <= count:
            yield _flag(reading, first, count, "These words go round in a loop.")
        elif count >= twice:
            yield _flag(reading, first, count, "These words have been said already.")
    for first, count in _stretches(again & again[previous], SAID_THRICE):
        yield _flag(reading, first, count, "These words are said for the third time.")


def _previous_occurrences(phrases: NDArray[np.uint32]) -> NDArray[np.intp]:
    """For each phrase, where it last came before; -1 if it is new."""
    order = np.argsort(phrases, kind="stable")
    same = phrases[order[1:]] == phrases[order[:-1]]
    previous = np.full(len(phrases), -1)
    previous[order[1:][same]] = order[:-1][same]
    return previous


def _stretches(marked: NDArray[np.bool_], fewest_words: int) -> list[list[int]]:
    """The first word and the length in words of each long run of marked phrases."""
    padded = np.concatenate(([False], marked, [False]))
    runs = np.flatnonzero(padded[1:] != padded[:-1]).reshape(-1, 2)
    runs[:, 1] += PHRASE_WORDS - 1 - runs[:, 0]
    stretches: list[list[int]] = runs[runs[:, 1] >= fewest_words].tolist()
    return stretches


def _flag(reading: Reading, first: int, count: int, message: str) -> Flag:
    """A stretch may run over several turns. The flag goes on the one that holds its middle."""
    turns = iter(reading.turns)
    while first + count // 2 >= len((passage := next(turns)).words):
        first -= len(passage.words)
    return passage.flag("repetition", message, passage.span(max(first, 0), count + min(first, 0)))
