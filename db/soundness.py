"""Telling whether a database is damaged.

SQLite's own check covers its pages and indexes. Most of the file is text inside rows, and the
search index, where it would let damage pass.
"""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from db.connection import BUSY_TIMEOUT_SECONDS, Garbled, pending_migrations
from db.evaluations import (
    Dimension,
    decode_evidence,
    decode_exchanges,
    decode_marks,
    decode_measures,
)
from db.jobs import JobKind, JobState
from db.preferences import Choice
from db.questions import QuestionKind
from db.records import Kind, Status
from db.scenes import decode_turns

Readers = Mapping[str, Callable[[Any], object]]

_STATE: Readers = {"kind": Kind, "status": Status, "dismissed": json.loads}
# The columns whose text has a form, each with what reads it.
_READERS: dict[str, Readers] = {
    "characters": {"aliases": json.loads},
    "chunks": {"headings": json.loads},
    "jobs": {"kind": JobKind, "state": JobState, "params": json.loads},
    "outlines": {"kind": Kind, "plan": lambda plan: plan and json.loads(plan)},
    "scenes": _STATE,
    "revisions": _STATE,
    "scripts": {"turns": decode_turns},
    "proposals": {"turns": decode_turns},
    "conversations": {"sampling": json.loads},
    "exchanges": {"memories": json.loads},
    "questions": {"kind": QuestionKind},
    "preferences": {"choice": Choice},
    "contenders": {"speaker": json.loads, "writers": json.loads},
    "interviews": {"exchanges": decode_exchanges, "measures": decode_measures},
    "verdicts": {"dimension": Dimension, "evidence": decode_evidence, "turns": decode_marks},
}
_TABLES_WITH_TEXT = """
    SELECT name FROM pragma_table_list AS tables
    WHERE type = 'table' AND 'TEXT' IN (SELECT type FROM pragma_table_info(tables.name))
"""


def is_damaged(path: Path) -> bool:
    """Reads all of it, and changes nothing. Raises `NewerDatabase` for one that it cannot judge."""
    with closing(sqlite3.connect(path, timeout=BUSY_TIMEOUT_SECONDS)) as db:
        try:
            pending_migrations(db)
            if db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                return True
            for (table,) in db.execute(_TABLES_WITH_TEXT).fetchall():
                for _ in checked_rows(db, table):
                    pass
            _check_search_index(db)
        except sqlite3.DatabaseError as error:
            raise_unless_damage(error)
            return True
    return False


def checked_rows(
    db: sqlite3.Connection, table: str, rowid: int | None = None
) -> Iterator[tuple[object, ...]]:
    """All of the table's, or one. Raises on coming to a row that the studio could not read."""
    which = "NOT INDEXED" if rowid is None else f"WHERE rowid = {rowid:d}"
    rows = db.execute(f'SELECT * FROM "{table}" {which}')
    known = _READERS.get(table, {})
    readers = [(at, known[name]) for at, (name, *_) in enumerate(rows.description) if name in known]
    for row in rows:
        try:
            for at, read in readers:
                read(row[at])
        except (ValueError, TypeError) as error:
            raise Garbled(error) from error
        yield row


def raise_unless_damage(error: sqlite3.DatabaseError) -> None:
    """No repair would cure a lock, or a disk that is full or failing."""
    others = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY")
    if getattr(error, "sqlite_errorname", "").startswith(others):
        raise error


def _check_search_index(db: sqlite3.Connection) -> None:
    if not db.execute("SELECT 1 FROM pragma_table_list('script_search')").fetchall():
        return  # The workspace has yet to be migrated.
    try:
        db.execute("INSERT INTO script_search (script_search) VALUES ('integrity-check')")
    except sqlite3.OperationalError as error:
        # The check writes nothing, but SQLite will not run it on a file that is read-only.
        if not error.sqlite_errorname.startswith("SQLITE_READONLY"):
            raise
