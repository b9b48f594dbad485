"""Contenders, their interviews, and the verdicts on them."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from sqlite_utils import Database

from db.connection import insert, writing
from db.questions import Question, QuestionKind
from db.records import Exchange


class Dimension(StrEnum):
    MEMORIZATION = "memorization"
    VALUES = "values"
    PERSONALITY = "personality"
    HALLUCINATION = "hallucination"
    STABILITY = "stability"


@dataclass(frozen=True)
class Evaluation:
    id: int
    judge: str


@dataclass(frozen=True)
class Interview:
    id: int
    contender: str
    speaker: str
    """What defines the contender: see the `contenders` table."""
    question: Question
    rounds: int
    exchanges: tuple[Exchange, ...]

    @property
    def is_complete(self) -> bool:
        return len(self.exchanges) >= self.rounds

    @property
    def dimensions(self) -> list[Dimension]:
        """Stability needs more than one answer to show."""
        several = self.question.kind is QuestionKind.MULTI
        return [each for each in Dimension if several or each is not Dimension.STABILITY]


@dataclass(frozen=True)
class Verdict:
    interview_id: int
    dimension: Dimension
    score: float | None
    """None when the judge's reply held no readable score."""
    reasoning: str


def contender_id(db: Database, character_id: int, name: str, speaker: str) -> int:
    row = {"character_id": character_id, "name": name, "speaker": speaker}
    return _found_or_added(db, "contenders", row)


def interview_id(db: Database, contender: int, question: int, interviewer: str, rounds: int) -> int:
    """The same interview is held once, and serves every evaluation that calls for it."""
    row = {"contender_id": contender, "question_id": question}
    return _found_or_added(db, "interviews", {**row, "interviewer": interviewer, "rounds": rounds})


def add(db: Database, character_id: int, judge: str, interview_ids: Iterable[int]) -> Evaluation:
    with writing(db):
        evaluation_id = insert(db, "evaluations", {"character_id": character_id, "judge": judge})
        db.conn.executemany(
            "INSERT OR IGNORE INTO evaluation_interviews VALUES (?, ?)",
            [(evaluation_id, each) for each in interview_ids],
        )
    return Evaluation(evaluation_id, judge)


def latest(db: Database, character_id: int) -> Evaluation | None:
    """The newest that has a verdict, so that one which failed to start hides no scores."""
    row = db.execute(
        "SELECT id, judge FROM evaluations WHERE character_id = ? AND EXISTS ("
        " SELECT 1 FROM evaluation_interviews JOIN verdicts USING (interview_id)"
        " WHERE evaluation_id = evaluations.id AND verdicts.judge = evaluations.judge"
        ") ORDER BY id DESC LIMIT 1",
        [character_id],
    ).fetchone()
    return Evaluation(*row) if row else None


def interviews(db: Database, evaluation: Evaluation) -> list[Interview]:
    rows = db.query(
        "SELECT interviews.*, name, speaker, kind, topic, text FROM evaluation_interviews"
        " JOIN interviews ON interviews.id = interview_id"
        " JOIN contenders ON contenders.id = contender_id"
        " JOIN questions ON questions.id = question_id"
        " WHERE evaluation_id = ? ORDER BY evaluation_interviews.rowid",
        [evaluation.id],
    )
    return [
        Interview(
            row["id"],
            row["name"],
            row["speaker"],
            Question(QuestionKind(row["kind"]), row["topic"], row["text"], row["question_id"]),
            row["rounds"],
            tuple(Exchange(**exchange) for exchange in json.loads(row["exchanges"])),
        )
        for row in rows
    ]


def set_exchanges(db: Database, interview: int, exchanges: Sequence[Exchange]) -> None:
    encoded = json.dumps([vars(exchange) for exchange in exchanges], ensure_ascii=False)
    db.execute("UPDATE interviews SET exchanges = ? WHERE id = ?", [encoded, interview])


def set_verdict(db: Database, judge: str, verdict: Verdict, reply_id: int) -> None:
    db.execute(
        "REPLACE INTO verdicts (interview_id, judge, dimension, score, reasoning, reply_id)"
        " VALUES (:interview_id, :judge, :dimension, :score, :reasoning, :reply_id)",
        {**vars(verdict), "judge": judge, "reply_id": reply_id},
    )


def verdicts(db: Database, evaluation: Evaluation) -> list[Verdict]:
    rows = db.execute(
        "SELECT interview_id, dimension, score, reasoning FROM evaluation_interviews"
        " JOIN verdicts USING (interview_id) WHERE evaluation_id = ? AND judge = ?",
        [evaluation.id, evaluation.judge],
    )
    return [Verdict(row[0], Dimension(row[1]), row[2], row[3]) for row in rows]


def _found_or_added(db: Database, table: str, row: dict[str, object]) -> int:
    where = " AND ".join(f"{column} = :{column}" for column in row)
    found = db.execute(f"SELECT id FROM {table} WHERE {where}", row).fetchone()
    return int(found[0]) if found else insert(db, table, row)
