"""Runs: which folder each is in, and which scripts it was given."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from sqlite3 import Connection

from db.connection import insert, writing


@dataclass(frozen=True)
class RunRow:
    id: int
    folder: str
    job_id: int | None
    chosen_step: int | None


@dataclass(frozen=True)
class Changes:
    """How the approved scenes now differ from those a run was given."""

    added: int
    edited: int
    withdrawn: int

    def __str__(self) -> str:
        return ", ".join(f"{count:,} {change}" for change, count in vars(self).items() if count)


def add(db: Connection, character_id: int, folder: str, script_ids: Iterable[int]) -> int:
    with writing(db):
        run_id = insert(db, "runs", {"character_id": character_id, "folder": folder})
        db.executemany(
            "INSERT INTO run_scripts VALUES (?, ?)", [(run_id, each) for each in script_ids]
        )
    return run_id


def every(db: Connection, character_id: int) -> list[RunRow]:
    rows = db.execute(
        "SELECT id, folder, job_id, chosen_step FROM runs WHERE character_id = ? ORDER BY id",
        [character_id],
    )
    return [RunRow(*row) for row in rows]


def set_folder(db: Connection, run_id: int, folder: str) -> None:
    db.execute("UPDATE runs SET folder = ? WHERE id = ?", [folder, run_id])


def set_job(db: Connection, run_id: int, job_id: int) -> None:
    db.execute("UPDATE runs SET job_id = ? WHERE id = ?", [job_id, run_id])


def choose(db: Connection, character_id: int, run_id: int | None, step: int | None) -> None:
    """Mark one checkpoint as the character's; with None, no longer any."""
    with writing(db):
        db.execute("UPDATE runs SET chosen_step = NULL WHERE character_id = ?", [character_id])
        db.execute("UPDATE runs SET chosen_step = ? WHERE id = ?", [step, run_id])


def remove(db: Connection, run_id: int) -> None:
    db.execute("DELETE FROM runs WHERE id = ?", [run_id])


def changes(db: Connection, character_id: int, run_id: int, withheld: Iterable[int]) -> Changes:
    """The scripts `withheld` from the run are not news to it."""
    row = db.execute(
        """
        SELECT total(status = 'approved' AND given.id IS NULL),
               total(status = 'approved' AND given.id != script_id),
               total(status != 'approved' AND given.id IS NOT NULL)
        FROM scenes LEFT JOIN (
            SELECT id, scene_id FROM run_scripts JOIN scripts ON id = script_id WHERE run_id = ?
        ) AS given ON scene_id = scenes.id
        WHERE character_id = ? AND script_id NOT IN (SELECT value FROM json_each(?))
        """,
        [run_id, character_id, json.dumps(list(withheld))],
    ).fetchone()
    return Changes(*map(int, row))


def script_saying(db: Connection, character_id: int, fingerprint: str) -> tuple[int, int] | None:
    """The character's scene that says, or once said, these words, and its script that does."""
    row = db.execute(
        "SELECT scene_id, scripts.id FROM scripts CROSS JOIN scenes ON scenes.id = scene_id"
        " WHERE fingerprint = ? AND character_id = ? ORDER BY scripts.id DESC",
        [fingerprint, character_id],
    ).fetchone()
    return (row[0], row[1]) if row else None
