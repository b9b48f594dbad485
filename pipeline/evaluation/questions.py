"""The bank of questions that a character is interviewed with, and editing it."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from db import questions
from db.connection import writing
from db.questions import Question, QuestionKind, Topic
from db.records import Character
from pipeline.errors import StudioError
from pipeline.workspace import Workspace

GENERAL, TYPED = "general", "typed"
"""Origins: ours that suit anybody, and the curator's own."""
LONGEST = 2000
"""Characters in a question."""

_GENERAL_FILE = Path(__file__).with_name("general_questions.toml")


def bank(
    workspace: Workspace, character: Character, kind: QuestionKind | None = None
) -> list[Question]:
    """General questions, which have no ids, stand in for a kind of which the bank has none."""
    stored = questions.every(workspace.db, character.id)
    kinds = {question.kind for question in stored}
    whole = stored + [question for question in general(character) if question.kind not in kinds]
    wanted = [kind] if kind else list(QuestionKind)
    return [question for each in wanted for question in whole if question.kind is each]


def held_out(workspace: Workspace, character: Character) -> list[str]:
    return [question.text for question in bank(workspace, character, QuestionKind.HELD_OUT)]


def general(character: Character) -> list[Question]:
    known_until = character.cutoff
    return [
        replace(question, origin=GENERAL)
        for question, since in _read(_GENERAL_FILE)
        if since is None or known_until is None or since > known_until
    ]


def read_ours(file: Path) -> list[Question]:
    return [question for question, _ in _read(file)]


def in_turn(asked: Iterable[Question]) -> list[Question]:
    """One of each topic, then the next of each, so that the first few cover them all."""
    by_topic = defaultdict(list)
    for question in asked:
        by_topic[question.topic].append(question)
    rounds = zip_longest(*(by_topic[topic] for topic in Topic))
    return [question for each in rounds for question in each if question]


def add(workspace: Workspace, character: Character, question: Question) -> Question:
    question = _typed(workspace, character, question)
    with writing(workspace.db):
        _adopt_stand_ins(workspace, character, question.kind)
        questions.add(workspace.db, character.id, [question], TYPED)
        return replace(question, id=questions.id_of(workspace.db, character.id, question))


def edit(workspace: Workspace, character: Character, old: Question, new: Question) -> Question:
    new = _typed(workspace, character, new, instead_of=old)
    db = workspace.db
    with writing(db):
        _adopt_stand_ins(workspace, character, old.kind, new.kind)
        questions.replace(db, character.id, questions.id_of(db, character.id, old), new)
        return replace(new, id=questions.id_of(db, character.id, new))


def remove(workspace: Workspace, character: Character, unwanted: Sequence[Question]) -> None:
    """Their interviews stay, and `restore` puts them back."""
    with writing(workspace.db):
        _adopt_stand_ins(workspace, character, *(question.kind for question in unwanted))
        _set_in_bank(workspace, character, unwanted, False)


def restore(workspace: Workspace, character: Character, removed: Sequence[Question]) -> None:
    with writing(workspace.db):
        _set_in_bank(workspace, character, removed, True)


def _set_in_bank(
    workspace: Workspace, character: Character, chosen: Sequence[Question], in_bank: bool
) -> None:
    ids = [questions.id_of(workspace.db, character.id, question) for question in chosen]
    questions.set_in_bank(workspace.db, ids, in_bank)


def _adopt_stand_ins(workspace: Workspace, character: Character, *kinds: QuestionKind) -> None:
    """Or a change to one question would make all the others of its kind vanish."""
    standing_in = [q for q in bank(workspace, character) if q.kind in kinds and not q.id]
    questions.add(workspace.db, character.id, standing_in, GENERAL)


def _typed(
    workspace: Workspace, character: Character, new: Question, instead_of: Question | None = None
) -> Question:
    text = new.text.strip()
    if not 0 < len(text) <= LONGEST:
        raise StudioError(f"Type a question, of at most {LONGEST:,} characters.")
    own = (instead_of.kind, instead_of.text) if instead_of else None
    for other in bank(workspace, character):
        if other.text == text and (other.kind, other.text) != own:
            raise StudioError("The bank has that question already. Word this one differently.")
    return Question(new.kind, new.topic, text, origin=TYPED)


def _read(file: Path) -> list[tuple[Question, int | None]]:
    """Each with the year from which its subject was known, if it is a probe."""
    entries = tomllib.loads(file.read_text(encoding="utf-8"))["question"]
    return [
        (
            Question(QuestionKind(each["kind"]), Topic(each["topic"]), each["text"]),
            each.get("since"),
        )
        for each in entries
    ]
