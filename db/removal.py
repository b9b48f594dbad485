"""Deleting characters and sources, and counting what would go with them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from sqlite3 import Connection, OperationalError

from db.connection import writing

_OWN = "SELECT id FROM scripts WHERE scene_id IN (SELECT id FROM scenes WHERE character_id = ?)"


@dataclass(frozen=True)
class Belongings:
    sources: int
    scenes: int
    approved: int
    replies: int
    evaluations: int


@dataclass(frozen=True)
class SourceUse:
    chunks: int
    edited: int
    scenes: int


def belongings(db: Connection, character_id: int) -> Belongings:
    row = db.execute(
        """
        SELECT (SELECT count(*) FROM sources WHERE character_id = :id),
               (SELECT count(*) FROM scenes WHERE character_id = :id),
               (SELECT count(*) FROM scenes WHERE character_id = :id AND status = 'approved'),
               (SELECT count(*) FROM replies WHERE character_id = :id),
               (SELECT count(*) FROM evaluations WHERE character_id = :id)
        """,
        {"id": character_id},
    ).fetchone()
    return Belongings(*row)


def source_use(db: Connection, source_id: int) -> SourceUse:
    row = db.execute(
        """
        WITH own AS (SELECT id FROM chunks WHERE source_id = ?)
        SELECT (SELECT count(*) FROM own),
               (SELECT count(DISTINCT chunk_id) FROM earlier_chunk_texts WHERE chunk_id IN own),
               (SELECT count(*) FROM scenes WHERE chunk_id IN own)
        """,
        [source_id],
    ).fetchone()
    return SourceUse(*row)


@contextmanager
def reclaiming(db: Connection, character_id: int) -> Iterator[None]:
    """Goes around the transaction that deletes a character.

    If it has most of the scripts, the file is then rebuilt from the rest. That gives back the room,
    and is quicker than wiping each freed page, as some builds of SQLite would.
    """
    if not _has_most(db, character_id):
        yield
        return
    [(wipes,)] = db.execute("PRAGMA secure_delete")
    db.execute("PRAGMA secure_delete = OFF")
    try:
        yield
    finally:
        db.execute(f"PRAGMA secure_delete = {wipes}")
    with suppress(OperationalError):  # The character is gone, even if the disk has no room.
        db.execute("VACUUM")


def delete_character(db: Connection, character_id: int) -> None:
    """Every table cascades from this one."""
    with writing(db):
        _unindex(db, character_id)
        db.execute("DELETE FROM characters WHERE id = ?", [character_id])


def delete_source(db: Connection, source_id: int) -> None:
    db.execute("DELETE FROM sources WHERE id = ?", [source_id])


def _unindex(db: Connection, character_id: int) -> None:
    """The search index forgets a text only by reading it again, so keeping the rest may be less."""
    if _has_most(db, character_id):
        db.execute("INSERT INTO script_search (script_search) VALUES ('delete-all')")
        rows = f"SELECT NULL, * FROM script_texts WHERE id NOT IN ({_OWN})"
    else:
        rows = f"SELECT 'delete', * FROM script_texts WHERE id IN ({_OWN})"
    columns = "script_search, rowid, setting, speakers, lines"
    db.execute(f"INSERT INTO script_search ({columns}) {rows}", [character_id])


def _has_most(db: Connection, character_id: int) -> bool:
    [(has_most,)] = db.execute(
        f"SELECT 2 * count(*) > (SELECT count(*) FROM scripts) FROM ({_OWN})", [character_id]
    )
    return bool(has_most)
