"""Saved chats."""

from dataclasses import dataclass

from sqlite_utils import Database

from db.connection import insert
from db.records import Exchange


@dataclass(frozen=True)
class Saved:
    id: int
    location: str
    status: str
    visitor: str
    first_question: str


def add(db: Database, character_id: int, location: str, status: str, visitor: str) -> int:
    setting = {"location": location, "status": status, "visitor": visitor}
    return insert(db, "conversations", {"character_id": character_id, **setting})


def every(db: Database, character_id: int) -> list[Saved]:
    """Those in which something has been said, newest first."""
    rows = db.execute(
        "SELECT id, location, status, visitor, (SELECT question FROM exchanges"
        " WHERE conversation_id = conversations.id AND NOT withdrawn ORDER BY id) AS question"
        " FROM conversations WHERE character_id = ? AND question IS NOT NULL ORDER BY id DESC",
        [character_id],
    )
    return [Saved(*row) for row in rows]


def exchanges(db: Database, conversation_id: int) -> dict[int, Exchange]:
    """By id, in the order they took place."""
    rows = db.execute(
        "SELECT id, question, reply, stopped, contender FROM exchanges"
        " WHERE conversation_id = ? AND NOT withdrawn ORDER BY id",
        [conversation_id],
    )
    return {row[0]: Exchange(row[1], row[2], bool(row[3]), row[4]) for row in rows}


def add_exchange(db: Database, conversation_id: int, exchange: Exchange) -> int:
    said = {name: getattr(exchange, name) for name in ("question", "reply", "stopped", "contender")}
    return insert(db, "exchanges", {"conversation_id": conversation_id, **said})


def set_reply(db: Database, exchange_id: int, reply: str, stopped: bool) -> None:
    db.execute(
        "UPDATE exchanges SET reply = ?, stopped = ? WHERE id = ?", [reply, stopped, exchange_id]
    )


def withdraw(db: Database, exchange_id: int) -> None:
    db.execute("UPDATE exchanges SET withdrawn = 1 WHERE id = ?", [exchange_id])
