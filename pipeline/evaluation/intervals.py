"""95% intervals, all by one method: resampling whole conversations.

It is the Bayesian bootstrap, with one conversation more than was held, which lies at the bottom of
the scale in half of the draws and at the top in the rest. Without that one, ten marks of 7 would
give the interval 7 to 7, and a judge's rare 1 would be missed far more often than one time in
twenty. For a plain rate the result is the mid-p binomial interval.

`scipy.stats.bootstrap` can do none of this, and importing it takes longer than `scores` may.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Bounds = tuple[float, float]
Key = TypeVar("Key", bound=Hashable)

SHARE: Bounds = (0, 1)
_DRAWS = 6000
_TAIL = 0.025
_END_OF_SCALE = np.arange(_DRAWS) % 2


@dataclass(frozen=True)
class Estimate:
    mean: float
    low: float
    high: float
    count: int
    """The conversations that it rests on."""

    def is_clear_of(self, value: float) -> bool:
        return not self.low <= value <= self.high


def mean(values: Iterable[float], bounds: Bounds) -> Estimate | None:
    """Of independent values that cannot lie outside `bounds`. None if there are none."""
    return _resampled([(value, 1) for value in values], bounds)


def rate(hits: float, trials: int) -> Estimate | None:
    """Of independent trials. A tie may count as half a hit."""
    return mean(np.clip(hits - np.arange(trials), 0, 1), SHARE)


def clustered(conversations: Iterable[Sequence[float]], bounds: Bounds = SHARE) -> Estimate | None:
    """The mean of all values, where those of one conversation stand or fall together."""
    return _resampled([(sum(values), len(values)) for values in conversations], bounds)


def difference(
    first: Mapping[Key, float], second: Mapping[Key, float], bounds: Bounds
) -> Estimate | None:
    """`first` less `second`, over the conversations that both have. `bounds` are the values'."""
    return mean((first[key] - second[key] for key in first if key in second), _changes(bounds))


def slope(
    conversations: Iterable[Sequence[tuple[float, float]]], bounds: Bounds
) -> Estimate | None:
    """Of y on x, for (x, y) pairs that are already centred. None if x never varies.

    Least squares gives a mean of each conversation's own slope, weighted by its spread in x.
    """
    products = [
        (sum(x * y for x, y in pairs), sum(x * x for x, _ in pairs)) for pairs in conversations
    ]
    return _resampled(products, _changes(bounds))


def count_bounds(seen: Iterable[float]) -> Bounds:
    """A count has no top to its scale. Twice the most that was seen stands in for one."""
    return 0, 2 * max([1, *seen])


def _changes(bounds: Bounds) -> Bounds:
    span = bounds[1] - bounds[0]
    return -span, span


def _resampled(conversations: Iterable[tuple[float, float]], bounds: Bounds) -> Estimate | None:
    """The sum of totals over the sum of sizes, given a (total, size) for each conversation."""
    # Sorted, so that the same marks give the same interval in whatever order they come.
    held = tuple(sorted(each for each in conversations if each[1] > 1e-9))
    return _estimate(held, bounds) if held else None


@lru_cache(256)  # Charts, conclusions and caveats ask for many of the same.
def _estimate(conversations: tuple[tuple[float, float], ...], bounds: Bounds) -> Estimate:
    held, count = np.array(conversations, dtype=float), len(conversations)
    weights = _weights(max(128, 1 << count.bit_length()))
    totals, sizes = held.T.astype(np.float32) @ weights[1 : count + 1]
    imagined = weights[0] * held[:, 1].mean()
    means = (totals + imagined * np.take(bounds, _END_OF_SCALE)) / (sizes + imagined)
    means.sort()
    tail = round(_TAIL * _DRAWS)
    found = float(held[:, 0].sum() / held[:, 1].sum())
    low, high = (round(float(means[end]), 4) for end in (tail, ~tail))
    return Estimate(found, min(found, low), max(found, high), count)


@cache
def _weights(rows: int) -> NDArray[np.float32]:
    """Exponential weights, once normalised, are Dirichlet. More rows begin with the same ones."""
    return np.random.default_rng(0).standard_exponential((rows, _DRAWS), dtype=np.float32)
