"""The questions a character is interviewed with."""

import tomllib
from pathlib import Path

from db import questions
from db.questions import Question, QuestionKind, Topic
from db.records import Character
from pipeline.workspace import Workspace

_GENERAL = Path(__file__).with_name("general_questions.toml")


def bank(workspace: Workspace, character: Character, kind: QuestionKind) -> list[Question]:
    """The character's questions of one kind. An empty bank starts with ones that suit anybody."""
    if not questions.every(workspace.db, character.id, kind):
        general = [question for question in read_ours(_GENERAL) if question.kind is kind]
        questions.add(workspace.db, character.id, general, origin="model-written")
    return questions.every(workspace.db, character.id, kind)


def held_out(workspace: Workspace, character: Character) -> list[str]:
    return [question.text for question in bank(workspace, character, QuestionKind.HELD_OUT)]


def read_ours(file: Path) -> list[Question]:
    entries = tomllib.loads(file.read_text(encoding="utf-8"))["question"]
    return [Question(QuestionKind(e["kind"]), Topic(e["topic"]), e["text"]) for e in entries]
