"""The index that finds scenes with phrases in common."""

from collections.abc import Sequence
from sqlite3 import Connection

from db.records import Status

# A stock phrase is in thousands of scenes. Reading them all would make an import quadratic.
SCENES_PER_PHRASE = 64


def add(db: Connection, character_id: int, scene_id: int, phrases: Sequence[int]) -> None:
    db.executemany(
        "INSERT OR IGNORE INTO likeness VALUES (?, ?, ?)",
        [(character_id, phrase, scene_id) for phrase in phrases],
    )


def scenes_sharing(
    db: Connection, character_id: int, phrases: Sequence[int], at_least: int
) -> list[int]:
    """Scenes, other than rejected ones, that hold several of the phrases; the most first."""
    holders = (
        "SELECT * FROM (SELECT scene_id FROM likeness WHERE character_id = ? AND phrase = ?"
        f" ORDER BY scene_id DESC LIMIT {SCENES_PER_PHRASE})"
    )
    rows = db.execute(
        f"SELECT scene_id FROM ({' UNION ALL '.join([holders] * len(phrases))})"
        " GROUP BY scene_id HAVING count(*) >= ?"
        " AND (SELECT status FROM scenes WHERE id = scene_id) != ?"
        " ORDER BY count(*) DESC, scene_id",
        [*(v for phrase in phrases for v in (character_id, phrase)), at_least, Status.REJECTED],
    )
    return [scene_id for (scene_id,) in rows]
