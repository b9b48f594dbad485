"""Contenders, their interviews, and the verdicts on them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from sqlite3 import Connection, Row

from db.connection import insert, query, writing
from db.decoding import decoder
from db.questions import Question, QuestionKind, Topic, found_or_added
from db.records import Exchange

ON_SOURCES = " on sources "
"""In a judge's name, before the fingerprint of the sources that its verdicts rest on."""


class Dimension(StrEnum):
    MEMORIZATION = "memorization"
    VALUES = "values"
    PERSONALITY = "personality"
    HALLUCINATION = "hallucination"
    STABILITY = "stability"


def dimensions_for(rounds: int) -> list[Dimension]:
    """Stability needs more than one answer to show."""
    return [each for each in Dimension if rounds > 1 or each is not Dimension.STABILITY]


@dataclass(frozen=True)
class Evaluation:
    id: int
    judge: str
    """The name under which its verdicts are stored and reused."""
    built_in: bool = False
    """Whether the judge is the built-in one, whose scale is not the paper's."""
    created_at: str = ""

    @property
    def judge_title(self) -> str:
        return self.judge.partition(ON_SOURCES)[0]


@dataclass(frozen=True)
class Entrant:
    """A contender as the scores remember it, whatever becomes of its checkpoint."""

    name: str
    speaker: str
    """JSON that says all that shapes its answers, or which transcripts they were read from."""
    used_memory: bool = False
    writers: tuple[str, ...] = ()
    """The models, by title, and the files that its training scenes came from."""


@dataclass(frozen=True)
class Interview:
    id: int
    contender: str
    """Its name, which no other in the evaluation has."""
    speaker: str
    """As in `Entrant`."""
    question: Question
    rounds: int
    exchanges: tuple[Exchange, ...]
    measures: tuple[Mapping[str, float], ...] = field(default=(), hash=False)
    """For each exchange, the side measures that apply to it; empty until they are taken."""

    @property
    def is_complete(self) -> bool:
        return len(self.exchanges) >= self.rounds

    @property
    def dimensions(self) -> list[Dimension]:
        return dimensions_for(self.rounds)


@dataclass(frozen=True)
class Evidence:
    """A chunk or a sentence of the sources, as the judge saw it."""

    text: str
    chunk_id: int | None = None


@dataclass(frozen=True)
class Verdict:
    interview_id: int
    dimension: Dimension
    score: float | None
    """None when the judge's reply held no readable score."""
    reasoning: str
    evidence: tuple[Evidence, ...] = ()
    turns: tuple[float, ...] = ()
    """A mark for each exchange, where the judge gave them."""


decode_exchanges = decoder(tuple[Exchange, ...])
# An interview's verdicts come together, and mostly cite the same.
decode_evidence = lru_cache(len(Dimension))(decoder(tuple[Evidence, ...]))
decode_marks = decoder(tuple[float, ...])
decode_measures = decoder(tuple[dict[str, float], ...])


def contender_id(db: Connection, character_id: int, entrant: Entrant) -> int:
    key = {"character_id": character_id, "name": entrant.name, "speaker": entrant.speaker}
    about = {"used_memory": entrant.used_memory, "writers": _encoded(entrant.writers)}
    return found_or_added(db, "contenders", key, about)


def interview_id(
    db: Connection, contender: int, question: int, interviewer: str, rounds: int
) -> int:
    """The same interview is held once, and serves every evaluation that calls for it."""
    key = {"contender_id": contender, "question_id": question}
    return found_or_added(db, "interviews", key | {"interviewer": interviewer, "rounds": rounds})


def add(
    db: Connection,
    character_id: int,
    judge: str,
    interview_ids: Iterable[int],
    built_in: bool = False,
) -> Evaluation:
    with writing(db):
        row = {"character_id": character_id, "judge": judge, "built_in": built_in}
        evaluation_id = insert(db, "evaluations", row)
        db.executemany(
            "INSERT OR IGNORE INTO evaluation_interviews VALUES (?, ?)",
            [(evaluation_id, each) for each in interview_ids],
        )
    return Evaluation(evaluation_id, judge, built_in)


def latest(db: Connection, character_id: int) -> Evaluation | None:
    """The newest with a verdict or a failed judge, so that a false start hides no scores."""
    row = db.execute(
        """
        SELECT id, judge, built_in, created_at FROM evaluations WHERE character_id = ? AND (
            EXISTS (
                SELECT 1 FROM evaluation_interviews JOIN verdicts USING (interview_id)
                WHERE evaluation_id = evaluations.id AND verdicts.judge = evaluations.judge
            ) OR (SELECT max(passed) FROM control_outcomes WHERE evaluation_id = evaluations.id) = 0
        ) ORDER BY id DESC LIMIT 1
        """,
        [character_id],
    ).fetchone()
    return Evaluation(row[0], row[1], bool(row[2]), row[3]) if row else None


def entrants(db: Connection, evaluation: Evaluation) -> list[Entrant]:
    rows = db.execute(
        "SELECT name, speaker, used_memory, writers FROM evaluation_interviews"
        " JOIN interviews ON interviews.id = interview_id"
        " JOIN contenders ON contenders.id = contender_id"
        " WHERE evaluation_id = ? GROUP BY contender_id ORDER BY min(evaluation_interviews.rowid)",
        [evaluation.id],
    )
    return [Entrant(row[0], row[1], bool(row[2]), tuple(json.loads(row[3]))) for row in rows]


def interviews(db: Connection, evaluation: Evaluation) -> list[Interview]:
    rows = query(
        db,
        "SELECT interviews.*, name, speaker, kind, topic, text FROM evaluation_interviews"
        " JOIN interviews ON interviews.id = interview_id"
        " JOIN contenders ON contenders.id = contender_id"
        " JOIN questions ON questions.id = question_id"
        " WHERE evaluation_id = ? ORDER BY evaluation_interviews.rowid",
        [evaluation.id],
    )
    return [_interview(row) for row in rows]


def set_exchanges(db: Connection, interview: int, exchanges: Sequence[Exchange]) -> None:
    encoded = _encoded([vars(exchange) for exchange in exchanges])
    db.execute("UPDATE interviews SET exchanges = ? WHERE id = ?", [encoded, interview])


def set_measures(db: Connection, interview: int, measures: Sequence[Mapping[str, float]]) -> None:
    db.execute("UPDATE interviews SET measures = ? WHERE id = ?", [_encoded(measures), interview])


def set_verdict(db: Connection, judge: str, verdict: Verdict, reply_id: int | None = None) -> None:
    evidence = _encoded([vars(each) for each in verdict.evidence])
    db.execute(
        "REPLACE INTO verdicts"
        " (interview_id, judge, dimension, score, reasoning, evidence, turns, reply_id) VALUES"
        " (:interview_id, :judge, :dimension, :score, :reasoning, :evidence, :turns, :reply_id)",
        vars(verdict)
        | {"evidence": evidence, "turns": _encoded(verdict.turns)}
        | {"judge": judge, "reply_id": reply_id},
    )


def verdicts(db: Connection, evaluation: Evaluation) -> list[Verdict]:
    """None on a dimension whose controls the judge failed, though it gave some before."""
    rows = db.execute(
        "SELECT interview_id, dimension, score, reasoning, CAST(evidence AS BLOB), turns"
        " FROM evaluation_interviews JOIN verdicts USING (interview_id)"
        " WHERE evaluation_id = :id AND judge = :judge AND dimension NOT IN"
        " (SELECT dimension FROM control_outcomes WHERE evaluation_id = :id AND NOT passed)",
        {"id": evaluation.id, "judge": evaluation.judge},
    )
    return [
        Verdict(
            interview,
            Dimension(dimension),
            score,
            reasoning,
            decode_evidence(evidence),
            decode_marks(turns),
        )
        for interview, dimension, score, reasoning, evidence, turns in rows
    ]


def _interview(row: Row) -> Interview:
    return Interview(
        row["id"],
        row["name"],
        row["speaker"],
        Question(QuestionKind(row["kind"]), Topic(row["topic"]), row["text"], row["question_id"]),
        row["rounds"],
        decode_exchanges(row["exchanges"]),
        decode_measures(row["measures"]),
    )


def _encoded(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
