"""Counts over a character's scenes."""

from collections import Counter
from dataclasses import dataclass
from sqlite3 import Connection

from db.records import Kind, Status


@dataclass(frozen=True)
class Size:
    scenes: int
    words: int
    turns: int


def progress(db: Connection, character_id: int) -> Counter[tuple[Kind, Status, bool]]:
    """How many scenes there are, by kind, status and whether they are flagged."""
    rows = db.execute(
        "SELECT kind, status, flagged, count(*) FROM scenes WHERE character_id = ?"
        " GROUP BY kind, status, flagged",
        [character_id],
    )
    return Counter({(Kind(k), Status(s), bool(flagged)): n for k, s, flagged, n in rows})


def size(db: Connection, character_id: int, status: Status | None = None) -> Size:
    row = db.execute(
        "SELECT count(*), coalesce(sum(word_count), 0), coalesce(sum(turn_count), 0) FROM scenes"
        " JOIN scripts INDEXED BY scripts_by_scene"
        " ON scene_id = scenes.id AND scripts.id = script_id"
        " WHERE character_id = ? AND status = coalesce(?, status)",
        [character_id, status],
    ).fetchone()
    return Size(*row)


def flagged_by_check(db: Connection, character_id: int) -> dict[tuple[str, Kind], int]:
    """How many pending scenes each check has a flag on, the commonest first."""
    rows = db.execute(
        'SELECT "check", kind, count(DISTINCT scene_id) AS flagged_scenes'
        " FROM scenes JOIN open_flags ON scene_id = scenes.id"
        " WHERE character_id = ? AND status = 'pending' AND flagged"
        ' GROUP BY "check", kind ORDER BY flagged_scenes DESC',
        [character_id],
    )
    return {(check, Kind(kind)): count for check, kind, count in rows}
