"""Characters."""

import json
import time
from sqlite3 import Connection, Row

from db.connection import insert, query
from db.records import Character


def add(db: Connection, name: str, label: str, *, is_sample: bool = False) -> Character:
    return get(db, insert(db, "characters", {"name": name, "label": label, "is_sample": is_sample}))


def get(db: Connection, character_id: int) -> Character:
    [row] = query(db, "SELECT * FROM characters WHERE id = ?", [character_id])
    return _character(row)


def every(db: Connection) -> list[Character]:
    return [_character(row) for row in query(db, "SELECT * FROM characters ORDER BY id")]


def update(db: Connection, character: Character) -> None:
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


def remember_place(db: Connection, character_id: int, screen: str) -> None:
    db.execute(
        "UPDATE characters SET last_screen = ?, opened_at = ? WHERE id = ?",
        [screen, time.time(), character_id],
    )


def last_place(db: Connection) -> tuple[Character | None, str]:
    """The character and screen that were open last; the newest character if none was."""
    for row in query(db, "SELECT * FROM characters ORDER BY opened_at DESC, id DESC LIMIT 1"):
        return _character(row), row["last_screen"]
    return None, "sources"


def _character(row: Row) -> Character:
    aliases = tuple(json.loads(row["aliases"]))
    return Character(
        row["id"], row["name"], row["label"], aliases, row["cutoff"], bool(row["is_sample"])
    )
