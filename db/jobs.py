"""Jobs: long work that a detached worker carries out."""

import json
from dataclasses import dataclass
from enum import StrEnum
from sqlite3 import Connection, Row
from typing import Any

from db.connection import insert, query


class JobKind(StrEnum):
    GENERATE = "generate"
    REWRITE = "rewrite"
    TRAIN = "train"
    QUESTIONS = "questions"
    EVALUATE = "evaluate"
    EXPORT = "export"


class JobState(StrEnum):
    RUNNING = "running"
    DONE = "done"
    STOPPED = "stopped"
    FAILED = "failed"
    DEAD = "dead"
    """The worker vanished without saying how it ended."""


@dataclass(frozen=True)
class Job:
    id: int
    character_id: int
    kind: JobKind
    params: dict[str, Any]
    state: JobState
    done: int
    total: int
    message: str
    """What the job is doing, or how it ended."""
    spent: float
    stop_requested: bool


def add(db: Connection, character_id: int, kind: JobKind, params: dict[str, Any]) -> int:
    row = {"character_id": character_id, "kind": kind, "params": json.dumps(params)}
    return insert(db, "jobs", {**row, "state": JobState.RUNNING})


def get(db: Connection, job_id: int) -> Job | None:
    rows = query(db, "SELECT * FROM jobs WHERE id = ?", [job_id])
    return _job(rows[0]) if rows else None


def every(db: Connection, state: JobState | None = None) -> list[Job]:
    rows = query(db, "SELECT * FROM jobs WHERE state = coalesce(?, state) ORDER BY id", [state])
    return [_job(row) for row in rows]


def set_progress(db: Connection, job_id: int, done: int, total: int, message: str) -> None:
    db.execute(
        "UPDATE jobs SET done = ?, total = ?, message = ? WHERE id = ?",
        [done, total, message, job_id],
    )


def set_spent(db: Connection, job_id: int, dollars: float) -> None:
    db.execute("UPDATE jobs SET spent = ? WHERE id = ?", [dollars, job_id])


def set_state(db: Connection, job_id: int, state: JobState, message: str) -> None:
    db.execute(
        "UPDATE jobs SET state = ?, message = ?, stop_requested = 0 WHERE id = ?",
        [state, message, job_id],
    )


def request_stop(db: Connection, job_id: int) -> None:
    db.execute("UPDATE jobs SET stop_requested = 1 WHERE id = ?", [job_id])


def _job(row: Row) -> Job:
    return Job(
        id=row["id"],
        character_id=row["character_id"],
        kind=JobKind(row["kind"]),
        params=json.loads(row["params"]),
        state=JobState(row["state"]),
        done=row["done"],
        total=row["total"],
        message=row["message"],
        spent=row["spent"],
        stop_requested=bool(row["stop_requested"]),
    )
