"""What a question brings to a character's mind."""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np

from db.records import Character, Exchange
from pipeline.chat.memory_passages import Life, Passage
from pipeline.chat.memory_status import MOST_PASSAGES, WordIndex
from pipeline.models.interface import Progress
from pipeline.workspace import Workspace

if TYPE_CHECKING:
    from pipeline.models.local.encoders import Embedder, Ranker, Rows

_CANDIDATES = 12
# These four were chosen on the tuning questions of benchmarks/recipe.
_WORDS_WEIGHT = 0.4
_NEARNESS_WEIGHT = 20
_LEAST_NEARNESS = 0.36
_RUNNER_UP_MARGIN = 3

_LEANS_ON_THE_LAST = re.compile(r"\b(?:he|him|his|she|her|they|them|their)\b", re.IGNORECASE)
_FOLLOW_UP_WORDS = 8


@dataclass(frozen=True)
class Meanings:
    embedder: "Embedder"
    ranker: "Ranker"
    vectors: "Rows"
    """One for each passage."""


class Memory:
    def __init__(self, life: Life, meanings: Meanings | None = None) -> None:
        """Without `meanings` it goes by shared words alone."""
        self._life = life
        self._words = WordIndex(life)
        self._meanings = meanings

    @classmethod
    def open(cls, workspace: Workspace, character: Character, progress: Progress) -> Self:
        from pipeline.models.local.encoders import Embedder, Ranker

        life = Life.of(workspace, character)
        if not life.passages:
            return cls(life)
        embedder, ranker = Embedder.open(progress), Ranker.open(progress)
        progress(0, 0, f"Reading the sources of {character.label}")
        texts = [_addressed(life, passage) for passage in life.passages]
        cache = workspace.memory_folder(character.id)
        return cls(life, Meanings(embedder, ranker, _embedded(embedder, texts, cache)))

    def recall(self, question: str, history: Sequence[Exchange] = ()) -> list[Passage]:
        """Best first; none if the sources have nothing to say."""
        if not self._life.passages:
            return []
        asked = question
        is_brief = len(question.split()) <= _FOLLOW_UP_WORDS
        if history and is_brief and _LEANS_ON_THE_LAST.search(question):
            asked = f"{history[-1].question} {question}"
        found = [self._life.passages[place] for place in self._find(asked)[:MOST_PASSAGES]]
        return found + self._words.blank(question)

    def _find(self, question: str) -> list[int]:
        by_words = self._words.nearest(question, 5 * _CANDIDATES)
        if not (meanings := self._meanings):
            return by_words
        nearness = meanings.vectors @ meanings.embedder.embed([question])[0]
        nearness[by_words] += _WORDS_WEIGHT / (np.arange(len(by_words)) + 3)
        if nearness.max() < _LEAST_NEARNESS:
            return []
        places = np.argsort(-nearness)[:_CANDIDATES]
        texts = [_addressed(self._life, self._life.passages[place]) for place in places]
        scores = meanings.ranker.rank(question, texts) + _NEARNESS_WEIGHT * nearness[places]
        close = scores.max() - _RUNNER_UP_MARGIN
        return [int(places[n]) for n in np.argsort(-scores) if scores[n] >= close]


def _addressed(life: Life, passage: Passage) -> str:
    """Questions say "you" where sources say the name."""
    return re.sub(rf"{life.name}(['’]s?)?", lambda m: "your" if m[1] else "you", passage.text)


def _embedded(embedder: "Embedder", texts: Sequence[str], cache: Path) -> "Rows":
    """Kept on disk while the passages stay the same, since a long source takes minutes."""
    file = cache / f"{hashlib.sha256(repr(texts).encode()).hexdigest()[:16]}.npy"
    with suppress(OSError, ValueError, EOFError):
        kept: Rows = np.load(file)
        return kept
    vectors = embedder.embed(texts)
    with suppress(OSError):  # A read-only workspace can still be chatted in.
        cache.mkdir(parents=True, exist_ok=True)
        for outdated in cache.iterdir():
            outdated.unlink()
        np.save(file, vectors)
    return vectors
