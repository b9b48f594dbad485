"""What earlier evaluations and runs have done, for a new evaluation to go by."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from db.evaluations import ON_SOURCES, Dimension
from db.records import Purpose, Turn
from db.scenes import decode_turns

# A verdict with neither a score nor a reply was never given. One that the judge gave on other
# sources stands while every passage that it read is among the :passages of today's.
_STANDS = """
    coalesce(score, reply_id) NOT NULL AND (judge = :judge OR (
        :passages NOT NULL AND instr(judge || :on, :title || :on) = 1 AND NOT EXISTS (
            SELECT 1 FROM json_each(evidence)
            WHERE json_extract(value, '$.text') NOT IN (SELECT value FROM json_each(:passages))
        )
    ))
"""


@dataclass(frozen=True)
class InterviewKey:
    """All that makes one interview differ from another."""

    contender: str
    speaker: str
    kind: str
    question: str
    interviewer: str
    rounds: int


@dataclass(frozen=True)
class Done:
    answers: int = 0
    judged: frozenset[Dimension] = frozenset()


def done(
    db: Connection, character_id: int, judge: str, passages: Sequence[str] | None
) -> dict[InterviewKey, Done]:
    """With `passages`, the verdicts that `carry_over` would take count too."""
    rows = db.execute(
        f"""
        SELECT name, speaker, kind, text, interviewer, rounds, json_array_length(exchanges), (
            SELECT json_group_array(dimension) FROM verdicts
            WHERE interview_id = interviews.id AND {_STANDS}
        ) FROM contenders
        JOIN interviews ON contenders.id = contender_id
        JOIN questions ON questions.id = question_id
        WHERE contenders.character_id = :id
        """,
        _standing(judge, passages) | {"id": character_id},
    )
    return {
        InterviewKey(*key): Done(answers, frozenset(map(Dimension, json.loads(judged))))
        for *key, answers, judged in rows
    }


def carry_over(db: Connection, evaluation_id: int, judge: str, passages: Sequence[str]) -> None:
    """Give an evaluation the judge's earlier verdicts whose evidence has not changed."""
    db.execute(
        f"""
        INSERT OR IGNORE INTO verdicts
            (interview_id, judge, dimension, score, reasoning, evidence, turns, reply_id)
        SELECT interview_id, :judge, dimension, score, reasoning, evidence, turns, reply_id
        FROM evaluation_interviews JOIN verdicts USING (interview_id)
        WHERE evaluation_id = :id AND judge != :judge AND {_STANDS} ORDER BY reply_id DESC
        """,
        _standing(judge, passages) | {"id": evaluation_id},
    )


def judged(db: Connection, evaluation_id: int, judge: str) -> set[tuple[int, Dimension]]:
    """The interviews and dimensions that count in `done`."""
    rows = db.execute(
        "SELECT interview_id, dimension FROM evaluation_interviews JOIN verdicts"
        " USING (interview_id) WHERE evaluation_id = ? AND judge = ?"
        " AND coalesce(score, reply_id) NOT NULL",
        [evaluation_id, judge],
    )
    return {(interview, Dimension(dimension)) for interview, dimension in rows}


def follow_up(db: Connection, character_id: int, interview_id: int, prompt: str) -> str | None:
    """The interviewer's reply to this prompt, if a job ended before it could be answered."""
    row = db.execute(
        "SELECT text FROM replies WHERE character_id = ? AND purpose = ? AND subject_id = ?"
        " AND outcome = 'used' AND prompt = ?",
        [character_id, Purpose.QUESTION, interview_id, prompt],
    ).fetchone()
    return str(row[0]) if row else None


def writers(db: Connection, run_id: int) -> tuple[str, ...]:
    """The models and files that a run's scenes came from."""
    rows = db.execute(
        "SELECT DISTINCT origin FROM run_scripts"
        " JOIN scripts ON scripts.id = run_scripts.script_id"
        " JOIN scenes ON scenes.id = scripts.scene_id WHERE run_id = ? ORDER BY origin",
        [run_id],
    )
    return tuple(origin for (origin,) in rows)


def turns_trained_on(db: Connection, run_id: int) -> list[Turn]:
    rows = db.execute(
        "SELECT turns FROM run_scripts JOIN scripts ON id = script_id WHERE run_id = ?", [run_id]
    )
    return [turn for (turns,) in rows for turn in decode_turns(turns)]


def _standing(judge: str, passages: Sequence[str] | None) -> dict[str, object]:
    listed = None if passages is None else json.dumps(passages)
    title = judge.partition(ON_SOURCES)[0]
    return {"judge": judge, "title": title, "on": ON_SOURCES, "passages": listed}
