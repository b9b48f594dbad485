"""Scenes and their scripts."""

import json
from collections.abc import Iterator, Sequence
from sqlite3 import Connection, Row

import msgspec

from db.connection import insert, query, writing
from db.decoding import decoder
from db.records import Flag, Kind, NewScene, Scene, Script, Status, Turn

FLAGGED = "EXISTS (SELECT 1 FROM open_flags WHERE scene_id = scenes.id)"

_PAGE = 200

decode_turns = decoder(tuple[Turn, ...])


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
    [scene] = several(db, [scene_id])
    return scene


def several(db: Connection, scene_ids: Sequence[int]) -> Iterator[Scene]:
    """In the order given, less any that are gone."""
    for page in pages(scene_ids):
        rows = query(
            db,
            """
            SELECT scenes.*, location, background, CAST(turns AS BLOB) AS turns, (
                SELECT json_group_array(json_array("check", message, turn, start, "end")) FROM (
                    SELECT * FROM open_flags WHERE scene_id = scenes.id
                    ORDER BY turn, start, position
                )
            ) AS flags
            FROM json_each(?) AS listed CROSS JOIN scenes ON scenes.id = listed.value
            JOIN scripts ON scripts.id = script_id
            """,
            [page],
        )
        yield from map(_scene, rows)


def pages(scene_ids: Sequence[int]) -> Iterator[str]:
    """For `json_each`. Texts are read a page at a time, since a long read keeps writers waiting."""
    for start in range(0, len(scene_ids), _PAGE):
        yield json.dumps(scene_ids[start : start + _PAGE])


def every(db: Connection, character_id: int, status: Status | None = None) -> Iterator[Scene]:
    """A character's scenes, oldest first."""
    ids = db.execute(
        "SELECT id FROM scenes WHERE character_id = ? AND status = coalesce(?, status) ORDER BY id",
        [character_id, status],
    )
    return several(db, [scene_id for (scene_id,) in ids])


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


def _scene(row: Row) -> Scene:
    return Scene(
        id=row["id"],
        character_id=row["character_id"],
        kind=Kind(row["kind"]),
        status=Status(row["status"]),
        script_id=row["script_id"],
        script=Script(row["location"], row["background"], decode_turns(row["turns"])),
        flags=tuple(Flag(*flag) for flag in msgspec.json.decode(row["flags"])),
        origin=row["origin"],
        chunk_id=row["chunk_id"],
        chunk_inferred=bool(row["chunk_inferred"]),
    )


def _add_flags(db: Connection, script_id: int, flags: Sequence[Flag]) -> None:
    for flag in flags:
        insert(db, "flags", {"script_id": script_id, "key": flag_key(flag), **vars(flag)})
