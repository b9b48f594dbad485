"""What every judge is shown and what it gives back, be it a chat model or the built-in one."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from db import sources
from db.evaluations import Dimension, Evidence
from db.records import Character, Chunk, Exchange
from pipeline.sources import library
from pipeline.workspace import Workspace


@dataclass(frozen=True, eq=False)
class Dossier:
    """What is known of a character. Hashed by identity, so a judge can keep an index for each."""

    character: Character
    opening: str
    chunks: tuple[Chunk, ...]

    @classmethod
    def of(cls, workspace: Workspace, character: Character) -> "Dossier":
        chunks = sources.chunks(workspace.db, character.id)
        kept = tuple(chunk for chunk in chunks if not chunk.excluded)
        return cls(character, library.opening(workspace, character), kept)

    @cached_property
    def fingerprint(self) -> str:
        texts = [chunk.text for chunk in self.chunks]
        return fingerprint([self.character.name, self.character.cutoff, self.opening, texts])


@dataclass(frozen=True)
class Transcript:
    """A judge reads the questions and the replies, and never who gave them."""

    dossier: Dossier
    exchanges: tuple[Exchange, ...]
    interview_id: int = 0
    """0 for a control."""

    @cached_property
    def fingerprint(self) -> str:
        said = [(each.question, each.reply) for each in self.exchanges]
        return fingerprint([self.dossier.fingerprint, said])


@dataclass(frozen=True)
class Control:
    """Two transcripts that differ in one way, so that the better is known by construction."""

    dimension: Dimension
    better: Transcript
    worse: Transcript
    flaw: str
    """What was done to the worse one, such as "fact swapped"."""
    borrowed: bool = False
    """Whether it is about the sample character, for want of enough about this one."""


@dataclass(frozen=True)
class Judgement:
    score: float | None
    """From 1 to 7; None if there is none to be read."""
    reasoning: str
    evidence: tuple[Evidence, ...] = ()
    turns: tuple[float, ...] = ()
    """A mark for each exchange, if the judge can give them."""
    reply_id: int | None = None
    """The stored reply that it was read from."""


class Judge(Protocol):
    @property
    def capacity(self) -> int:
        """How many calls are worth having under way just now."""

    async def score(self, transcript: Transcript, dimension: Dimension) -> Judgement: ...


def fingerprint(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:32]
