"""A character's bank of interview questions."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from sqlite_utils import Database

from db.connection import writing


class QuestionKind(StrEnum):
    SINGLE = "single"
    MULTI = "multi"
    """Opens an interview of several rounds."""
    HELD_OUT = "held_out"
    """Asked of each checkpoint, to choose among them; never scored."""


@dataclass(frozen=True)
class Question:
    kind: QuestionKind
    topic: str
    text: str
    id: int = 0


def add(db: Database, character_id: int, questions: Iterable[Question], origin: str) -> None:
    """Add those that the bank does not have yet."""
    with writing(db):
        db.conn.executemany(
            "INSERT OR IGNORE INTO questions (character_id, kind, topic, text, origin)"
            " VALUES (?, ?, ?, ?, ?)",
            [(character_id, each.kind, each.topic, each.text, origin) for each in questions],
        )


def every(db: Database, character_id: int, kind: QuestionKind) -> list[Question]:
    rows = db.execute(
        "SELECT topic, text, id FROM questions WHERE character_id = ? AND kind = ? ORDER BY id",
        [character_id, kind],
    )
    return [Question(kind, *row) for row in rows]
