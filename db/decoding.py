"""Stored JSON, straight into records."""

import sqlite3
from collections.abc import Callable
from typing import TypeVar

import msgspec

Record = TypeVar("Record")


class Garbled(sqlite3.DatabaseError):
    """Damage within a value, which SQLite itself does not notice."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


def decoder(kind: type[Record]) -> Callable[[str | bytes], Record]:
    decode = msgspec.json.Decoder(kind).decode

    def decoded(stored: str | bytes) -> Record:
        try:
            return decode(stored)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise Garbled(error) from error

    return decoded
