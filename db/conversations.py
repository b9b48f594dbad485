"""Saved chats, and the scenes that are nearest to what was said in them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from db.connection import insert
from db.records import Character, Exchange

GUEST_ID = 0
"""The id of a character that came in a folder, and is in no workspace."""
CORRECTED = ", corrected"
"""Follows the contender's name on a reply that a person has corrected."""


@dataclass(frozen=True)
class Saved:
    id: int
    location: str
    status: str
    visitor: str
    sampling: dict[str, Any]
    thinks: bool
    day: str
    first_question: str
    questions: int


@dataclass(frozen=True)
class Round:
    """A question, and each contender's reply to it."""

    ids: tuple[int, ...]
    replies: tuple[Exchange, ...]

    @property
    def question(self) -> str:
        return self.replies[0].question


def add(db: Connection, character: Character, location: str, status: str, visitor: str) -> int:
    setting = {"location": location, "status": status, "visitor": visitor}
    return insert(db, "conversations", _owner(character) | setting)


def set_manner(
    db: Connection, conversation_id: int, sampling: Mapping[str, object], thinks: bool
) -> None:
    db.execute(
        "UPDATE conversations SET sampling = ?, thinks = ? WHERE id = ?",
        [json.dumps(sampling), thinks, conversation_id],
    )


def every(db: Connection, character: Character) -> list[Saved]:
    """Those in which something has been said, the one last spoken in first."""
    rows = db.execute(
        """
        SELECT conversations.id, location, status, visitor, sampling, thinks,
               date(created_at, 'localtime'), question, questions
        FROM conversations JOIN (
            SELECT conversation_id AS said_in, min(id) AS first, max(id) AS last,
                   count(*) AS questions
            FROM exchanges WHERE NOT withdrawn AND NOT side GROUP BY conversation_id
        ) ON said_in = conversations.id JOIN exchanges ON exchanges.id = first
        WHERE character_id IS :character_id AND guest IS :guest ORDER BY last DESC
        """,
        _owner(character),
    )
    return [
        Saved(number, location, status, visitor, json.loads(sampling), bool(thinks), *summary)
        for number, location, status, visitor, sampling, thinks, *summary in rows
    ]


def rounds(db: Connection, conversation_id: int) -> list[Round]:
    """In the order they took place."""
    rows = db.execute(
        "SELECT id, side, question, coalesce(correction, reply), stopped OR correction NOTNULL,"
        " contender || iif(correction NOTNULL, ?, ''), thought, memories"
        " FROM exchanges WHERE conversation_id = ? AND NOT withdrawn ORDER BY id",
        [CORRECTED, conversation_id],
    )
    found: list[Round] = []
    for row_id, side, question, reply, stopped, contender, thought, memories in rows:
        said = Exchange(question, reply, bool(stopped), contender, thought, json.loads(memories))
        before = found.pop() if side else Round((), ())
        found.append(Round((*before.ids, row_id), (*before.replies, said)))
    return found


def add_round(db: Connection, conversation_id: int, replies: Sequence[Exchange]) -> Round:
    ids = [
        insert(db, "exchanges", {"conversation_id": conversation_id, "side": side} | _row(exchange))
        for side, exchange in enumerate(replies)
    ]
    return Round(tuple(ids), tuple(replies))


def set_replies(db: Connection, held: Round) -> None:
    for exchange_id, exchange in zip(held.ids, held.replies, strict=True):
        db.execute(
            "UPDATE exchanges SET reply = :reply, stopped = :stopped, thought = :thought,"
            " memories = :memories WHERE id = :id",
            _row(exchange) | {"id": exchange_id},
        )


def correct(db: Connection, exchange_id: int, reply: str) -> None:
    db.execute(
        "UPDATE exchanges SET correction = nullif(?, reply) WHERE id = ?", [reply, exchange_id]
    )


def withdraw(db: Connection, held: Round) -> None:
    for exchange_id in held.ids:
        db.execute("UPDATE exchanges SET withdrawn = 1 WHERE id = ?", [exchange_id])


def scripts_with(
    db: Connection, character_id: int, run_id: int | None, words: Sequence[str], limit: int
) -> list[tuple[int, int]]:
    """Scenes and their scripts, those with most of `words` first.

    They are the ones that the run was given or, with no run, the ones approved.
    """
    among = (
        "SELECT script_id FROM run_scripts WHERE run_id = :run"
        if run_id
        else "SELECT script_id FROM scenes WHERE character_id = :character AND status = 'approved'"
    )
    found = db.execute(
        "SELECT scene_id, id FROM scripts JOIN ("
        " SELECT rowid AS script_id, rank FROM script_search"
        f" WHERE script_search MATCH :words AND +rowid IN ({among}) ORDER BY rank LIMIT :limit"
        ") ON id = script_id ORDER BY rank",
        {
            "words": " OR ".join('"' + word.replace('"', '""') + '"' for word in words) or '""',
            "run": run_id,
            "character": character_id,
            "limit": limit,
        },
    )
    return list(found)


def _owner(character: Character) -> dict[str, object]:
    if character.id == GUEST_ID:
        return {"character_id": None, "guest": character.name}
    return {"character_id": character.id, "guest": None}


def _row(exchange: Exchange) -> dict[str, object]:
    kept = ("question", "reply", "stopped", "contender", "thought")
    memories = json.dumps(exchange.memories, ensure_ascii=False)
    return {name: getattr(exchange, name) for name in kept} | {"memories": memories}
