"""Sources and their chunks."""

import json
from typing import Any

from sqlite_utils import Database

from db.records import Chunk


def chunks(db: Database, character_id: int) -> list[Chunk]:
    """All of a character's chunks in reading order, the excluded ones too."""
    rows = db.query(
        "SELECT chunks.* FROM chunks JOIN sources ON sources.id = source_id"
        " WHERE character_id = ? ORDER BY chunks.id",
        [character_id],
    )
    return [_chunk(row) for row in rows]


def chunk(db: Database, chunk_id: int) -> Chunk:
    return _chunk(db.table("chunks").get(chunk_id))


def _chunk(row: dict[str, Any]) -> Chunk:
    headings = tuple(json.loads(row["headings"]))
    return Chunk(row["id"], row["source_id"], headings, row["text"], bool(row["excluded"]))
