"""Stored JSON, straight into records."""

from collections.abc import Callable
from typing import TypeVar

import msgspec

from db.connection import Garbled

Record = TypeVar("Record")


def decoder(kind: type[Record]) -> Callable[[str | bytes], Record]:
    decode = msgspec.json.Decoder(kind).decode

    def decoded(stored: str | bytes) -> Record:
        try:
            return decode(stored)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise Garbled(error) from error

    return decoded
