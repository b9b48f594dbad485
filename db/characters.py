"""Characters."""

import json
import time
from typing import Any

from sqlite_utils import Database

from db.connection import insert
from db.records import Character


def add(db: Database, name: str, label: str, *, is_sample: bool = False) -> Character:
    return get(db, insert(db, "characters", {"name": name, "label": label, "is_sample": is_sample}))


def get(db: Database, character_id: int) -> Character:
    return _character(db.table("characters").get(character_id))


def every(db: Database) -> list[Character]:
    return [_character(row) for row in db.query("SELECT * FROM characters ORDER BY id")]


def update(db: Database, character: Character) -> None:
    db.execute(
        "UPDATE characters SET name = ?, label = ?, aliases = ?, cutoff = ? WHERE id = ?",
        [
            character.name,
            character.label,
            json.dumps(character.aliases),
            character.cutoff,
            character.id,
        ],
    )


def remember_place(db: Database, character_id: int, screen: str) -> None:
    db.execute(
        "UPDATE characters SET last_screen = ?, opened_at = ? WHERE id = ?",
        [screen, time.time(), character_id],
    )


def last_place(db: Database) -> tuple[Character | None, str]:
    """The character and screen that were open last; the newest character if none was."""
    for row in list(db.query("SELECT * FROM characters ORDER BY opened_at DESC, id DESC LIMIT 1")):
        return _character(row), row["last_screen"]
    return None, "sources"


def _character(row: dict[str, Any]) -> Character:
    aliases = tuple(json.loads(row["aliases"]))
    return Character(
        row["id"], row["name"], row["label"], aliases, row["cutoff"], bool(row["is_sample"])
    )
