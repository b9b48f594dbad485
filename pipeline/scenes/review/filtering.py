"""Filters as a curator types them: `storm flag:name speaker:"Count Waldstein"`."""

import re
from dataclasses import replace

from db.records import Kind, Status
from db.search import ANY_FLAG, NO_FLAG, Filter
from pipeline.errors import StudioError
from pipeline.scenes.checks.names import CHECKS

FLAG_CHOICES = (ANY_FLAG, NO_FLAG, *CHECKS)

_FIELD = re.compile(r'(?<!\S)(status|kind|flag|chunk|speaker):(?:"([^"]*)"?|(\S*))', re.IGNORECASE)


def parse(text: str) -> Filter:
    """A field's value may be cut short, as in `status:app`; all other words are searched for."""
    wanted = Filter(search=" ".join(_FIELD.sub(" ", text).split()))
    for field, quoted, bare in _FIELD.findall(text):
        if value := quoted or bare:
            wanted = _with_field(wanted, field.lower(), value)
    return wanted


def spell(wanted: Filter) -> str:
    """The text that `parse` reads as this filter."""
    speaker = f'"{wanted.speaker}"' if " " in wanted.speaker else wanted.speaker
    fields = {
        "status": wanted.status,
        "kind": wanted.kind,
        "flag": wanted.flag,
        "chunk": wanted.chunk_id,
        "speaker": speaker,
    }
    spelled = [f"{field}:{value}" for field, value in fields.items() if value]
    return " ".join([*spelled, wanted.search]).strip()


def flag_named(name: str) -> str:
    return _choice("flag", name, FLAG_CHOICES)


def chunk_number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,15}", text):
        raise StudioError(f'A chunk is named by its number, not "{text}".')
    return int(text)


def _with_field(wanted: Filter, field: str, value: str) -> Filter:
    match field:
        case "status":
            return replace(wanted, status=Status(_choice(field, value, tuple(Status))))
        case "kind":
            return replace(wanted, kind=Kind(_choice(field, value, tuple(Kind))))
        case "flag":
            return replace(wanted, flag=flag_named(value))
        case "speaker":
            return replace(wanted, speaker=value)
    return replace(wanted, chunk_id=chunk_number(value))


def _choice(field: str, value: str, choices: tuple[str, ...]) -> str:
    fitting = [choice for choice in choices if choice.startswith(value.lower())]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise StudioError(f'"{value}" could be {" or ".join(fitting)}. Type more of it.')
    raise StudioError(f'There is no {field} "{value}". Use {", ".join(choices)}.')
