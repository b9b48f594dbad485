"""Blind A/B: a curator chooses between two answers, not knowing who gave them."""

import random
from collections import deque
from itertools import combinations
from typing import NamedTuple

from db import preferences
from db.evaluations import Interview
from db.preferences import Choice, Preference
from pipeline.errors import StudioError
from pipeline.evaluation.scores import Comparison
from pipeline.workspace import Workspace


class Pair(NamedTuple):
    left: Interview
    right: Interview


class BlindTest:
    """The pairs that are still to be chosen between. Each choice is stored as it is made."""

    def __init__(self, workspace: Workspace, comparison: Comparison) -> None:
        self._workspace = workspace
        self._evaluation = comparison.evaluation
        self._pairs = {(pair.left.id, pair.right.id): pair for pair in _pairs(comparison)}
        if not self._pairs:
            raise StudioError(
                "A blind test needs two contenders who answered one question differently. "
                "Evaluate two or more together."
            )
        made = {(each.left_id, each.right_id) for each in self._made()}
        self._waiting = deque(pair for ids, pair in self._pairs.items() if ids not in made)

    @property
    def pair(self) -> Pair | None:
        return self._waiting[0] if self._waiting else None

    @property
    def total(self) -> int:
        return len(self._pairs)

    @property
    def done(self) -> int:
        return self.total - len(self._waiting)

    def choose(self, choice: Choice) -> None:
        left, right = self._waiting[0]
        preferences.add(self._workspace.db, Preference(left.id, right.id, choice))
        self._waiting.popleft()

    def skip(self) -> None:
        self._waiting.rotate(-1)

    def undo(self) -> bool:
        """Take back the last choice, whenever it was made, and put its pair in front."""
        if not (made := self._made()):
            return False
        preferences.remove(self._workspace.db, made[-1])
        pair = self._pairs[made[-1].left_id, made[-1].right_id]
        self._waiting = deque([pair, *(each for each in self._waiting if each is not pair)])
        return True

    def _made(self) -> list[Preference]:
        every = preferences.every(self._workspace.db, self._evaluation)
        return [each for each in every if (each.left_id, each.right_id) in self._pairs]


def _pairs(comparison: Comparison) -> list[Pair]:
    """Shuffled, and blind to the marks, so that however few are judged they are a fair sample."""
    drawn = []
    for interviews in comparison.by_question.values():
        complete = sorted((each for each in interviews if each.is_complete), key=lambda i: i.id)
        for first, second in combinations(complete, 2):
            if _replies(first) != _replies(second):
                # Seeded by the pair, which so keeps its sides after an undo or another evaluation.
                luck = random.Random(f"{first.id} {second.id}")
                drawn.append((luck.random(), Pair(*luck.sample((first, second), 2))))
    return [pair for _, pair in sorted(drawn, key=lambda each: each[0])]


def _replies(interview: Interview) -> list[str]:
    return [exchange.reply for exchange in interview.exchanges]
