"""What an evaluation is to do, what that will take, and starting it."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import BaseModel

from db import evaluations
from db.connection import writing
from db.evaluations import Dimension, Entrant, Evaluation
from db.jobs import Job, JobKind
from db.questions import Question, QuestionKind
from db.records import Character
from pipeline import hardware
from pipeline.chat import contender
from pipeline.chat.contender import Contender
from pipeline.errors import StudioError
from pipeline.evaluation.questions import bank
from pipeline.jobs import control
from pipeline.models.budget import check_cap
from pipeline.models.quote import Quote, estimate
from pipeline.settings import ModelChoice, Role
from pipeline.training import runs
from pipeline.workspace import Workspace

# Tokens in a typical call, for quotes.
_EVIDENCE, _EXCHANGE, _REASONING, _BRIEF, _QUESTION = 1100, 120, 250, 300, 40


@dataclass(frozen=True)
class Size:
    questions: int
    """Single-turn."""
    topics: int
    """Multi-turn interviews, of `rounds` questions each."""
    rounds: int


def usual_size(judge: ModelChoice) -> Size:
    """The paper's, unless the judge is to run on a CPU, where that would take an hour."""
    on_cpu = judge.is_local and not hardware.detect().gpus
    return Size(10, 2, 3) if on_cpu else Size(100, 20, 5)


class Assignment(BaseModel):
    """The job's parameters."""

    evaluation: Evaluation
    judge: ModelChoice
    interviewer: ModelChoice
    max_cost: float | None


@dataclass(frozen=True)
class Plan:
    """The chosen checkpoint, if there is one, against the same base prompted with the profile."""

    workspace: Workspace
    character: Character
    judge: ModelChoice
    interviewer: ModelChoice
    size: Size
    max_cost: float | None = None

    def __post_init__(self) -> None:
        check_cap(self.max_cost, self.judge, self.interviewer)
        if not self.size.questions + self.size.topics:
            raise StudioError("Ask at least one question, or take up at least one topic.")
        if self.size.rounds < 2:
            raise StudioError("A multi-turn interview needs at least 2 rounds.")

    @property
    def contenders(self) -> list[Contender]:
        chosen = runs.chosen_checkpoint(self.workspace, self.character)
        baseline = contender.prompted(self.workspace, self.character)
        return [contender.trained(chosen), baseline] if chosen else [baseline]

    def quotes(self) -> list[Quote]:
        """At most: interviews and verdicts that earlier evaluations hold are not paid for again."""
        rounds = [each for _, each in self._questions()] * len(self.contenders)
        verdicts = [n for n in rounds for _ in range(len(Dimension) - (n == 1))]
        follow_ups = [asked for n in rounds for asked in range(1, n)]
        return [
            estimate(
                self.workspace,
                Role.JUDGE,
                self.judge,
                len(verdicts),
                sum(_EVIDENCE + n * _EXCHANGE for n in verdicts),
                len(verdicts) * (1 if self.judge.is_local else _REASONING),
            ),
            estimate(
                self.workspace,
                Role.INTERVIEWER,
                self.interviewer,
                len(follow_ups),
                sum(_BRIEF + n * _EXCHANGE for n in follow_ups),
                len(follow_ups) * _QUESTION,
            ),
        ]

    def start(self) -> Job:
        db = self.workspace.db
        with writing(db):
            interviews = [each for speaker in self.contenders for each in self._book(speaker)]
            assignment = Assignment(
                evaluation=evaluations.add(db, self.character.id, self._judge_name(), interviews),
                judge=self.judge,
                interviewer=self.interviewer,
                max_cost=self.max_cost,
            )
            params = assignment.model_dump(mode="json")
            return control.start(self.workspace, self.character, JobKind.EVALUATE, params)

    def _judge_name(self) -> str:
        """Verdicts are reused by this name, and with other prompts a model is another judge."""
        own = sorted(self.workspace.prompts_folder.glob("prompt_score_llm_*.txt"))
        digest = hashlib.sha256(b"".join(file.read_bytes() for file in own)).hexdigest()
        return f"{self.judge.title} with prompts {digest[:6]}" if own else self.judge.title

    def _questions(self) -> list[tuple[Question, int]]:
        """Each with its number of rounds."""
        single = bank(self.workspace, self.character, QuestionKind.SINGLE)[: self.size.questions]
        multi = bank(self.workspace, self.character, QuestionKind.MULTI)[: self.size.topics]
        return [(each, 1) for each in single] + [(each, self.size.rounds) for each in multi]

    def _book(self, speaker: Contender) -> Iterator[int]:
        db = self.workspace.db
        contender_id = evaluations.contender_id(
            db, self.character.id, Entrant(speaker.name, speaker.model_dump_json())
        )
        for question, rounds in self._questions():
            led_by = self.interviewer.title if rounds > 1 else ""
            yield evaluations.interview_id(db, contender_id, question.id, led_by, rounds)
