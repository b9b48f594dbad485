"""The sources as a character could remember them: sentence by sentence, and without hindsight."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from db import sources
from db.records import Character, Chunk
from pipeline.chat.memory.sentences import sentences
from pipeline.sources import words
from pipeline.sources.headings import is_legacy
from pipeline.sources.lifetime import beyond_cutoff
from pipeline.workspace import Workspace

_FEWEST_WORDS = 4
_OPENING_LENGTH = 300
_THE_END = re.compile(r"assassination|murder|execution|suicide|burial|funeral", re.IGNORECASE)
_LOOKS_BACK = re.compile(
    r"\b(?:[Mm]odern|[Mm]edieval|Middle Ages|Renaissance|today|centur(?:y|ies) (?:after|later))\b"
)
_FICTIONAL = re.compile(
    r"\b(?:is|was) (?:an?|the) (?:[\w-]+ ){0,3}"
    r"(?:fictional|character (?:in|from|created)|protagonist|antagonist)\b"
)
_AUTHOR = re.compile(r"\b(?:in (?:[A-Z][\w.]* )*([A-Z]\w+)['’]s|by (?:[A-Z][\w.]* )*([A-Z]\w+))")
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
            for text in sentences(chunk, self.character, self.name):
                # What follows the death is the funeral, except in an opening's summary.
                if chunk.headings and self._tells_of_the_death(text):
                    ended.add(section)
                if section in ended or words.count(text) < _FEWEST_WORDS:
                    continue
                if not self.is_beyond(text):
                    found.append(Passage(text, chunk.id, *chunk.headings[-1:]))
        return found

    @cached_property
    def text(self) -> str:
        return "\n".join(passage.text for passage in self.passages)

    @cached_property
    def is_fiction(self) -> bool:
        return bool(_FICTIONAL.search(self._opening))

    @cached_property
    def name(self) -> str:
        """A pattern for the lead's names, which leaves "Johann van Beethoven" alone."""
        who, text = self.character, " ".join(chunk.text for chunk in self.chunks)
        usual = max((who.label, *who.name.split()), key=lambda part: text.count(f" {part} "))
        names = sorted({who.name, who.label, usual, *who.aliases}, key=len, reverse=True)
        return rf"(?<!v[ao]n )\b(?:{'|'.join(map(re.escape, names))})\b(?! [A-Z])"

    @cached_property
    def _opening(self) -> str:
        return self.chunks[0].text[:_OPENING_LENGTH] if self.chunks else ""

    def _tells_of_the_death(self, text: str) -> bool:
        cutoff = self.character.cutoff
        died = rf"(?:{self.name}|\b[Hh]e|\b[Ss]he)(?:,[^,]*,)? died\b.*\b{abs(cutoff or 0)}\b"
        return cutoff is not None and bool(re.search(died, text))

    def is_beyond(self, text: str) -> bool:
        """Whether a text speaks of the character's end, of later times, or of it as fiction."""
        if beyond_cutoff(text, self.character):
            return True
        if self.is_fiction:
            author = _AUTHOR.search(self._opening)
            return bool(
                _OF_THE_TELLING.search(text) or (author and (author[1] or author[2]) in text)
            )
        if self.character.cutoff is not None and _LOOKS_BACK.search(text):
            return True
        of_the_end = (
            rf"{self.name}(?: died?\b"
            r"| (?:was )?(?:buried|assassinated|murdered|executed)(?= (?:by|in|at|on)\b|\W*$)"
            r"|.* (?:killed|poison\w+) (?:him|her)self)"
            rf"|(?:{self.name}['’]s?|\b[Hh]is|\b[Hh]er)"
            r" (?:death|funeral|grave|tomb|remains|suicide|assassin\w*|last words|dead body)"
        )
        return self._tells_of_the_death(text) or bool(re.search(of_the_end, text))
