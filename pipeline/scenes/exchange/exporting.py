"""Writing a character's scenes to a file that other trainers read."""

import json
from dataclasses import dataclass
from pathlib import Path

from db import scenes
from db.records import Character, Status
from pipeline.errors import StudioError
from pipeline.files import write_text
from pipeline.models.interface import Progress
from pipeline.scenes.exchange.paths import destination
from pipeline.scenes.exchange.rows import FORMATS
from pipeline.training.template import Template
from pipeline.wording import counted
from pipeline.workspace import Workspace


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
    lines = []
    for done, scene in enumerate(scenes.every(workspace.db, character.id, status)):
        if done % 200 == 0:
            progress(done, total, f"Exporting {counted(total, 'scene')}")
        if row := FORMATS[format](scene, template, character):
            lines.append(json.dumps(row, ensure_ascii=False))
    if not lines:
        raise StudioError(_why_nothing(character, status, total))
    text = "[\n" + ",\n".join(lines) + "\n]" if path.suffix == ".json" else "\n".join(lines)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, text + "\n")
    except OSError as error:
        raise StudioError(
            f"Cannot write {path}: {error.strerror}. Choose another place."
        ) from error
    return Exported(path, len(lines), total - len(lines))


def _why_nothing(character: Character, status: Status | None, total: int) -> str:
    if total:
        return f'{character.label} has no turn in any of those scenes. Choose the "paper" format.'
    if status is Status.APPROVED:
        return (
            f"No approved scenes for {character.title}. Review them on screen 2, or run "
            f'"charstudio approve {character.label} --all".'
        )
    which = f"{status} scenes" if status else "scenes"
    return f"{character.title} has no {which} to export."
