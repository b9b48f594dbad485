"""A model's list of scene outlines."""

import re
from collections.abc import Iterable, Iterator

from db.records import Outline
from pipeline.scenes.parsing.labels import read_field
from pipeline.scenes.parsing.reasoning import split_reasoning
from pipeline.scenes.parsing.tidying import reply_lines, stops_short

_FIELDS = {
    "type": "type",
    "location": "location",
    "place": "location",
    "setting": "location",
    "background": "background",
    "status": "background",
    "description": "background",
}
_NAMES = "|".join(_FIELDS)
_NEXT = "\n"  # Stands between outlines; no line can equal it.
_HEADING = re.compile(r"[\W_]*+(?:scene\s*#?\d+|\d+[.)])[\W_]*+(.*)", re.IGNORECASE)
_FIELD_IN_LINE = re.compile(
    r"(?:(?<=\w)[,;]| \||(?<=\w\.)) (?=\**(?:Type|Location|Background)\**:)"
)
_JSON_FIELD = re.compile(rf'"({_NAMES})"\s*:\s*"((?:[^"\\]|\\.)*)"', re.IGNORECASE)
_BLANK = re.compile(r"[\W_]*|<.*>|\[.*\]")


def parse_outlines(text: str) -> list[Outline]:
    """Every outline that has a whole background; its type and location may be empty."""
    outlines = [
        Outline(draft.get("type", ""), draft.get("location", ""), draft["background"])
        for draft in _drafts(_lines(split_reasoning(text)[1]))
        if not _BLANK.fullmatch(draft.get("background", "").strip())
    ]
    # A list that ran out of tokens ends in the only background that has no full stop.
    endings = [stops_short(outline.background) for outline in outlines]
    if len(endings) > 2 and endings[-1] and not any(endings[:-1]):
        outlines.pop()
    return outlines


def _lines(text: str) -> Iterator[str]:
    """The reply with one field to a line."""
    if fields := _JSON_FIELD.findall(text):
        text = "\n".join(f"{name}: {value}" for name, value in fields).replace('\\"', '"')
    for line in reply_lines(text):
        if heading := _HEADING.fullmatch(line):
            yield _NEXT
            line = heading[1]
        yield from _FIELD_IN_LINE.split(line)


def _drafts(lines: Iterable[str]) -> list[dict[str, str]]:
    drafts: list[dict[str, str]] = [{}]
    open_field = None
    for line in lines:
        if line == _NEXT:
            drafts.append({})
            open_field = None
        elif field := read_field(line, _NAMES):
            open_field = _FIELDS[field[0]]
            if open_field in drafts[-1]:
                drafts.append({})
            drafts[-1][open_field] = field[1].strip("*_ ")
        elif open_field and _goes_on(open_field, drafts[-1][open_field], line):
            drafts[-1][open_field] = f"{drafts[-1][open_field]} {line}".strip()
        else:
            open_field = None
    return drafts


def _goes_on(field: str, value: str, line: str) -> bool:
    """A value may start below its name, and a background's sentence may wrap."""
    if not value:
        return True
    return field == "background" and bool(line) and stops_short(value) and ":" not in line
