"""Outlines: the plans that scripts are written from."""

from collections import Counter
from collections.abc import Iterable
from sqlite3 import Connection, Row

from db.connection import insert, query
from db.records import Kind, Outline, Status


def add(db: Connection, character_id: int, outline: Outline, reply_id: int | None = None) -> int:
    row = {**vars(outline), "character_id": character_id, "reply_id": reply_id}
    return insert(db, "outlines", row)


def get(db: Connection, outline_id: int) -> Outline:
    [outline] = _outlines(query(db, "SELECT * FROM outlines WHERE id = ?", [outline_id]))
    return outline


def every(db: Connection, character_id: int) -> list[Outline]:
    return _outlines(
        query(db, "SELECT * FROM outlines WHERE character_id = ? ORDER BY id", [character_id])
    )


def unwritten(db: Connection, character_id: int) -> list[Outline]:
    """Those that no scene was written from."""
    return _outlines(
        query(
            db,
            "SELECT * FROM outlines WHERE character_id = ?"
            " AND NOT EXISTS (SELECT 1 FROM scenes WHERE outline_id = outlines.id) ORDER BY id",
            [character_id],
        )
    )


def scenes_by_chunk(db: Connection, character_id: int) -> Counter[int | None]:
    """How many pending or approved scenes each chunk has, recall scenes aside."""
    rows = db.execute(
        "SELECT chunk_id, count(*) FROM scenes WHERE character_id = ? AND status != ?"
        " AND kind != ? GROUP BY chunk_id",
        [character_id, Status.REJECTED, Kind.RECALL],
    )
    return Counter(dict(rows.fetchall()))


def chunk_if_kept(db: Connection, chunk_id: int) -> int | None:
    """`chunk_id`, unless its source has been removed since the outlines were asked for."""
    kept = db.execute("SELECT 1 FROM chunks WHERE id = ?", [chunk_id]).fetchone()
    return chunk_id if kept else None


def _outlines(rows: Iterable[Row]) -> list[Outline]:
    return [
        Outline(
            *(r["type"], r["location"], r["background"], Kind(r["kind"])),
            *(r["chunk_id"], r["id"], r["plan"]),
        )
        for r in rows
    ]
