"""A model's list of scene outlines."""

import re

from db.records import Outline
from pipeline.scenes.parsing.labels import read_field
from pipeline.scenes.parsing.reasoning import split_reasoning
from pipeline.scenes.parsing.tidying import reply_lines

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
_SCENE = re.compile(r"[\W_]*scene\s*#?\d+[*_]*\s*[:.)–—-]?[*_]*\s*(.*)", re.IGNORECASE)
_FIELD_IN_LINE = re.compile(r"\s*[|;,]?\s+(?=[*_]*(?:Type|Location|Background)[*_]*:)")
_BLANK = re.compile(r"[\W_]*|<.*>|\[.*\]")


def parse_outlines(text: str) -> list[Outline]:
    """Every outline that has a background; its type and location may be empty."""
    drafts: list[dict[str, str]] = [{}]
    open_field = None
    for whole_line in reply_lines(split_reasoning(text)[1]):
        for line in _FIELD_IN_LINE.split(whole_line):
            if scene := _SCENE.fullmatch(line):
                drafts.append({})
                open_field, line = None, scene[1]
            if field := read_field(line, _NAMES):
                open_field = _FIELDS[field[0]]
                if open_field in drafts[-1]:
                    drafts.append({})
                drafts[-1][open_field] = field[1]
            elif open_field and (line or drafts[-1][open_field]):
                if line:
                    drafts[-1][open_field] += f" {line}"
                else:
                    open_field = None
    return [
        Outline(*(draft.get(name, "").strip(" *_") for name in ("type", "location", "background")))
        for draft in drafts
        if not _BLANK.fullmatch(draft.get("background", "").strip())
    ]
