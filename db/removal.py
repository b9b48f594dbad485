"""Deleting characters and sources, and counting what would go with them."""

from dataclasses import dataclass
from sqlite3 import Connection

from db.connection import writing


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


def delete_character(db: Connection, character_id: int) -> None:
    """Every table cascades from this one."""
    with writing(db):
        _unindex(db, character_id)
        db.execute("DELETE FROM characters WHERE id = ?", [character_id])


def delete_source(db: Connection, source_id: int) -> None:
    db.execute("DELETE FROM sources WHERE id = ?", [source_id])


def _unindex(db: Connection, character_id: int) -> None:
    """The search index forgets a text only by reading it again, so keeping the rest may be less."""
    scenes = "SELECT id FROM scenes WHERE character_id = ?"
    own = f"SELECT id FROM scripts WHERE scene_id IN ({scenes})"
    [(is_most,)] = db.execute(
        f"SELECT 2 * count(*) > (SELECT count(*) FROM scripts) FROM ({own})", [character_id]
    )
    if is_most:
        db.execute("INSERT INTO script_search (script_search) VALUES ('delete-all')")
        rows = f"SELECT NULL, * FROM script_texts WHERE id NOT IN ({own})"
    else:
        rows = f"SELECT 'delete', * FROM script_texts WHERE id IN ({own})"
    columns = "script_search, rowid, setting, speakers, lines"
    db.execute(f"INSERT INTO script_search ({columns}) {rows}", [character_id])
