"""A character's evaluations, with what a list shows of each."""

import json
from dataclasses import dataclass
from sqlite3 import Connection

from db.evaluations import Evaluation


@dataclass(frozen=True)
class Entry:
    evaluation: Evaluation
    contenders: tuple[str, ...]
    questions: int


def every(db: Connection, character_id: int) -> list[Entry]:
    """Newest first."""
    rows = db.execute(
        """
        SELECT evaluations.id, judge, built_in, evaluations.created_at,
               json_group_array(DISTINCT name), count(DISTINCT question_id)
        FROM evaluations
        JOIN evaluation_interviews ON evaluation_id = evaluations.id
        JOIN interviews ON interviews.id = interview_id
        JOIN contenders ON contenders.id = contender_id
        WHERE evaluations.character_id = ? GROUP BY evaluations.id ORDER BY evaluations.id DESC
        """,
        [character_id],
    )
    return [
        Entry(Evaluation(number, judge, bool(built_in), when), tuple(json.loads(names)), questions)
        for number, judge, built_in, when, names, questions in rows
    ]
