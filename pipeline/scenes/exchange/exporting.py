"""Writing a character's scenes to a file that other trainers read."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import msgspec

from db import scenes
from db.records import Character, Status
from pipeline.characters import hint
from pipeline.errors import StudioError
from pipeline.files import replacing
from pipeline.models.interface import Progress
from pipeline.scenes.exchange.findings import Record
from pipeline.scenes.exchange.paths import destination
from pipeline.scenes.exchange.rows import FORMATS
from pipeline.training.template import Template
from pipeline.wording import counted
from pipeline.workspace import Workspace

_LIST, _LINES = (b"[\n", b",\n", b"\n]\n"), (b"", b"\n", b"\n")


@dataclass(frozen=True)
class Exported:
    path: Path
    scenes: int
    left_out: int
    """Scenes that the format cannot hold, because the character has no turn in them."""

    @property
    def message(self) -> str:
        message = f"Wrote {counted(self.scenes, 'scene')} to {self.path}."
        if self.left_out:
            count = counted(self.left_out, "scene")
            message += f" Left out {count} in which the character has no turn."
        return message


def export_scenes(
    workspace: Workspace,
    character: Character,
    format: str,
    path: Path,
    *,
    status: Status | None = Status.APPROVED,
    overwrite: bool = False,
    progress: Progress = lambda *_: None,
) -> Exported:
    """Write JSON Lines, or one JSON list if the name ends in .json. No `status` means any."""
    path = destination(path, character, format)
    if path.exists() and not overwrite:
        raise StudioError(f"{path} already exists. Choose another name.")
    total = scenes.count(workspace.db, character.id, status=status)
    template = Template.for_character(workspace, character)

    def rows() -> Iterator[Record]:
        for done, scene in enumerate(scenes.every(workspace.db, character.id, status)):
            if done % 200 == 0:
                progress(done, total, f"Exporting {counted(total, 'scene')}")
            if row := FORMATS[format](scene, template, character):
                yield row

    rest = rows()
    first = next(rest, None)
    if first is None:
        raise StudioError(_why_nothing(workspace, character, status, total))
    try:
        written = _write(path, chain([first], rest))
    except OSError as error:
        raise StudioError(
            f"Cannot write {path}: {error.strerror}. Choose another place."
        ) from error
    return Exported(path, written, total - written)


def _write(path: Path, rows: Iterable[Record]) -> int:
    """Row by row, so that a large set is never held whole. Returns how many."""
    opening, between, closing = _LIST if path.suffix == ".json" else _LINES
    path.parent.mkdir(parents=True, exist_ok=True)
    written = 0
    with replacing(path) as file:
        for written, row in enumerate(rows, 1):
            file.write((between if written > 1 else opening) + msgspec.json.encode(row))
        file.write(closing)
    return written


def _why_nothing(
    workspace: Workspace, character: Character, status: Status | None, total: int
) -> str:
    if total:
        return f'{character.label} has no turn in any of those scenes. Choose the "paper" format.'
    if status is Status.APPROVED:
        return (
            f"No approved scenes for {character.title}. Review them on screen 2, or run "
            f"{hint(workspace, 'approve', character, '--all')}."
        )
    which = f"{status} scenes" if status else "scenes"
    return f"{character.title} has no {which} to export."
