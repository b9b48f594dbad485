"""Sources and their chunks."""

import json
from collections.abc import Sequence
from sqlite3 import Connection, Row
from typing import NamedTuple

from db.connection import insert, query, writing
from db.records import Chunk, Source, Status

_MOST_SCENE_LINES = 20


class SceneLine(NamedTuple):
    id: int
    status: Status
    location: str
    background: str


def add(
    db: Connection, character_id: int, *, title: str, origin: str, revision: str, licence: str
) -> Source:
    row = {"title": title, "origin": origin, "revision": revision, "licence": licence}
    return get(db, insert(db, "sources", {"character_id": character_id, **row}))


def get(db: Connection, source_id: int) -> Source:
    [row] = query(db, "SELECT * FROM sources WHERE id = ?", [source_id])
    return _source(row)


def every(db: Connection, character_id: int) -> list[Source]:
    rows = query(db, "SELECT * FROM sources WHERE character_id = ? ORDER BY id", [character_id])
    return [_source(row) for row in rows]


def add_chunk(
    db: Connection, source_id: int, headings: Sequence[str], text: str, excluded: bool = False
) -> int:
    row = {"source_id": source_id, "headings": json.dumps(headings), "text": text}
    return insert(db, "chunks", {**row, "excluded": excluded})


def chunks(db: Connection, character_id: int) -> list[Chunk]:
    """All of a character's chunks in reading order, the excluded ones too."""
    rows = query(
        db,
        "SELECT chunks.* FROM chunks JOIN sources ON sources.id = source_id"
        " WHERE character_id = ? ORDER BY chunks.id",
        [character_id],
    )
    return [_chunk(row) for row in rows]


def chunk(db: Connection, chunk_id: int) -> Chunk:
    [row] = query(db, "SELECT * FROM chunks WHERE id = ?", [chunk_id])
    return _chunk(row)


def set_excluded(db: Connection, chunk_ids: Sequence[int], excluded: bool) -> None:
    db.execute(
        "UPDATE chunks SET excluded = ? WHERE id IN (SELECT value FROM json_each(?))",
        [excluded, json.dumps(chunk_ids)],
    )


def replace_text(db: Connection, chunk_id: int, text: str) -> bool:
    """Give a chunk a new text and keep the old one. False if the chunk is gone."""
    with writing(db):
        db.execute(
            "INSERT INTO earlier_chunk_texts (chunk_id, text)"
            " SELECT id, text FROM chunks WHERE id = ? AND text != ?",
            [chunk_id, text],
        )
        return db.execute("UPDATE chunks SET text = ? WHERE id = ?", [text, chunk_id]).rowcount > 0


def earlier_texts(db: Connection, chunk_id: int) -> list[str]:
    """Oldest first."""
    rows = db.execute(
        "SELECT text FROM earlier_chunk_texts WHERE chunk_id = ? ORDER BY id", [chunk_id]
    )
    return [text for (text,) in rows]


def known_texts(db: Connection, character_id: int) -> dict[str, int]:
    """Every text that one of the character's chunks has or had, with the id of its source."""
    rows = db.execute(
        "SELECT texts.text, source_id FROM"
        " (SELECT id, text FROM chunks UNION ALL SELECT chunk_id, text FROM earlier_chunk_texts)"
        " AS texts JOIN chunks USING (id) JOIN sources ON sources.id = source_id"
        " WHERE character_id = ?",
        [character_id],
    )
    return dict(rows.fetchall())


def scene_counts(db: Connection, character_id: int) -> dict[tuple[int, Status], int]:
    """How many scenes there are, by chunk id and status."""
    rows = db.execute(
        "SELECT chunk_id, status, count(*) FROM scenes"
        " WHERE character_id = ? AND chunk_id IS NOT NULL GROUP BY chunk_id, status",
        [character_id],
    )
    return {(chunk_id, Status(status)): count for chunk_id, status, count in rows}


def scenes_of(db: Connection, chunk_id: int) -> list[SceneLine]:
    """The chunk's first few scenes, approved ones first."""
    rows = db.execute(
        "SELECT first.id, status, location, background FROM"
        " (SELECT * FROM scenes WHERE chunk_id = ? ORDER BY status, id LIMIT ?) AS first"
        " JOIN scripts ON scripts.id = script_id ORDER BY status, first.id",
        [chunk_id, _MOST_SCENE_LINES],
    )
    return [SceneLine(scene_id, Status(status), *setting) for scene_id, status, *setting in rows]


def _source(row: Row) -> Source:
    return Source(
        row["id"], row["character_id"], row["title"], row["origin"], row["revision"], row["licence"]
    )


def _chunk(row: Row) -> Chunk:
    headings = tuple(json.loads(row["headings"]))
    return Chunk(row["id"], row["source_id"], headings, row["text"], bool(row["excluded"]))
