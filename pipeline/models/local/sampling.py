"""Choosing the next token from a model's scores."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from pipeline.models.interface import Sampling

Logits = NDArray[np.float32]

# Penalising the whole prompt would steer the model away from the facts it was given.
_PENALISED_PROMPT_TOKENS = 100


class Sampler:
    """Has a random stream of its own, so other calls in the batch cannot disturb a seed."""

    def __init__(self, sampling: Sampling, prompt: Sequence[int], spared: Collection[int]) -> None:
        """`spared` holds the end tokens at least: that earlier turns ended is no reason not to."""
        self._sampling = sampling
        self._recent_prompt = [t for t in prompt[-_PENALISED_PROMPT_TOKENS:] if t not in spared]
        seed = sampling.seed
        self._random = np.random.default_rng(None if seed is None else seed % 2**64)

    def penalise(self, logits: Logits, generated: list[int]) -> None:
        if (penalty := self._sampling.repetition_penalty) != 1:
            seen = np.array(self._recent_prompt + generated, dtype=np.intp)
            scores = logits[seen]
            logits[seen] = np.where(scores > 0, scores / penalty, scores * penalty)

    def draw(self, logits: Logits) -> int:
        temperature, top_p = self._sampling.temperature, self._sampling.top_p
        if temperature <= 0 or top_p <= 0:
            return int(logits.argmax())
        chances = softmax(logits / temperature)
        # Tokens under this bound cannot be in the nucleus, and leaving them out spares a long sort.
        tokens = np.flatnonzero(chances > (1 - top_p) / len(chances))
        if top_p < 1:
            tokens = tokens[np.argsort(-chances[tokens])]
            tokens = tokens[: np.searchsorted(chances[tokens].cumsum(), top_p) + 1]
        shares = chances[tokens].cumsum(dtype=np.float64)
        return int(tokens[np.searchsorted(shares, self._random.random() * shares[-1])])


def softmax(logits: Logits) -> Logits:
    weights: Logits = np.exp(logits - logits.max())
    weights /= weights.sum()
    return weights
