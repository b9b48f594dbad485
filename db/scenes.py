"""Scenes and their scripts."""

import json
from collections.abc import Iterator, Sequence
from sqlite3 import Connection

from db.connection import insert, query, writing
from db.records import Action, Flag, Kind, NewScene, Scene, Script, Status, Turn

FLAGGED = "EXISTS (SELECT 1 FROM open_flags WHERE scene_id = scenes.id)"


def add(db: Connection, character_id: int, scene: NewScene, flags: Sequence[Flag]) -> int:
    """Store a pending scene and return its id."""
    with writing(db):
        scene_id = insert(
            db,
            "scenes",
            {
                "character_id": character_id,
                "kind": scene.kind,
                "status": Status.PENDING,
                "origin": scene.origin,
                "chunk_id": scene.chunk_id,
                "chunk_inferred": scene.chunk_inferred,
                "outline_id": scene.outline_id,
                "reply_id": scene.reply_id,
            },
        )
        script_id = add_script(db, scene_id, scene.script, flags)
        state = {"kind": scene.kind, "status": Status.PENDING, "script_id": script_id}
        revision_id = insert(db, "revisions", {"scene_id": scene_id, "dismissed": "[]", **state})
        db.execute(
            "UPDATE scenes SET revision_id = ?, script_id = ?, flagged = ? WHERE id = ?",
            [revision_id, script_id, bool(flags), scene_id],
        )
    return scene_id


def add_script(db: Connection, scene_id: int, script: Script, flags: Sequence[Flag]) -> int:
    script_id = insert(
        db,
        "scripts",
        {
            "scene_id": scene_id,
            "fingerprint": script.fingerprint,
            "word_count": script.words,
            "turn_count": len(script.turns),
            "location": script.location,
            "background": script.background,
            "turns": encode_turns(script.turns),
        },
    )
    _add_flags(db, script_id, flags)
    return script_id


def set_flags(db: Connection, scene: Scene, flags: Sequence[Flag]) -> None:
    """Replace what the checks found in the scene's script. Dismissals still hold."""
    db.execute("DELETE FROM flags WHERE script_id = ?", [scene.script_id])
    _add_flags(db, scene.script_id, flags)
    db.execute(
        f"UPDATE scenes SET stale = 0, flagged = {FLAGGED} WHERE id = ? AND script_id = ?",
        [scene.id, scene.script_id],
    )


def flag_key(flag: Flag) -> str:
    """What makes a flag the same flag after an edit elsewhere, or a fresh run of the checks."""
    return f"{flag.check}: {flag.message}"


def flagged_passage(script: Script, flag: Flag) -> str:
    return script.background if flag.turn is None else script.turns[flag.turn].text


def flagged_words(script: Script, flag: Flag) -> str:
    return flagged_passage(script, flag)[flag.start : flag.end]


def dismissed(db: Connection, scene_id: int) -> set[str]:
    """The keys of the scene's dismissed flags."""
    [(keys,)] = db.execute("SELECT dismissed FROM scenes WHERE id = ?", [scene_id])
    return set(json.loads(keys))


def mark_stale(db: Connection, scene_ids: Sequence[int]) -> None:
    db.execute(
        "UPDATE scenes SET stale = 1 WHERE id IN (SELECT value FROM json_each(?))",
        [json.dumps(scene_ids)],
    )


def stale(db: Connection, character_id: int) -> list[int]:
    """The scenes whose flags date from before a change to the character or its sources."""
    rows = db.execute("SELECT id FROM scenes WHERE character_id = ? AND stale = 1", [character_id])
    return [scene_id for (scene_id,) in rows]


def infer_chunk(db: Connection, scene_id: int, chunk_id: int) -> None:
    db.execute(
        "UPDATE scenes SET chunk_id = ?, chunk_inferred = 1 WHERE id = ?", [chunk_id, scene_id]
    )


def script(db: Connection, script_id: int) -> Script:
    [(location, background, turns)] = db.execute(
        "SELECT location, background, turns FROM scripts WHERE id = ?", [script_id]
    )
    return Script(location, background, decode_turns(turns))


def get(db: Connection, scene_id: int) -> Scene:
    [row] = query(
        db,
        "SELECT scenes.*, location, background, turns FROM scenes"
        " JOIN scripts ON scripts.id = script_id WHERE scenes.id = ?",
        [scene_id],
    )
    flags = db.execute(
        'SELECT "check", message, turn, start, "end" FROM open_flags'
        " WHERE scene_id = ? AND script_id = ? ORDER BY turn, start, position",
        [scene_id, row["script_id"]],
    )
    return Scene(
        id=scene_id,
        character_id=row["character_id"],
        kind=Kind(row["kind"]),
        status=Status(row["status"]),
        script_id=row["script_id"],
        script=Script(row["location"], row["background"], decode_turns(row["turns"])),
        flags=tuple(Flag(*flag) for flag in flags),
        origin=row["origin"],
        chunk_id=row["chunk_id"],
        chunk_inferred=bool(row["chunk_inferred"]),
    )


def every(db: Connection, character_id: int, status: Status | None = None) -> Iterator[Scene]:
    """A character's scenes, oldest first, read one at a time."""
    ids = db.execute(
        "SELECT id FROM scenes WHERE character_id = ? AND status = coalesce(?, status) ORDER BY id",
        [character_id, status],
    ).fetchall()
    return (get(db, scene_id) for (scene_id,) in ids)


def count(
    db: Connection, character_id: int, kind: Kind | None = None, status: Status | None = None
) -> int:
    row = db.execute(
        "SELECT count(*) FROM scenes WHERE character_id = ?"
        " AND kind = coalesce(?, kind) AND status = coalesce(?, status)",
        [character_id, kind, status],
    ).fetchone()
    return int(row[0])


def is_known(db: Connection, character_id: int, script: Script) -> bool:
    """Whether any of the character's scenes says, or once said, the same words."""
    row = db.execute(
        "SELECT 1 FROM scripts CROSS JOIN scenes ON scenes.id = scene_id"
        " WHERE fingerprint = ? AND character_id = ?",
        [script.fingerprint, character_id],
    ).fetchone()
    return row is not None


def encode_turns(turns: Sequence[Turn]) -> str:
    return json.dumps([vars(turn) for turn in turns], ensure_ascii=False)


def decode_turns(encoded: str) -> tuple[Turn, ...]:
    return tuple(Turn(t["speaker"], Action(t["action"]), t["text"]) for t in json.loads(encoded))


def _add_flags(db: Connection, script_id: int, flags: Sequence[Flag]) -> None:
    for flag in flags:
        insert(db, "flags", {"script_id": script_id, "key": flag_key(flag), **vars(flag)})
