"""What stands above a script's first turn."""

from collections.abc import Iterable
from dataclasses import dataclass

from pipeline.scenes.parsing.labels import read_field
from pipeline.scenes.parsing.tidying import is_preamble, join_paragraphs

_ONE_LINE_FIELDS = ("location", "type", "title")
_FIELDS = "|".join((*_ONE_LINE_FIELDS, "background", "setting", "status"))


@dataclass(frozen=True)
class Setting:
    location: str
    background: str
    left_out: str


def read_setting(lines: Iterable[str]) -> Setting:
    """Without a field that names it, the background is whatever prose there is."""
    fields = split_fields(lines, _FIELDS)
    loose = fields.pop("")
    if fields.keys() & {"background", "setting", "status"}:
        left_out, prose = loose, []
    else:
        left_out = [line for line in loose if is_preamble(line)]
        prose = [line for line in loose if not is_preamble(line)]
    if "location" not in fields and fields.keys() >= {"setting", "background"}:
        fields["location"] = fields.pop("setting")
    location = ""
    for name, field_lines in fields.items():
        value = join_paragraphs(field_lines)
        if name in _ONE_LINE_FIELDS:
            first, _, value = value.partition("\n")
            if name == "location":
                location = first
            else:
                left_out.append(first)
        prose.append(value)
    return Setting(location, join_paragraphs(prose), " ".join(left_out).strip())


def split_fields(lines: Iterable[str], names: str) -> dict[str, list[str]]:
    """The lines of each field; under "", those before any field."""
    current: list[str] = []
    fields = {"": current}
    for line in lines:
        if field := read_field(line, names):
            name, line = field
            current = fields.setdefault(name, [])
        current.append(line)
    return fields
