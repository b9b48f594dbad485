"""Giving a speaker another label in all of a character's scenes, without parsing any."""

import json
from sqlite3 import Connection

from db import revisions

_SPEAKS_IN = """
    FROM scenes JOIN scripts ON scripts.id = script_id
    WHERE character_id = :character AND instr(turns, :old)
"""


def first_clash(db: Connection, character_id: int, old: str, new: str) -> int | None:
    """A scene in which both labels have a turn."""
    [(scene_id,)] = db.execute(
        f"SELECT min(scenes.id) {_SPEAKS_IN} AND instr(turns, :new)",
        _values(character_id, old, new),
    )
    return int(scene_id) if scene_id else None


def relabel(db: Connection, character_id: int, old: str, new: str) -> None:
    """Each scene gets a new script, with no step: an undo would leave the character's label."""
    [(newest,)] = db.execute("SELECT coalesce(max(id), 0) FROM scripts")
    db.execute(
        "INSERT INTO scripts"
        " (scene_id, fingerprint, word_count, turn_count, location, background, turns, worded_as)"
        " SELECT scene_id, fingerprint, word_count, turn_count, location, background,"
        f" replace(turns, :old, :new), coalesce(worded_as, scripts.id) {_SPEAKS_IN}",
        _values(character_id, old, new),
    )
    db.execute(
        'INSERT INTO flags (script_id, key, "check", message, turn, start, "end")'
        ' SELECT scripts.id, key, "check", message, turn, start, "end" FROM scripts'
        " JOIN open_flags USING (scene_id) WHERE scripts.id > ? ORDER BY position",
        [newest],
    )
    added = db.execute("SELECT id FROM scripts WHERE id > ?", [newest])
    revisions.use_scripts(db, [script_id for (script_id,) in added])


def _values(character_id: int, old: str, new: str) -> dict[str, object]:
    """Labels as `encode_turns` spells them. No turn's text can, since its quotes are escaped."""
    spelt = (f'{{"speaker": {json.dumps(label, ensure_ascii=False)},' for label in (old, new))
    return dict(zip(("old", "new"), spelt, strict=True), character=character_id)
