"""Revisions, and the steps that group them for undo.

Revisions form a tree, and a scene points at one of them. Undoing a step moves each of its scenes
to the parent revision, but only if the scene still stands where the step left it.
"""

import json
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from db.connection import insert
from db.records import Kind, Status
from db.scenes import FLAGGED


@dataclass(frozen=True)
class Curator:
    name: str
    sitting: str
    """Tells apart two studios that are open under one name."""


@dataclass(frozen=True)
class Step:
    id: int
    curator: str
    title: str
    taken_at: float


@dataclass(frozen=True)
class Revision:
    id: int
    parent_id: int | None
    step: Step | None
    """None for what no curator did, such as the scene's arrival."""
    kind: Kind
    status: Status
    script_id: int


@dataclass(frozen=True)
class Move:
    """What undoing or redoing a step means for one scene."""

    scene_id: int
    revision_id: int
    is_possible: bool
    """False once another step has changed the scene."""
    alters_checks: bool


def add_step(db: Connection, character_id: int, curator: Curator, title: str) -> int:
    who = {"character_id": character_id, "curator": curator.name, "sitting": curator.sitting}
    return insert(db, "steps", {**who, "title": title, "taken_at": time.time()})


def add(
    db: Connection,
    step_id: int | None,
    scene_ids: Sequence[int],
    *,
    status: Status | None = None,
    kind: Kind | None = None,
    script_id: int | None = None,
    dismissed: Collection[str] | None = None,
) -> None:
    """Give each scene a revision that differs in what is passed. With no step, it is for good."""
    keys = None if dismissed is None else json.dumps(sorted(dismissed))
    _append(
        db,
        "SELECT id, revision_id, ?, coalesce(?, status), coalesce(?, kind),"
        " coalesce(?, script_id), coalesce(?, dismissed)"
        " FROM scenes WHERE id IN (SELECT value FROM json_each(?))",
        [step_id, status, kind, script_id, keys, json.dumps(scene_ids)],
    )


def use_scripts(db: Connection, script_ids: Sequence[int]) -> None:
    """Make each script its scene's text, for good."""
    _append(
        db,
        "SELECT scene_id, revision_id, NULL, status, kind, scripts.id, dismissed FROM scripts"
        " JOIN scenes ON scenes.id = scene_id WHERE scripts.id IN (SELECT value FROM json_each(?))",
        [json.dumps(script_ids)],
    )


def adopt(db: Connection, step_id: int, scene_id: int) -> None:
    """Make a scene's arrival part of a step. Undoing that rejects the scene, keeping its text."""
    db.execute("UPDATE revisions SET status = ? WHERE scene_id = ?", [Status.REJECTED, scene_id])
    add(db, step_id, [scene_id])


def move_to(db: Connection, revision_ids: Sequence[int]) -> None:
    """Put the scenes that these revisions are of in the state that they record."""
    chosen = "SELECT * FROM revisions WHERE id IN (SELECT value FROM json_each(?))"
    ids = [json.dumps(revision_ids)]
    db.execute(
        "UPDATE scenes SET (revision_id, kind, status, script_id, dismissed)"
        " = (r.id, r.kind, r.status, r.script_id, r.dismissed)"
        f" FROM ({chosen}) AS r WHERE scenes.id = r.scene_id",
        ids,
    )
    db.execute(
        f"UPDATE scenes SET flagged = {FLAGGED} WHERE id IN (SELECT scene_id FROM ({chosen}))", ids
    )


def next_step(db: Connection, character_id: int, curator: Curator, *, undone: bool) -> Step | None:
    """The curator's step to undo next or, of those `undone`, to redo. This sitting's come first."""
    row = db.execute(
        "SELECT id, curator, title, taken_at FROM steps"
        " WHERE character_id = ? AND curator = ? AND (undone_at IS NOT NULL) = ?"
        " ORDER BY undone_at DESC, sitting = ? DESC, id DESC LIMIT 1",
        [character_id, curator.name, undone, curator.sitting],
    ).fetchone()
    return Step(*row) if row else None


def set_undone(db: Connection, step_id: int, undone: bool) -> None:
    when = time.time() if undone else None
    db.execute("UPDATE steps SET undone_at = ? WHERE id = ?", [when, step_id])


def moves(db: Connection, step_id: int, *, back: bool) -> list[Move]:
    start, end = ("child", "parent") if back else ("parent", "child")
    rows = db.execute(
        f"SELECT scenes.id, {end}.id, scenes.revision_id = {start}.id,"
        " (child.script_id, child.kind) != (parent.script_id, parent.kind)"
        " FROM revisions AS child JOIN revisions AS parent ON parent.id = child.parent_id"
        " JOIN scenes ON scenes.id = child.scene_id WHERE child.step_id = ? ORDER BY scenes.id",
        [step_id],
    )
    return [Move(*row) for row in rows]


def history(db: Connection, scene_id: int) -> list[Revision]:
    """Every revision of a scene, newest first, the undone ones too."""
    rows = db.execute(
        "SELECT revisions.id, parent_id, kind, status, script_id, step_id, curator, title, taken_at"
        " FROM revisions LEFT JOIN steps ON steps.id = step_id"
        " WHERE scene_id = ? ORDER BY revisions.id DESC",
        [scene_id],
    )
    return [
        Revision(id, parent_id, Step(*step) if step[0] else None, Kind(kind), Status(status), text)
        for id, parent_id, kind, status, text, *step in rows
    ]


def in_effect(db: Connection, scene_id: int) -> set[int]:
    """The revisions that lead to the scene's present state: those that are not undone."""
    rows = db.execute(
        "WITH RECURSIVE line (id) AS (SELECT revision_id FROM scenes WHERE id = ?"
        " UNION SELECT parent_id FROM revisions JOIN line USING (id))"
        " SELECT id FROM line WHERE id IS NOT NULL",
        [scene_id],
    )
    return {revision_id for (revision_id,) in rows}


def _append(db: Connection, select: str, values: Sequence[object]) -> None:
    [(newest,)] = db.execute("SELECT coalesce(max(id), 0) FROM revisions")
    columns = "scene_id, parent_id, step_id, status, kind, script_id, dismissed"
    db.execute(f"INSERT INTO revisions ({columns}) {select}", values)
    added = db.execute("SELECT id FROM revisions WHERE id > ?", [newest])
    move_to(db, [revision_id for (revision_id,) in added])
