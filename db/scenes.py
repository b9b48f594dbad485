"""Scenes and their scripts."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from sqlite_utils import Database

from db.connection import insert, writing
from db.records import Action, Flag, Kind, NewScene, Scene, Script, Status, Turn


def add(db: Database, character_id: int, scene: NewScene, flags: Sequence[Flag]) -> int:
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
        db.execute("UPDATE scenes SET script_id = ? WHERE id = ?", [script_id, scene_id])
    return scene_id


def add_script(db: Database, scene_id: int, script: Script, flags: Sequence[Flag]) -> int:
    script_id = insert(
        db,
        "scripts",
        {
            "scene_id": scene_id,
            "fingerprint": script.fingerprint,
            "location": script.location,
            "background": script.background,
            "turns": encode_turns(script.turns),
        },
    )
    for flag in flags:
        insert(db, "flags", {"script_id": script_id, **asdict(flag)})
    return script_id


def get(db: Database, scene_id: int) -> Scene:
    [row] = db.query(
        "SELECT scenes.*, location, background, turns FROM scenes"
        " JOIN scripts ON scripts.id = script_id WHERE scenes.id = ?",
        [scene_id],
    )
    flags = db.execute(
        'SELECT "check", message, turn, start, "end" FROM flags WHERE script_id = ?',
        [row["script_id"]],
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


def every(db: Database, character_id: int, status: Status | None = None) -> Iterator[Scene]:
    """A character's scenes, oldest first, read one at a time."""
    ids = db.execute(
        "SELECT id FROM scenes WHERE character_id = ? AND status = coalesce(?, status) ORDER BY id",
        [character_id, status],
    ).fetchall()
    return (get(db, scene_id) for (scene_id,) in ids)


def count(
    db: Database, character_id: int, kind: Kind | None = None, status: Status | None = None
) -> int:
    row = db.execute(
        "SELECT count(*) FROM scenes WHERE character_id = ?"
        " AND kind = coalesce(?, kind) AND status = coalesce(?, status)",
        [character_id, kind, status],
    ).fetchone()
    return int(row[0])


def is_known(db: Database, character_id: int, script: Script) -> bool:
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
