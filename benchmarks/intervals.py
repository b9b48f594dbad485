"""How often the 95% intervals hold the truth, on simulated marks, beside the usual t interval.

python -m benchmarks.intervals [--trials N]
"""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.special import stdtrit

from pipeline.evaluation import intervals
from pipeline.evaluation.intervals import Estimate

SCALE = (1, 7)
MARKS = np.arange(1, 8)
SPREAD = (0.05, 0.1, 0.2, 0.3, 0.2, 0.1, 0.05)
SKEWED = (0.03, 0.03, 0.04, 0.08, 0.17, 0.35, 0.3)
CEILING = (0.04, 0, 0, 0.01, 0.02, 0.08, 0.85)
NEARLY_EQUAL = (0.01, 0, 0, 0, 0, 0, 0.99)
EQUAL = (0, 0, 0, 0, 0, 0, 1)

Sample = tuple[float, Estimate | None, NDArray[np.float64] | None]
"""The truth, our estimate of it, and the values that a t interval would be put on."""
Case = Callable[[Generator, int], Sample]


def marks(odds: tuple[float, ...]) -> Case:
    def draw(random: Generator, size: int) -> Sample:
        values = random.choice(MARKS, size, p=odds)
        return MARKS @ odds, intervals.mean(values.tolist(), SCALE), values

    return draw


def pairs(first: tuple[float, ...], second: tuple[float, ...]) -> Case:
    """On half of the questions, both contenders have the same luck."""

    def draw(random: Generator, size: int) -> Sample:
        luck, other = random.random((2, size))
        other = np.where(random.random(size) < 0.5, luck, other)
        a, b = (np.cumsum(p).searchsorted(u) + 1 for p, u in ((first, luck), (second, other)))
        found = intervals.difference(*(dict(enumerate(each.tolist())) for each in (a, b)), SCALE)
        return MARKS @ first - MARKS @ second, found, a - b

    return draw


def rate(odds: float) -> Case:
    def draw(random: Generator, size: int) -> Sample:
        hits = random.random(size) < odds
        return odds, intervals.rate(hits.sum(), size), hits

    return draw


def turns(random: Generator, size: int) -> Sample:
    """Conversations of one or five turns, each with a proneness to slip of its own."""
    slips = [random.random(random.integers(2) * 4 + 1) < p for p in random.beta(0.2, 0.6, size)]
    return 0.25, intervals.clustered(each.tolist() for each in slips), np.concatenate(slips)


def counts(random: Generator, size: int) -> Sample:
    """Long-tailed and with no top to the scale, as of names in a reply. A rival's count too."""
    ours, rivals = random.negative_binomial(1, 0.4, (2, size))
    return 1.5, intervals.mean(ours.tolist(), intervals.count_bounds([*ours, *rivals])), ours


def lengths(random: Generator, size: int) -> Sample:
    """Two answers a question. Marks are noisier where lengths differ more."""
    x = random.standard_t(5, size) / 2
    y = 0.4 * x + random.normal(0, 0.5 + abs(x) / 2)
    centred = ([(a, b), (-a, -b)] for a, b in zip(x.tolist(), y.tolist(), strict=True))
    return 0.4, intervals.slope(centred, SCALE), None


CASES: dict[str, Case] = {
    "mean, spread": marks(SPREAD),
    "mean, skewed": marks(SKEWED),
    "mean, 85% at the ceiling": marks(CEILING),
    "mean, 99% at the ceiling": marks(NEARLY_EQUAL),
    "mean, all equal": marks(EQUAL),
    "difference, none": pairs(SPREAD, SPREAD),
    "difference, skewed": pairs(SKEWED, SPREAD),
    "difference, at the ceiling": pairs(EQUAL, CEILING),
    "rate of 5%": rate(0.05),
    "rate of 70%": rate(0.7),
    "rate, clustered turns": turns,
    "count, long-tailed": counts,
    "slope on length": lengths,
}


@dataclass(frozen=True)
class Coverage:
    covered: float
    width: float
    covered_by_t: float | None
    width_of_t: float | None


@cache
def coverage(case: Case, size: int, trials: int) -> Coverage:
    random = np.random.default_rng(size)
    ours, usual = [], []
    for _ in range(trials):
        truth, found, values = case(random, size)
        ours.append((not found.is_clear_of(truth), found.high - found.low))
        if values is not None:
            margin = stdtrit(len(values) - 1, 0.975) * values.std(ddof=1) / len(values) ** 0.5
            usual.append((abs(values.mean() - truth) <= margin, 2 * margin))
    return Coverage(*np.mean(ours, axis=0), *(np.mean(usual, axis=0) if usual else (None, None)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=4000)
    trials, sizes = parser.parse_args().trials, (5, 10, 20, 100)
    print("| Case |", " | ".join(f"n = {size}" for size in sizes), "| Width over t's, 10 and 100 |")
    print("|---" * (len(sizes) + 2) + "|")
    for name, case in CASES.items():
        found = [coverage(case, size, trials) for size in sizes]
        cells = [
            f"{each.covered:.1%}"
            + ("" if each.covered_by_t is None else f" ({each.covered_by_t:.0%})")
            for each in found
        ]
        widths = [f"{each.width / each.width_of_t:.2f}" for each in found[1::2] if each.width_of_t]
        print(f"| {name} | {' | '.join(cells)} | {', '.join(widths)} |", flush=True)


if __name__ == "__main__":
    main()
