"""The built-in judge's three models, none of which is asked the same thing twice."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Self, TypeVar

import numpy as np

from pipeline.models.interface import Progress
from pipeline.models.local.encoders import Embedder, Entailer, Predictor, Rows

Key = TypeVar("Key", bound=Hashable)


class Readers:
    def __init__(self, embedder: Embedder, entailer: Entailer, predictor: Predictor) -> None:
        self._embedder, self._entailer, self._predictor = embedder, entailer, predictor
        self._vectors: dict[str, Any] = {}
        self._odds: dict[tuple[str, str], Any] = {}
        self._likelihoods: dict[str, dict[str, Any]] = {}

    @classmethod
    def open(cls, progress: Progress) -> Self:
        return cls(Embedder.open(progress), Entailer.open(progress), Predictor.open(progress))

    def embed(self, texts: Sequence[str]) -> Rows:
        return _remembered(self._vectors, texts, self._embedder.embed)

    def weigh(self, pairs: Sequence[tuple[str, str]]) -> Rows:
        """For each premise and claim, the odds of entailment and of contradiction."""
        return _remembered(
            self._odds,
            pairs,
            lambda new: self._entailer.weigh([pair[0] for pair in new], [pair[1] for pair in new]),
        )

    def likelihoods(self, opening: str, texts: Sequence[str]) -> Rows:
        known = self._likelihoods.setdefault(opening, {})
        return _remembered(known, texts, lambda new: self._predictor.likelihoods(opening, new))


def _remembered(
    known: dict[Key, Any], keys: Sequence[Key], compute: Callable[[list[Key]], Any]
) -> Rows:
    if not keys:
        return np.asarray(compute([]), np.float32)
    if new := [key for key in dict.fromkeys(keys) if key not in known]:
        known.update(zip(new, compute(new), strict=True))
    return np.array([known[key] for key in keys], np.float32)
