"""A curator's blind choices between two answers."""

from dataclasses import dataclass
from enum import StrEnum
from sqlite3 import Connection

from db.evaluations import Evaluation


class Choice(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    TIE = "tie"


@dataclass(frozen=True)
class Preference:
    left_id: int
    right_id: int
    """The interviews, on the sides where they were shown."""
    choice: Choice


def add(db: Connection, preference: Preference) -> None:
    """If the pair was chosen between meanwhile, in another window, that choice stands."""
    db.execute(
        "INSERT OR IGNORE INTO preferences (left_id, right_id, choice)"
        " VALUES (:left_id, :right_id, :choice)",
        vars(preference),
    )


def remove(db: Connection, preference: Preference) -> None:
    db.execute(
        "DELETE FROM preferences WHERE left_id = :left_id AND right_id = :right_id",
        vars(preference),
    )


def every(db: Connection, evaluation: Evaluation) -> list[Preference]:
    """Those between two of the evaluation's interviews, oldest first."""
    rows = db.execute(
        "WITH held AS (SELECT interview_id FROM evaluation_interviews WHERE evaluation_id = ?)"
        " SELECT left_id, right_id, choice FROM preferences"
        " WHERE left_id IN held AND +right_id IN held ORDER BY id",
        [evaluation.id],
    )
    return [Preference(left, right, Choice(choice)) for left, right, choice in rows]
