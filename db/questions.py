"""A character's bank of interview questions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from sqlite3 import Connection

from db.connection import insert, writing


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


def add(db: Connection, character_id: int, questions: Iterable[Question], origin: str) -> int:
    """Put in the bank those that are not in it, and count them."""
    with writing(db):
        return db.executemany(
            "INSERT INTO questions (character_id, kind, topic, text, origin) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET in_bank = 1, topic = excluded.topic WHERE NOT in_bank",
            [(character_id, each.kind, each.topic, each.text, origin) for each in questions],
        ).rowcount


def every(db: Connection, character_id: int, kind: QuestionKind | None = None) -> list[Question]:
    rows = db.execute(
        "SELECT kind, topic, text, id, origin FROM questions"
        " WHERE character_id = ? AND in_bank AND kind = coalesce(?, kind)"
        " ORDER BY coalesce(place, id)",
        [character_id, kind],
    )
    return [Question(QuestionKind(kind), Topic(topic), *rest) for kind, topic, *rest in rows]


def ever_in_bank(db: Connection, character_id: int) -> list[str]:
    """The texts of those in the bank, and of those taken out that no interview was asked."""
    rows = db.execute(
        "SELECT text FROM questions WHERE character_id = ?"
        " AND (in_bank OR id NOT IN (SELECT question_id FROM interviews))",
        [character_id],
    )
    return [text for (text,) in rows]


def id_of(db: Connection, character_id: int, question: Question) -> int:
    """For an interview to point at. A question that is new is stored, outside the bank."""
    key = {"character_id": character_id, "kind": question.kind, "text": question.text}
    rest = {"topic": question.topic, "origin": question.origin, "in_bank": False}
    return found_or_added(db, "questions", key, rest)


def replace(db: Connection, character_id: int, old_id: int, new: Question) -> None:
    """Put `new` in the place of a question, whose interviews keep its old wording."""
    with writing(db):
        set_in_bank(db, [old_id], False)
        db.execute(
            "UPDATE questions SET in_bank = 1, topic = ?,"
            " place = (SELECT coalesce(place, id) FROM questions WHERE id = ?) WHERE id = ?",
            [new.topic, old_id, id_of(db, character_id, new)],
        )


def set_in_bank(db: Connection, question_ids: Iterable[int], in_bank: bool) -> None:
    with writing(db):
        db.executemany(
            "UPDATE questions SET in_bank = ? WHERE id = ?",
            [(in_bank, each) for each in question_ids],
        )


def found_or_added(
    db: Connection, table: str, key: Mapping[str, object], rest: Mapping[str, object] | None = None
) -> int:
    """The id of the row that `key` picks out. If there is none, one is made with `rest`."""
    where = " AND ".join(f"{column} = :{column}" for column in key)
    found = db.execute(f"SELECT id FROM {table} WHERE {where}", dict(key)).fetchone()
    return int(found[0]) if found else insert(db, table, {**key, **(rest or {})})
