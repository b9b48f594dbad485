"""What earlier evaluations and runs have done, for a new evaluation to go by."""

import json
from dataclasses import dataclass

from sqlite_utils import Database

from db.evaluations import Dimension
from db.records import Purpose, Turn
from db.scenes import decode_turns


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


def done(db: Database, character_id: int, judge: str) -> dict[InterviewKey, Done]:
    """A verdict with neither a score nor a reply was never given, so it does not count."""
    rows = db.execute(
        """
        SELECT name, speaker, kind, text, interviewer, rounds, json_array_length(exchanges), (
            SELECT json_group_array(dimension) FROM verdicts
            WHERE interview_id = interviews.id AND judge = ? AND coalesce(score, reply_id) NOT NULL
        ) FROM contenders
        JOIN interviews ON contenders.id = contender_id
        JOIN questions ON questions.id = question_id
        WHERE contenders.character_id = ?
        """,
        [judge, character_id],
    )
    return {
        InterviewKey(*key): Done(answers, frozenset(map(Dimension, json.loads(judged))))
        for *key, answers, judged in rows
    }


def judged(db: Database, evaluation_id: int, judge: str) -> set[tuple[int, Dimension]]:
    """The interviews and dimensions that count in `done`."""
    rows = db.execute(
        "SELECT interview_id, dimension FROM evaluation_interviews JOIN verdicts"
        " USING (interview_id) WHERE evaluation_id = ? AND judge = ?"
        " AND coalesce(score, reply_id) NOT NULL",
        [evaluation_id, judge],
    )
    return {(interview, Dimension(dimension)) for interview, dimension in rows}


def follow_up(db: Database, character_id: int, interview_id: int, prompt: str) -> str | None:
    """The interviewer's reply to this prompt, if a job ended before it could be answered."""
    row = db.execute(
        "SELECT text FROM replies WHERE character_id = ? AND purpose = ? AND subject_id = ?"
        " AND outcome = 'used' AND prompt = ?",
        [character_id, Purpose.QUESTION, interview_id, prompt],
    ).fetchone()
    return str(row[0]) if row else None


def writers(db: Database, run_id: int) -> tuple[str, ...]:
    """The models and files that a run's scenes came from."""
    rows = db.execute(
        "SELECT DISTINCT origin FROM run_scripts"
        " JOIN scripts ON scripts.id = run_scripts.script_id"
        " JOIN scenes ON scenes.id = scripts.scene_id WHERE run_id = ? ORDER BY origin",
        [run_id],
    )
    return tuple(origin for (origin,) in rows)


def turns_trained_on(db: Database, run_id: int) -> list[Turn]:
    rows = db.execute(
        "SELECT turns FROM run_scripts JOIN scripts ON id = script_id WHERE run_id = ?", [run_id]
    )
    return [turn for (turns,) in rows for turn in decode_turns(turns)]
