"""What an evaluation is to do, what that will take, and starting it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from pydantic import BaseModel

from db import evaluations, interview_history, questions
from db.connection import writing
from db.evaluations import Evaluation, dimensions_for
from db.interview_history import Done
from db.jobs import Job, JobKind
from db.records import Character
from pipeline.errors import StudioError
from pipeline.evaluation.controls.pairs import controls
from pipeline.evaluation.identities import judge_name, judge_title
from pipeline.evaluation.judging import Dossier
from pipeline.evaluation.lineup import Booking, Lineup
from pipeline.evaluation.vetting import Vetting
from pipeline.jobs import control
from pipeline.models.budget import check_cap
from pipeline.models.quote import CHARACTERS_PER_TOKEN, Quote, estimate
from pipeline.settings import ModelChoice, Role
from pipeline.wording import counted
from pipeline.workspace import Workspace

# Tokens in a typical call, for quotes.
_INSTRUCTIONS, _QUESTION, _ANSWER, _REASONING = 150, 40, 130, 250


class Assignment(BaseModel):
    """The job's parameters."""

    evaluation: Evaluation
    judge: ModelChoice | None
    """None for the built-in one."""
    interviewer: ModelChoice | None
    endpoints: dict[str, ModelChoice] = {}
    max_cost: float | None


@dataclass(frozen=True)
class Plan:
    workspace: Workspace
    character: Character
    lineup: Lineup
    judge: ModelChoice | None = None
    """None for the built-in one."""
    max_cost: float | None = None

    def __post_init__(self) -> None:
        if not self.lineup.bookings:
            raise StudioError("There is nothing to judge. Ask for more questions or topics.")
        paid = (self.judge, self.lineup.interviewer, *self.lineup.endpoints.values())
        check_cap(self.max_cost, *filter(None, paid))

    @property
    def summary(self) -> str:
        answers = sum(len(rounds) for _, rounds in self._unanswered())
        marks, verdicts = map(len, self._unjudged)
        left = {"answer": answers, "control": marks, "verdict": verdicts}
        to_do = ", ".join(counted(number, noun) for noun, number in left.items() if number)
        held = counted(len(self.lineup.bookings), "interview")
        return f"{held}. At most {to_do} to go." if to_do else f"{held}, all done before."

    def quotes(self) -> list[Quote]:
        """For what no earlier evaluation has done, if the judge passes all its controls."""
        quotes = []
        if judge := self.judge:
            rounds = [n for each in self._unjudged for n in each]
            read = sum(self._evidence_tokens(n) + n * (_QUESTION + _ANSWER) for n in rounds)
            written = len(rounds) * (1 if judge.is_local else _REASONING)
            quotes.append(estimate(self.workspace, Role.JUDGE, judge, len(rounds), read, written))
        unanswered = list(self._unanswered())
        for name, endpoint in self.lineup.endpoints.items():
            own = [n for booking, ns in unanswered if booking.entrant.name == name for n in ns]
            quotes.append(self._talk("contender", endpoint, own, _ANSWER))
        if interviewer := self.lineup.interviewer:
            follow_ups = [n for _, ns in unanswered for n in ns if n]
            quotes.append(self._talk(Role.INTERVIEWER, interviewer, follow_ups, _QUESTION))
        return quotes

    def start(self) -> Job:
        db = self.workspace.db
        with writing(db):
            booked = [self._book(each) for each in self.lineup.bookings]
            evaluation = evaluations.add(
                db, self.character.id, self._judge_name, booked, built_in=self.judge is None
            )
            if self._passages:
                interview_history.carry_over(db, evaluation.id, evaluation.judge, self._passages)
            assignment = Assignment(
                evaluation=evaluation,
                judge=self.judge,
                interviewer=self.lineup.interviewer,
                endpoints=dict(self.lineup.endpoints),
                max_cost=self.max_cost,
            )
            params = assignment.model_dump(mode="json")
            return control.start(self.workspace, self.character, JobKind.EVALUATE, params)

    def _book(self, booking: Booking) -> int:
        db, character_id = self.workspace.db, self.character.id
        interview_id = evaluations.interview_id(
            db,
            evaluations.contender_id(db, character_id, booking.entrant),
            questions.id_of(db, character_id, booking.question),
            booking.interviewer,
            booking.rounds,
        )
        if booking.given:
            evaluations.set_exchanges(db, interview_id, booking.given)
        return interview_id

    @cached_property
    def _judge_name(self) -> str:
        return judge_name(self.workspace, self._dossier, self.judge)

    @cached_property
    def _dossier(self) -> Dossier:
        return Dossier.of(self.workspace, self.character)

    @cached_property
    def _passages(self) -> list[str] | None:
        """What a chat model may be shown. The built-in judge goes by all the sources at once."""
        dossier = self._dossier
        return [dossier.opening, *(chunk.text for chunk in dossier.chunks)] if self.judge else None

    @cached_property
    def _so_far(self) -> list[tuple[Booking, Done]]:
        db, character_id = self.workspace.db, self.character.id
        done = interview_history.done(db, character_id, self._judge_name, self._passages)
        return [(each, done.get(each.key, Done())) for each in self.lineup.bookings]

    def _unanswered(self) -> Iterator[tuple[Booking, range]]:
        """Each interview to be held, and the rounds that it lacks."""
        return ((b, range(done.answers, b.rounds)) for b, done in self._so_far if not b.given)

    @cached_property
    def _unjudged(self) -> tuple[list[int], list[int]]:
        """The rounds in each transcript that the judge has yet to read: controls, then ours."""
        wanted = dimensions_for(max(each.rounds for each in self.lineup.bookings))
        title = judge_title(self.workspace, self.judge)
        vetting = Vetting(self.workspace.db, title, controls(self._dossier), wanted)
        failed = {each.dimension for each in vetting.outcomes().values() if not each.passed}
        marks = [len(side.exchanges) for each in wanted for side in vetting.unmarked(each)]
        return marks, [
            booking.rounds
            for booking, done in self._so_far
            for _ in set(dimensions_for(booking.rounds)) - done.judged - failed
        ]

    def _talk(self, role: str, choice: ModelChoice, rounds: Sequence[int], length: int) -> Quote:
        """For one call in each of these rounds, counted from 0."""
        brief = _INSTRUCTIONS + len(self._dossier.opening) / CHARACTERS_PER_TOKEN
        read = sum(brief + n * (_QUESTION + _ANSWER) for n in rounds)
        return estimate(self.workspace, role, choice, len(rounds), read, len(rounds) * length)

    @cached_property
    def _chunk_length(self) -> float:
        return fmean([len(chunk.text) for chunk in self._dossier.chunks] or [0])

    def _evidence_tokens(self, rounds: int) -> float:
        passages = 1 if self.judge and self.judge.is_local else min(2 + rounds, 5)
        characters = len(self._dossier.opening) + passages * self._chunk_length
        return _INSTRUCTIONS + characters / CHARACTERS_PER_TOKEN
