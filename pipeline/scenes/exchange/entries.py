"""The JSON records in a file, each with its position, reading on past any that are broken."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PLAIN_TEXT = (".txt", ".md")

_WRAPPERS = ("data", "rows", "records", "scenes", "examples", "train")
_DECODER = json.JSONDecoder()
# Stepping over these reads a list, JSON Lines and objects back to back alike. A list of messages
# is one conversation, so it is not stepped into.
_BETWEEN_RECORDS = re.compile(
    r'(?:[\s,\]\ufeff]+|\[(?!\s*\{\s*"(?:role|content|from|value)"\s*:))*'
)
_HALF_A_CHARACTER = re.compile(r"\\u[dD][89a-fA-F]")


@dataclass(frozen=True)
class Entry:
    where: str
    end: int
    """How far into the file it reaches, in characters."""
    value: Any = None
    fault: str = ""
    """Why there is no value."""


def read_entries(path: Path, text: str) -> Iterator[Entry]:
    number, line, counted_to, end = 0, 1, 0, 0
    while (start := _next_start(text, end)) < len(text):
        line += text.count("\n", counted_to, start)
        counted_to = start
        try:
            value, end = _DECODER.raw_decode(text, start)
            if _HALF_A_CHARACTER.search(text, start, end):
                json.dumps(value, ensure_ascii=False).encode()
        except (ValueError, RecursionError) as error:
            number += 1
            end = _after_broken_record(text, start)
            yield Entry(f"{path.name}, record {number}, line {line}", end, fault=_fault(error))
            continue
        if (rows := _wrapped_rows(value)) is None:
            number += 1
            yield Entry(f"{path.name}, record {number}, line {line}", end, value)
            continue
        for index, row in enumerate(rows, 1):
            number += 1
            yield Entry(
                f"{path.name}, record {number}", start + (end - start) * index // len(rows), row
            )


def _next_start(text: str, position: int) -> int:
    gap = _BETWEEN_RECORDS.match(text, position)
    assert gap is not None
    return gap.end()


def _wrapped_rows(value: object) -> list[Any] | None:
    """The records inside an object such as {"data": [...]}."""
    if not isinstance(value, dict):
        return None
    lists = (value[key] for key in _WRAPPERS if isinstance(value.get(key), list))
    return next((rows for rows in lists if rows and isinstance(rows[0], dict)), None)


def _after_broken_record(text: str, start: int) -> int:
    """Where the next record begins: as this one does, and as deeply indented."""
    before = text[text.rfind("\n", 0, start) + 1 : start]
    if before.strip():
        first_key = re.compile(r'\{\s*"[^"]*"').match(text, start)
        pattern = f"(?={re.escape(first_key[0])})" if first_key else r"\n(?=\s*\{)"
    else:
        pattern = rf"\n{before}(?={re.escape('[' if text[start] == '[' else '{')})"
    following = re.compile(pattern).search(text, start + 1)
    return following.end() if following else len(text)


def _fault(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        return f"Not valid JSON ({cause.lower()} at line {error.lineno}, column {error.colno})."
    if isinstance(error, UnicodeError):
        return "It holds half of a Unicode character (a lone \\ud800 to \\udfff escape)."
    return "Not JSON that can be read."
