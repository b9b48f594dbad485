"""What one record of an imported file turns out to hold."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from db.records import Kind, Outline, Script
from db.replies import Outcome
from pipeline.scenes.parsing.labels import read_label

Record = Mapping[str, Any]


class BadRecord(Exception):
    """The message says why the record cannot be used."""


@dataclass(frozen=True)
class RawReply:
    prompt: str
    text: str
    outcome: Outcome


@dataclass(frozen=True)
class Finding:
    script: Script | None = None
    outlines: tuple[Outline, ...] = ()
    kind: Kind | None = None
    """None if the record does not say."""
    passage: str = ""
    """The part of a biography that it was written from."""
    notes: tuple[str, ...] = ()
    reply: RawReply | None = None


def text_of(record: Record, *keys: str) -> str:
    """The text under the first of `keys` that has any; a list of texts is read as paragraphs."""
    for key in keys:
        value = record.get(key) or ""
        if isinstance(value, list) and all(isinstance(part, str) for part in value):
            value = "\n\n".join(value)
        if not isinstance(value, str):
            raise BadRecord(f'"{key}" must be text.')
        if value.strip():
            return value.replace("\r\n", "\n").strip()
    return ""


def objects_of(record: Record, key: str) -> list[Record]:
    value = record[key]
    if not isinstance(value, list) or not all(isinstance(part, dict) for part in value):
        raise BadRecord(f'"{key}" must be a list of objects.')
    return value


def checked_speaker(name: str) -> str:
    """The name, if a turn under it can be edited and read back."""
    label = read_label(f"{name} (speaking):")
    if "\n" in name or not label or label.speaker != name:
        raise BadRecord(f'"{name[:60]}" cannot be a speaker\'s name.')
    return name
