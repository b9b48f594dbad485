"""Who is to be asked what."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from db import interview_history
from db.evaluations import Entrant
from db.interview_history import InterviewKey
from db.questions import Question, QuestionKind
from db.records import Character, Exchange
from pipeline import hardware
from pipeline.characters import hint
from pipeline.chat.contender import Contender, run_of
from pipeline.errors import StudioError
from pipeline.evaluation import contenders
from pipeline.evaluation.identities import interviewer_name
from pipeline.evaluation.judging import Dossier, fingerprint
from pipeline.evaluation.overlap import Reserved
from pipeline.evaluation.questions import GENERAL, bank, in_turn
from pipeline.settings import ModelChoice
from pipeline.wording import counted
from pipeline.workspace import Workspace

_MOST_ROUNDS = 50


@dataclass(frozen=True)
class Size:
    questions: int | None = None
    """Single-turn; None for all that there are."""
    topics: int | None = None
    """Multi-turn interviews, of `rounds` questions each."""
    rounds: int = 5
    seed: int | None = None
    """Draws them at random."""

    def __post_init__(self) -> None:
        if self.questions == self.topics == 0:
            raise StudioError("Ask at least one question, or take up at least one topic.")
        if not 2 <= self.rounds <= _MOST_ROUNDS:
            raise StudioError(f"A multi-turn interview has from 2 to {_MOST_ROUNDS} rounds.")

    def of(self, kind: QuestionKind) -> int | None:
        return self.questions if kind is QuestionKind.SINGLE else self.topics


def usual_size(judge: ModelChoice | None) -> Size:
    """The paper's, unless the judge is to run on a CPU, where that would take an hour."""
    on_cpu = (judge is None or judge.is_local) and not hardware.detect().gpus
    return Size(24, 4, 3) if on_cpu else Size(None, 20, 5)


def shuffled(questions: Iterable[Question], seed: int) -> list[Question]:
    """By their words alone, so that a larger sample holds every smaller one."""
    return sorted(questions, key=lambda each: fingerprint([seed, each.text]))


@dataclass(frozen=True)
class Booking:
    """One interview, to be held or else already given."""

    entrant: Entrant
    question: Question
    rounds: int
    interviewer: str = ""
    """Who asks the follow-up questions; for a given transcript, its fingerprint."""
    given: tuple[Exchange, ...] = ()

    @property
    def key(self) -> InterviewKey:
        who, what = self.entrant, self.question
        return InterviewKey(
            who.name, who.speaker, what.kind, what.text, self.interviewer, self.rounds
        )


@dataclass(frozen=True)
class Lineup:
    bookings: Sequence[Booking]
    notes: Sequence[str] = ()
    """What the user should know before starting."""
    interviewer: ModelChoice | None = None
    endpoints: Mapping[str, ModelChoice] = field(default_factory=dict)
    """Of the contenders that are at one, by name."""


def to_interview(
    workspace: Workspace,
    character: Character,
    chosen: Sequence[Contender],
    interviewer: ModelChoice,
    size: Size,
) -> Lineup:
    """Every contender gets the same questions, and none that any of them was trained on."""
    chosen = contenders.distinct(chosen)
    if not chosen:
        raise StudioError("Choose at least one contender.")
    run_ids = [run_of(workspace, character, each.name) for each in chosen]
    scored = [each for each in bank(workspace, character) if each.kind is not QuestionKind.HELD_OUT]
    reserved = Reserved(character, scored)
    rehearsed = {
        question
        for run_id in set(filter(None, run_ids))
        for question in reserved.asked_in(interview_history.turns_trained_on(workspace.db, run_id))
    }
    asked = _drawn([each for each in scored if each not in rehearsed], size)
    dossier, led_by = Dossier.of(workspace, character), interviewer_name(workspace, interviewer)
    entrants = [
        contenders.entrant(workspace, dossier, *each) for each in zip(chosen, run_ids, strict=True)
    ]
    bookings = [
        Booking(entrant, question, size.rounds, led_by)
        if question.kind is QuestionKind.MULTI
        else Booking(entrant, question, 1)
        for entrant in entrants
        for question in asked
    ]
    return Lineup(
        bookings,
        _notes(workspace, character, asked, len(rehearsed)),
        interviewer if any(each.rounds > 1 for each in bookings) else None,
        {each.name: each.endpoint for each in chosen if each.endpoint},
    )


def _drawn(questions: Sequence[Question], size: Size) -> list[Question]:
    ordered = questions if size.seed is None else shuffled(questions, size.seed)
    return [
        question
        for kind in (QuestionKind.SINGLE, QuestionKind.MULTI)
        for question in in_turn(each for each in ordered if each.kind is kind)[: size.of(kind)]
    ]


def _notes(
    workspace: Workspace, character: Character, asked: Sequence[Question], rehearsed: int
) -> list[str]:
    notes = []
    if rehearsed:
        notes.append(f"Left out {counted(rehearsed, 'question')} that a contender was trained on.")
    if all(each.origin == GENERAL for each in asked):
        notes.append(
            "The questions are general ones. "
            f"{hint(workspace, 'questions', character, '--generate')} writes some from the sources."
        )
    return notes
