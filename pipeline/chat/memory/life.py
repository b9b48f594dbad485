"""The sources as a character could remember them: sentence by sentence, and without hindsight."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from db import sources
from db.records import Character, Chunk
from pipeline.chat.memory.sentences import sentences
from pipeline.scenes.checks.lexicon.lists import english_words
from pipeline.sources import words
from pipeline.sources.headings import is_legacy
from pipeline.sources.lifetime import beyond_cutoff
from pipeline.workspace import Workspace

_FEWEST_WORDS = 4
_OPENING_LENGTH = 300
_THE_END = re.compile(r"assassination|murder|execution|suicide|burial|funeral", re.IGNORECASE)
_AT_THE_END = (
    r"(?:cause of |own )?"
    r"(?:death|funeral|grave|tomb|remains|suicide|assassin\w*|last words|dead body)\b"
)
_LOOKS_BACK = re.compile(
    r"\b(?:[Mm]odern|[Mm]edieval|Middle Ages|Renaissance|today|centur(?:y|ies) (?:after|later))\b"
)
_FICTIONAL = re.compile(
    r"\b(?:is|was) (?:an?|the) (?:[\w-]+ ){0,3}"
    r"(?:fictional|character (?:in|from|created)|protagonist|antagonist)\b"
)
_AUTHOR = re.compile(
    r"\b(?:in (?:[A-Z][\w.]* )*([A-Z]\w+)['’]s"
    r"|by (?:(?:\w+ ){0,2}(?:author|writer|novelist) )?(?:[A-Z][\w.]* )*([A-Z]\w+))"
)
_OF_THE_TELLING = re.compile(
    r"\b(?:fictional|characters?|novels?|films?|series|franchise|episodes?|author|readers?|fans"
    r"|portray\w+|act(?:or|ress)|(?:first )?appear(?:s|ances?) in)\b"
)


@dataclass(frozen=True)
class Passage:
    text: str
    chunk_id: int | None = None
    heading: str = ""


@dataclass(frozen=True)
class Life:
    """What the included chunks tell of a character."""

    character: Character
    chunks: Sequence[Chunk]

    @classmethod
    def of(cls, workspace: Workspace, character: Character) -> Self:
        chunks = sources.chunks(workspace.db, character.id)
        return cls(character, [chunk for chunk in chunks if not chunk.excluded])

    @cached_property
    def passages(self) -> list[Passage]:
        found, ended = [], set()
        for chunk in self.chunks:
            if is_legacy(chunk.headings) or any(map(_THE_END.fullmatch, chunk.headings)):
                continue
            section = (chunk.source_id, chunk.headings)
            for text in sentences(chunk, self.character, self.name_pattern, self.pronoun):
                # What follows the death is the funeral, except in an opening's summary.
                if chunk.headings and self._tells_of_the_death(text):
                    ended.add(section)
                if section in ended or words.count(text) < _FEWEST_WORDS:
                    continue
                if not self._is_hindsight(text):
                    found.append(Passage(text, chunk.id, *chunk.headings[-1:]))
        return found

    @cached_property
    def text(self) -> str:
        return "\n".join(passage.text for passage in self.passages)

    @cached_property
    def is_fiction(self) -> bool:
        return bool(_FICTIONAL.search(self._opening))

    @cached_property
    def summary(self) -> Passage | None:
        """The sentence with which sources say who the character was, unless it is a fiction."""
        opening = (each for each in self.passages[:1] if re.match(self.name_pattern, each.text))
        return None if self.is_fiction else next(opening, None)

    @cached_property
    def introduction(self) -> Passage:
        """With a pronoun for its subject, which a small model turns into "I" more surely."""
        named = f"{self.pronoun} is {self.character.name}."
        if not (summary := self.summary):
            return Passage(named)
        told = re.sub(rf"^{self.name_pattern}(?: \([^()]*\))?", self.pronoun, summary.text)
        return Passage(f"{named} {told}", summary.chunk_id)

    @cached_property
    def name_pattern(self) -> str:
        """Matches the lead's names, and leaves "Johann van Beethoven" alone."""
        who, text = self.character, self._whole_text
        parts = [part for part in who.name.split() if not part.islower()]
        usual = max((who.label, *parts), key=lambda part: text.count(f" {part} "))
        in_full = re.findall(rf"^(?:[A-Z]\w+ )*{re.escape(who.name)}(?: [A-Z]\w+)*", text)
        names = sorted({who.name, who.label, usual, *in_full, *who.aliases}, key=len, reverse=True)
        # "Pierre Curie" is somebody else, but "Queen Cleopatra" and "In Bonn Beethoven" are not.
        before = set(re.findall(rf"(?<![Ii]n )\b([A-Z]\w\w+) {re.escape(usual)}\b", text)) - {
            *parts
        }
        others = ["van", "von", *(word for word in before if word.lower() not in english_words())]
        not_theirs = "".join(f"(?<!{word} )" for word in sorted(others))
        return rf"{not_theirs}(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w| [A-Z])"

    @cached_property
    def pronoun(self) -> str:
        return max(
            ("He", "She"), key=lambda it: len(re.findall(rf"(?i)\b{it}\b", self._whole_text))
        )

    def named(self, question: str) -> str:
        """With the character's name for "you", as its sources would put it."""
        label = self.character.label
        return re.sub(r"\b[Yy]ou(r)?\b", lambda you: f"{label}'s" if you[1] else label, question)

    def lies_ahead(self, text: str) -> bool:
        """Whether a text speaks of a later time, or of the end of the character that it names."""
        of_the_end = (
            rf"{self.name_pattern}(?: (?:died?|(?:\w+ )?dead)\b|['’]s? {_AT_THE_END}"
            r"| (?:was )?(?:buried|assassinated|murdered|executed)(?= (?:by|in|at|on)\b|\W*$))"
        )
        is_its_end = not self.is_fiction and re.search(of_the_end, text)
        return bool(is_its_end or beyond_cutoff(text, self.character))

    @cached_property
    def _whole_text(self) -> str:
        return " ".join(chunk.text for chunk in self.chunks)

    @cached_property
    def _opening(self) -> str:
        return next(iter(words.sentences(self._whole_text[:_OPENING_LENGTH])), "")

    def _tells_of_the_death(self, text: str) -> bool:
        cutoff = self.character.cutoff
        died = (
            rf"(?:{self.name_pattern}|\b[Hh]e|\b[Ss]he)(?:,[^,]*,)? died\b.*\b{abs(cutoff or 0)}\b"
        )
        return cutoff is not None and bool(re.search(died, text))

    def _is_hindsight(self, text: str) -> bool:
        if self.lies_ahead(text):
            return True
        if self.is_fiction:
            author = _AUTHOR.search(self._opening)
            return bool(
                _OF_THE_TELLING.search(text) or (author and (author[1] or author[2]) in text)
            )
        owner, own = ("[Hh]er", "herself") if self.pronoun == "She" else ("[Hh]is", "himself")
        of_the_end = (
            rf"\b{owner} {_AT_THE_END}|(?:{self.name_pattern}|\b(?i:{self.pronoun})\b)"
            rf"(?:.* (?:kill|poison)\w+ {own}|(?: \w+){{1,4}} suicide)"
        )
        looks_back = self.character.cutoff is not None and _LOOKS_BACK.search(text)
        return bool(looks_back or self._tells_of_the_death(text) or re.search(of_the_end, text))
