"""Texts that are not yet revisions: curators' drafts and models' proposals."""

from dataclasses import astuple, dataclass
from sqlite3 import Connection

from db.connection import insert
from db.records import Script
from db.scenes import decode_turns, encode_turns


@dataclass(frozen=True)
class Draft:
    id: int | None
    character_id: int
    scene_id: int | None
    """None for a new scene."""
    script_id: int | None
    """The script that the curator started from."""
    curator: str
    text: str


@dataclass(frozen=True)
class Proposal:
    id: int
    scene_id: int
    script_id: int
    """The script that the model was shown."""
    note: str
    model: str
    script: Script


def keep(db: Connection, draft: Draft) -> int:
    """Store a draft under its id, or under a new one if it has none."""
    cursor = db.execute("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?)", astuple(draft))
    assert cursor.lastrowid is not None
    return cursor.lastrowid


def latest(db: Connection, character_id: int, scene_id: int | None, curator: str) -> Draft | None:
    row = db.execute(
        "SELECT * FROM drafts WHERE scene_id IS ? AND character_id = ? AND curator = ?"
        " ORDER BY id DESC",
        [scene_id, character_id, curator],
    ).fetchone()
    return Draft(*row) if row else None


def discard(db: Connection, draft_id: int) -> None:
    db.execute("DELETE FROM drafts WHERE id = ?", [draft_id])


def chunk_draft(db: Connection, chunk_id: int, curator: str) -> str | None:
    row = db.execute(
        "SELECT text FROM chunk_drafts WHERE chunk_id = ? AND curator = ?", [chunk_id, curator]
    ).fetchone()
    return row[0] if row else None


def keep_chunk_draft(db: Connection, chunk_id: int, curator: str, text: str) -> None:
    db.execute("REPLACE INTO chunk_drafts VALUES (?, ?, ?)", [chunk_id, curator, text])


def discard_chunk_draft(db: Connection, chunk_id: int, curator: str) -> None:
    db.execute("DELETE FROM chunk_drafts WHERE chunk_id = ? AND curator = ?", [chunk_id, curator])


def propose(
    db: Connection, scene_id: int, script_id: int, note: str, model: str, script: Script
) -> None:
    about = {"scene_id": scene_id, "script_id": script_id, "note": note, "model": model}
    insert(db, "proposals", {**about, **vars(script), "turns": encode_turns(script.turns)})


def proposal(db: Connection, scene_id: int) -> Proposal | None:
    """The one that has waited longest."""
    row = db.execute(
        "SELECT * FROM proposals WHERE scene_id = ? ORDER BY id", [scene_id]
    ).fetchone()
    if row is None:
        return None
    proposal_id, _, script_id, note, model, location, background, turns = row
    script = Script(location, background, decode_turns(turns))
    return Proposal(proposal_id, scene_id, script_id, note, model, script)


def discard_proposal(db: Connection, proposal_id: int) -> None:
    db.execute("DELETE FROM proposals WHERE id = ?", [proposal_id])
