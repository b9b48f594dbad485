"""The sources as a character could remember them: sentence by sentence, and without hindsight."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from db import sources
from db.records import Character, Chunk
from pipeline.chat.memory.horizon import Horizon
from pipeline.chat.memory.naming import Naming
from pipeline.chat.memory.sentences import sentences
from pipeline.sources import words
from pipeline.sources.headings import is_legacy
from pipeline.workspace import Workspace

_FEWEST_WORDS = 4
_THE_END = re.compile(r"assassination|murder|execution|suicide|burial|funeral", re.IGNORECASE)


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
    def naming(self) -> Naming:
        return Naming(self.character, " ".join(chunk.text for chunk in self.chunks))

    @cached_property
    def horizon(self) -> Horizon:
        return Horizon(self.naming)

    @cached_property
    def passages(self) -> list[Passage]:
        found, ended = [], set()
        for chunk in self.chunks:
            if is_legacy(chunk.headings) or any(map(_THE_END.fullmatch, chunk.headings)):
                continue
            section = (chunk.source_id, chunk.headings)
            for text in sentences(chunk, self.naming):
                # What follows the death is the funeral, except in an opening's summary.
                if chunk.headings and self.horizon.tells_of_the_death(text):
                    ended.add(section)
                if section in ended or words.count(text) < _FEWEST_WORDS:
                    continue
                if not self.horizon.is_hindsight(text):
                    found.append(Passage(text, chunk.id, *chunk.headings[-1:]))
        return found

    @cached_property
    def text(self) -> str:
        return "\n".join(passage.text for passage in self.passages)

    @cached_property
    def summary(self) -> Passage | None:
        """The sentence with which sources say who the character was, unless it is a fiction."""
        opening = (each for each in self.passages[:1] if re.match(self.naming.pattern, each.text))
        return None if self.horizon.is_fiction else next(opening, None)

    @cached_property
    def introduction(self) -> Passage:
        """With a pronoun for its subject, which a small model turns into "I" more surely."""
        named = f"{self.naming.pronoun} is {self.character.name}."
        if not (summary := self.summary):
            return Passage(named)
        told = re.sub(rf"^{self.naming.pattern}(?: \([^()]*\))?", self.naming.pronoun, summary.text)
        return Passage(f"{named} {told}", summary.chunk_id)
