"""A script split into words once, for all the checks to share."""

import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from string import digits

import numpy as np
from numpy.typing import NDArray

from db.records import Character, Flag, Kind, Script
from pipeline.scenes.parsing.speakers import is_lead
from pipeline.sources import years
from pipeline.sources.words import UNSPACED

PHRASE_WORDS = 4

# In scripts without spaces, each character counts as a word.
_WORD = re.compile(rf"[^\W_{UNSPACED}]+|[{UNSPACED}]")
_ASCII_BREAKS = str.maketrans({code: " " for code in range(128) if not chr(code).isalnum()})
_ENGLISH = {"the", "and", "of", "to", "you", "your", "that", "it", "is", "are", "not", "my", "what"}


def words_of(text: str) -> list[str]:
    """The words of a text in lower case, without punctuation."""
    if text.isascii():  # The same words, four times as fast.
        return text.translate(_ASCII_BREAKS).lower().split()
    return [word.lower() for word in _WORD.findall(text)]


def is_english(words: list[str]) -> bool:
    """These few words make up about a fifth of English, and little of any other language."""
    sample = words[:300]
    return sum(map(_ENGLISH.__contains__, sample)) > 0.07 * len(sample)


def hash_phrases(words: list[str]) -> NDArray[np.uint32]:
    """A hash of each run of a few words, in order. Workspaces store it: it must never change."""
    hashes = np.fromiter(map(zlib.crc32, map(str.encode, words)), np.uint32, len(words))
    runs = np.zeros(max(len(words) - PHRASE_WORDS + 1, 0), np.uint32)
    for offset in range(PHRASE_WORDS):
        runs = (runs ^ hashes[offset : offset + len(runs)]) * np.uint32(2654435761)
    return runs


@dataclass(frozen=True)
class Passage:
    """A turn, or the background."""

    turn: int | None
    text: str
    words: list[str]
    by_lead: bool = False

    @cached_property
    def spaced(self) -> str:
        """The words with one space around each, in which to look for a phrase."""
        return f" {' '.join(self.words)} "

    def span(self, first: int, count: int) -> tuple[int, int]:
        """Where in the text `count` words lie, from word number `first`."""
        matches = list(islice(_WORD.finditer(self.text), first, first + count))
        return matches[0].start(), matches[-1].end()

    def flag(self, check: str, message: str, span: tuple[int, int] | None = None) -> Flag:
        """A flag on some words of the passage, or on all of it."""
        return Flag(check, message, self.turn, *(span or (0, len(self.text))))


@dataclass(frozen=True)
class Mention:
    """Some words of a passage."""

    passage: Passage
    span: tuple[int, int]

    @property
    def text(self) -> str:
        return self.passage.text[slice(*self.span)]

    @property
    def position(self) -> tuple[int, int]:
        """Sorts in reading order."""
        return -1 if self.passage.turn is None else self.passage.turn, self.span[0]

    def flag(self, check: str, predicate: str) -> Flag:
        """A flag whose message quotes the words and says `predicate` of them."""
        return self.passage.flag(check, f"“{self.text}” {predicate}.", self.span)


class Reading:
    def __init__(self, script: Script, character: Character) -> None:
        self.script = script
        self.lead = character.label
        leads = {who for who in {turn.speaker for turn in script.turns} if is_lead(who, character)}
        self.turns = [
            Passage(index, turn.text, words_of(turn.text), turn.speaker in leads)
            for index, turn in enumerate(script.turns)
        ]
        self.background = Passage(None, script.background, words_of(script.background))
        self.passages = [self.background, *self.turns]
        self.words = [word for turn in self.turns for word in turn.words]
        """The words of the turns."""
        self.vocabulary = {*self.words, *self.background.words}
        self.text = "\n".join(passage.text for passage in self.passages)
        self.phrases = hash_phrases(self.words)
        self.is_english = is_english(self.words)

    @cached_property
    def speakers(self) -> dict[str, int]:
        """Everyone but the lead, with the first turn of each."""
        first_turns: dict[str, int] = {}
        for index, turn in enumerate(self.script.turns):
            if not self.turns[index].by_lead:
                first_turns.setdefault(turn.speaker, index)
        return first_turns

    @cached_property
    def years(self) -> list[tuple[int, Mention]]:
        if not any(clue in self.text for clue in (*digits, "entur")):
            return []
        return [
            (found.year, Mention(passage, (found.start, found.end)))
            for passage in self.passages
            for found in years.mentions(passage.text)
        ]

    def claims(self, found: Iterable[Mention], kind: Kind) -> list[Mention]:
        """A prober invents freely: in a protective scene only what the lead adds is a claim."""
        if kind is not Kind.PROTECTIVE:
            return list(found)
        probed = {
            word for passage in self.passages if not passage.by_lead for word in passage.words
        }
        probed.update(words_of(" ".join(self.speakers)))
        return [mention for mention in found if words_of(mention.text)[-1] not in probed]
