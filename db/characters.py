"""Characters."""

import json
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


def _character(row: dict[str, Any]) -> Character:
    aliases = tuple(json.loads(row["aliases"]))
    return Character(
        row["id"], row["name"], row["label"], aliases, row["cutoff"], bool(row["is_sample"])
    )
