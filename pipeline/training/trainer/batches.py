"""Which scenes a step takes, and how they are shared out over processes and passes."""

import math
import random
from collections.abc import Sequence

from pipeline.training.template import Example

FILLER = Example(ids=(0, 0), prompt_length=2)
"""Carries no loss. A process with nothing to do runs it, as collective calls need everyone."""


def batch_at(step: int, examples: Sequence[Example], size: int, seed: int) -> list[Example]:
    """Follows from the step's number alone, so a resumed run has no order to restore."""
    epoch, place = divmod(step - 1, math.ceil(len(examples) / size))
    shuffled = random.Random(f"{seed} {epoch}").sample(examples, len(examples))
    return shuffled[place * size : (place + 1) * size]


def share_out(
    batch: Sequence[Example], processes: int, micro_tokens: int
) -> list[list[list[Example]]]:
    """Each process's forward passes: as few as hold the batch, and as even as can be."""
    longest_first = sorted(batch, key=lambda example: -len(example.ids))
    count = processes
    while not (passes := _deal(longest_first, count, micro_tokens)):
        count += processes
    passes.sort(key=_tokens, reverse=True)
    return [[each or [FILLER] for each in passes[rank::processes]] for rank in range(processes)]


def _deal(examples: Sequence[Example], count: int, limit: int) -> list[list[Example]] | None:
    passes: list[list[Example]] = [[] for _ in range(count)]
    for example in examples:
        emptiest = min(passes, key=_tokens)
        if emptiest and _tokens(emptiest) + len(example.ids) > limit:
            return None
        emptiest.append(example)
    return passes


def _tokens(examples: Sequence[Example]) -> int:
    return sum(len(example.ids) for example in examples)
