"""An evaluation read whole, and each contender's mean on each dimension."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from db import controls, evaluation_history, evaluations
from db.controls import ControlOutcome
from db.evaluations import Dimension, Entrant, Evaluation, Interview, Verdict
from db.records import Character
from pipeline.characters import hint
from pipeline.errors import StudioError
from pipeline.evaluation import intervals
from pipeline.evaluation.verdicts import HIGHEST, LOWEST
from pipeline.workspace import Workspace

SCALE = (LOWEST, HIGHEST)
MEMORY_MARK = "†"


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
    evaluation: Evaluation
    entrants: list[Entrant]
    controls: dict[Dimension, ControlOutcome]
    interviews: list[Interview]
    verdicts: dict[int, dict[Dimension, Verdict]]
    """By interview. There are none on a dimension whose controls the judge failed."""

    @property
    def judge(self) -> str:
        return self.evaluation.judge_title

    @property
    def contenders(self) -> list[str]:
        return [entrant.name for entrant in self.entrants]

    @cached_property
    def held(self) -> dict[str, list[Interview]]:
        """Each contender's interviews."""
        return {
            name: [each for each in self.interviews if each.contender == name]
            for name in self.contenders
        }

    @cached_property
    def by_question(self) -> dict[int, list[Interview]]:
        found: dict[int, list[Interview]] = {}
        for interviews in self.held.values():
            for interview in interviews:
                found.setdefault(interview.question.id, []).append(interview)
        return found

    @property
    def verdicts_missing(self) -> int:
        return sum(
            dimension not in self.verdicts[interview.id] and not self.has_failed(dimension)
            for interview in self.interviews
            for dimension in interview.dimensions
        )

    def has_failed(self, dimension: Dimension) -> bool:
        return dimension in self.controls and not self.controls[dimension].passed

    def label(self, contender: str) -> str:
        """Its name, marked if it used memory: in front, where a narrow column keeps it."""
        used_memory = self.entrants[self.contenders.index(contender)].used_memory
        return f"{MEMORY_MARK} {contender}" if used_memory else contender

    def pairing(self, first: str, second: str) -> str:
        return f"{self.label(first)} against {self.label(second)}"

    def mark(self, interview: Interview, dimension: Dimension | None = None) -> float | None:
        """With no dimension, the mean of those that were scored."""
        verdicts = self.verdicts[interview.id]
        if dimension:
            return verdicts[dimension].score if dimension in verdicts else None
        read = [each.score for each in verdicts.values() if each.score is not None]
        return fmean(read) if read else None

    def marks(self, contender: str, dimension: Dimension) -> Mapping[int, float]:
        """By question. An interview has one mark however long it is, so they are independent."""
        return self._marks.get((contender, dimension), {})

    @cached_property
    def _marks(self) -> dict[tuple[str, Dimension], dict[int, float]]:
        found: dict[tuple[str, Dimension], dict[int, float]] = defaultdict(dict)
        for interview in self.interviews:
            for dimension, verdict in self.verdicts[interview.id].items():
                if verdict.score is not None:
                    found[interview.contender, dimension][interview.question.id] = verdict.score
        return found

    def unscored(self, contender: str, dimension: Dimension) -> int:
        verdicts = (self.verdicts[each.id].get(dimension) for each in self.held[contender])
        return sum(verdict.score is None for verdict in verdicts if verdict)

    def score(self, contender: str, dimension: Dimension) -> Score:
        unscored = self.unscored(contender, dimension)
        found = intervals.mean(self.marks(contender, dimension).values(), SCALE)
        if found is None:
            return Score(contender, dimension, None, None, None, 0, unscored)
        low, high = (found.low, found.high) if found.count > 1 else (None, None)
        return Score(contender, dimension, found.mean, low, high, found.count, unscored)

    def scores(self) -> list[Score]:
        return [self.score(name, dimension) for name in self.contenders for dimension in Dimension]


def latest(workspace: Workspace, character: Character) -> Comparison | None:
    evaluation = evaluations.latest(workspace.db, character.id)
    return read(workspace, evaluation) if evaluation else None


def comparison_of(
    workspace: Workspace, character: Character, number: int | None = None
) -> Comparison:
    """The evaluation of that number, or else the latest."""
    if number is not None:
        for each in evaluation_history.every(workspace.db, character.id):
            if each.evaluation.id == number:
                return read(workspace, each.evaluation)
        raise StudioError(
            f"{character.name} has no evaluation {number}. "
            f"{hint(workspace, 'scores', character, '--list')} lists them."
        )
    if comparison := latest(workspace, character):
        return comparison
    raise StudioError(
        f"{character.name} has no scores yet. Run {hint(workspace, 'evaluate', character)}."
    )


def read(workspace: Workspace, evaluation: Evaluation) -> Comparison:
    db = workspace.db
    interviews = evaluations.interviews(db, evaluation)
    verdicts: dict[int, dict[Dimension, Verdict]] = {each.id: {} for each in interviews}
    for verdict in evaluations.verdicts(db, evaluation):
        verdicts[verdict.interview_id][verdict.dimension] = verdict
    entrants, outcomes = evaluations.entrants(db, evaluation), controls.outcomes(db, evaluation)
    return Comparison(evaluation, entrants, outcomes, interviews, verdicts)
