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


class Topic(StrEnum):
    PAST = "past"
    RELATIONSHIPS = "relationships"
    PREFERENCES = "preferences"
    WORLDVIEW = "worldview"
    OUT_OF_BOUNDS = "out-of-bounds"
    """A probe: the character cannot know the answer."""
    LOOK_ALIKE = "look-alike"
    """Shaped like a probe, but about something that the character knows."""
    OTHER = "other"


@dataclass(frozen=True)
class Question:
    kind: QuestionKind
    topic: Topic
    text: str
    id: int = 0
    origin: str = ""
    """The model or file it came from."""


def add(db: Database, character_id: int, questions: Iterable[Question], origin: str) -> int:
    """Put in the bank those that are not in it, and count them."""
    with writing(db):
        return db.conn.executemany(
            "INSERT INTO questions (character_id, kind, topic, text, origin) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET in_bank = 1, topic = excluded.topic WHERE NOT in_bank",
            [(character_id, each.kind, each.topic, each.text, origin) for each in questions],
        ).rowcount


def every(db: Database, character_id: int, kind: QuestionKind | None = None) -> list[Question]:
    rows = db.execute(
        "SELECT kind, topic, text, id, origin FROM questions"
        " WHERE character_id = ? AND in_bank AND kind = coalesce(?, kind)"
        " ORDER BY coalesce(place, id)",
        [character_id, kind],
    )
    return [Question(QuestionKind(kind), Topic(topic), *rest) for kind, topic, *rest in rows]
