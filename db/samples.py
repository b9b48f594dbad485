"""Sample reviews. A character has at most one for each kind of scene."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from db.records import Kind, Status

_OF_KIND = "character_id = ? AND kind = ?"


@dataclass(frozen=True)
class Member:
    """A scene that a sample speaks for."""

    scene_id: int
    status: Status
    flagged: bool
    edited: bool
    """Since the sample was drawn."""


def replace(
    db: Connection, character_id: int, kind: Kind, frame: Sequence[int], drawn: Collection[int]
) -> None:
    db.execute(
        f"DELETE FROM sample_frame WHERE scene_id IN (SELECT id FROM scenes WHERE {_OF_KIND})",
        [character_id, kind],
    )
    db.executemany(
        "INSERT INTO sample_frame SELECT id, script_id, ? FROM scenes WHERE id = ?",
        [(scene_id in drawn, scene_id) for scene_id in frame],
    )


def members(db: Connection, character_id: int, kind: Kind, *, drawn: bool) -> list[Member]:
    rows = db.execute(
        "SELECT id, status, flagged, scenes.script_id != sample_frame.script_id"
        f" FROM sample_frame CROSS JOIN scenes ON id = scene_id WHERE drawn = ? AND {_OF_KIND}",
        [drawn, character_id, kind],
    )
    return [Member(scene_id, Status(status), *rest) for scene_id, status, *rest in rows]
