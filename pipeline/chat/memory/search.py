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
from pipeline.chat.memory.life import Life, Passage
from pipeline.chat.memory.status import MOST_PASSAGES, WordIndex, content_stems, without_a_search
from pipeline.models.interface import Progress
from pipeline.workspace import Workspace

if TYPE_CHECKING:
    from pipeline.models.local.encoders import Embedder, Ranker, Rows

_EMBEDDER = "intfloat/e5-small-v2"
# All of these were chosen on the questions of benchmarks/recipe.
_CANDIDATES = 12
_WORDS_WEIGHT = 0.08
_NEARNESS_WEIGHT = 120
# A score is the weighted nearness plus the ranker's log-odds, which lie about this near to zero.
_RANKERS_REACH = 6
_POSSIBLE, _PLAUSIBLE, _LIKELY, _SURE = 93, 97, 101, 106
_RUNNER_UP_MARGIN = 1
_ON_THE_TOPIC = 2

_LONGEST_QUESTION = 1000
_ASKS_FOR_A_FACT = re.compile(r"\b(?:who|whom|whose|what|which|where|when|why|how|name)\b", re.I)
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
        embedder, ranker = Embedder.open(progress, _EMBEDDER), Ranker.open(progress)
        progress(0, 0, f"Reading the sources of {character.label}")
        texts = [f"passage: {_addressed(life, passage)}" for passage in life.passages]
        cache = workspace.memory_folder(character.id)
        return cls(life, Meanings(embedder, ranker, _embedded(embedder, texts, cache)))

    def recall(self, question: str, history: Sequence[Exchange] = ()) -> list[Passage]:
        """Best first, or else a note that there is nothing. Empty without sources."""
        life, question = self._life, question[-_LONGEST_QUESTION:]
        if not life.passages:
            return []
        if settled := without_a_search(life, question):
            return [settled]
        asked = question
        is_brief = len(question.split()) <= _FOLLOW_UP_WORDS
        if history and is_brief and _LEANS_ON_THE_LAST.search(question):
            asked = f"{history[-1].question[-_LONGEST_QUESTION:]} {question}"
        scores = self._scores(asked)
        least = max([self._needed(question), *(s - _RUNNER_UP_MARGIN for s in scores.values())])
        places = sorted((n for n in scores if scores[n] >= least), key=lambda n: -scores[n])
        return [life.passages[n] for n in places[:MOST_PASSAGES]] or [self._words.gap(question)]

    def _needed(self, question: str) -> float:
        """A small model retells whatever it is given, so a doubtful passage is held back.

        A common word that the sources lack is mostly a paraphrase. A rare one, or a name, is mostly
        another subject.
        """
        if self._words.strange_names(question):
            return _SURE
        strange = " ".join(self._words.strange_words(question))
        if self._meanings and not self._meanings.embedder.is_common(strange):
            return _LIKELY
        return _POSSIBLE if _ASKS_FOR_A_FACT.search(question) else _PLAUSIBLE

    def _scores(self, question: str) -> dict[int, float]:
        """By place, for the passages that are worth the ranker's time."""
        by_words = self._words.nearest(question, 5 * _CANDIDATES)
        if not (meanings := self._meanings):
            return dict.fromkeys(by_words[:MOST_PASSAGES], _LIKELY)
        nearness = meanings.vectors @ meanings.embedder.embed([f"query: {question}"])[0]
        nearness[by_words] += _WORDS_WEIGHT / (np.arange(len(by_words)) + 3)
        scores = _NEARNESS_WEIGHT * nearness
        least = max(scores.max(), _POSSIBLE) - _RANKERS_REACH
        places = [int(n) for n in np.argsort(-scores)[:_CANDIDATES] if scores[n] >= least]
        texts = [self._life.passages[n].text for n in places]
        odds = meanings.ranker.rank(self._life.naming.named(question), texts)
        odds += [_ON_THE_TOPIC * self._is_about(text, question) for text in texts]
        return dict(zip(places, scores[places] + odds, strict=True))

    def _is_about(self, text: str, question: str) -> bool:
        """Of the father, "His father sang" is, and "After his father came a lodger" is not."""
        owned = re.match(rf"(?:{self._life.naming.pattern}['’]s?|His|Her) (?P<topic>\w+)", text)
        return bool(owned and content_stems(owned["topic"]) & content_stems(question))


def _addressed(life: Life, passage: Passage) -> str:
    """With "you" for the name, which suits the embedder. The ranker does better with the name."""
    return re.sub(
        rf"{life.naming.pattern}(['’]s?)?", lambda m: "your" if m[1] else "you", passage.text
    )


def _embedded(embedder: "Embedder", texts: Sequence[str], cache: Path) -> "Rows":
    """Kept on disk while the passages stay the same, since a long source takes minutes."""
    file = cache / f"{hashlib.sha256(repr((_EMBEDDER, texts)).encode()).hexdigest()[:16]}.npy"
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
