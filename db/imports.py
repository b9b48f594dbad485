"""What an import needs to know about the scenes and replies that came before it."""

from collections.abc import Iterator
from sqlite3 import Connection

from db.records import Outline, Purpose, Script, Status


def imported_replies(db: Connection, character_id: int) -> Iterator[tuple[int, str, str]]:
    """The id, prompt and text of each."""
    yield from db.execute(
        "SELECT id, prompt, text FROM replies WHERE character_id = ? AND purpose = ?",
        [character_id, Purpose.IMPORT],
    )


def scenes_without_outline(db: Connection, character_id: int) -> list[tuple[int, str, str, str]]:
    """The id, location and background of each, and the prompt that it answered, if any."""
    return db.execute(
        "SELECT scenes.id, location, background, coalesce(prompt, '') FROM scenes"
        " JOIN scripts ON scripts.id = script_id LEFT JOIN replies ON replies.id = reply_id"
        " WHERE scenes.character_id = ? AND outline_id IS NULL ORDER BY scenes.id",
        [character_id],
    ).fetchall()


def tie(db: Connection, scene_id: int, outline: Outline) -> bool:
    """Record that the scene was written from the outline, unless either is already spoken for.

    The outline's chunk is a better guess than one made from the scene's words, and replaces it.
    """
    cursor = db.execute(
        "UPDATE OR IGNORE scenes SET outline_id = :outline, (chunk_id, chunk_inferred) = ("
        " SELECT iif(better, :chunk, chunk_id), better OR chunk_inferred FROM"
        " (SELECT :chunk IS NOT NULL AND (chunk_inferred OR chunk_id IS NULL) AS better))"
        " WHERE id = :scene AND outline_id IS NULL",
        {"scene": scene_id, "outline": outline.id, "chunk": outline.chunk_id},
    )
    return cursor.rowcount == 1


def pending_scene_saying(db: Connection, character_id: int, script: Script) -> int | None:
    """The pending scene whose present text says the same words."""
    row = db.execute(
        "SELECT scenes.id FROM scripts CROSS JOIN scenes ON scenes.id = scene_id"
        " WHERE fingerprint = ? AND script_id = scripts.id AND character_id = ? AND status = ?",
        [script.fingerprint, character_id, Status.PENDING],
    ).fetchone()
    return int(row[0]) if row else None
