"""The latest comparison: each contender's mean on each dimension, with its interval."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

from db import evaluations
from db.evaluations import Dimension, Interview, Verdict
from db.records import Character
from pipeline.evaluation.verdicts import HIGHEST, LOWEST
from pipeline.workspace import Workspace

UNVALIDATED = (
    "Unvalidated: this judge has not been tested against known answers, "
    "and small local judges have shown no signal."
)


@dataclass(frozen=True)
class Score:
    contender: str
    dimension: Dimension
    mean: float | None
    low: float | None
    high: float | None
    """The 95% interval of the mean; None with fewer than two verdicts."""
    scored: int
    unscored: int
    """Verdicts with no readable score. They count here and nowhere else."""


@dataclass(frozen=True)
class Comparison:
    judge: str
    interviews: list[Interview]
    verdicts: dict[int, list[Verdict]]
    """By interview."""

    @property
    def contenders(self) -> list[str]:
        return list(dict.fromkeys(interview.contender for interview in self.interviews))

    @property
    def verdicts_missing(self) -> int:
        return sum(len(i.dimensions) - len(self.verdicts[i.id]) for i in self.interviews)

    def scores(self) -> list[Score]:
        marks: dict[tuple[str, Dimension], list[float | None]] = defaultdict(list)
        for interview in self.interviews:
            for verdict in self.verdicts[interview.id]:
                marks[interview.contender, verdict.dimension].append(verdict.score)
        return [
            _score(contender, dimension, marks[contender, dimension])
            for contender in self.contenders
            for dimension in Dimension
        ]


def latest(workspace: Workspace, character: Character) -> Comparison | None:
    evaluation = evaluations.latest(workspace.db, character.id)
    if evaluation is None:
        return None
    interviews = evaluations.interviews(workspace.db, evaluation)
    verdicts: dict[int, list[Verdict]] = {interview.id: [] for interview in interviews}
    for verdict in evaluations.verdicts(workspace.db, evaluation):
        verdicts[verdict.interview_id].append(verdict)
    return Comparison(evaluation.judge, interviews, verdicts)


def _score(contender: str, dimension: Dimension, marks: Sequence[float | None]) -> Score:
    """A t interval. An interview gives one mark however long it is, so marks are independent."""
    read = [mark for mark in marks if mark is not None]
    mean = fmean(read) if read else None
    low = high = None
    if mean is not None and len(read) > 1:
        from scipy.special import stdtrit  # Slow to import.

        margin = float(stdtrit(len(read) - 1, 0.975)) * stdev(read) / math.sqrt(len(read))
        low, high = max(LOWEST, mean - margin), min(HIGHEST, mean + margin)
    return Score(contender, dimension, mean, low, high, len(read), len(marks) - len(read))
