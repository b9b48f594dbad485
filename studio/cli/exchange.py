"""`import` and `export`."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from db.records import Character, Kind, Status
from pipeline.characters import find
from pipeline.errors import StudioError
from pipeline.scenes.exchange.paths import destination
from pipeline.workspace import Workspace
from studio.cli import output
from studio.cli.options import Json, Name, Root, Yes
from studio.cli.waiting import progress_bar

commands = typer.Typer()


class Which(StrEnum):
    APPROVED = "approved"
    PENDING = "pending"
    REJECTED = "rejected"
    ALL = "all"


@dataclass(frozen=True)
class Request:
    """What `export` was asked for."""

    workspace: Workspace
    character: Character
    format: str
    to: Path
    which: Which
    yes: bool


def _export_scenes(request: Request) -> tuple[dict[str, object], str]:
    from pipeline.scenes.exchange.exporting import export_scenes

    path = destination(request.to, request.character, request.format)
    if exists := path.exists():
        output.confirm(f"{path} already exists. Replace it?", request.yes)
    with progress_bar() as progress:
        exported = export_scenes(
            request.workspace,
            request.character,
            request.format,
            path,
            status=None if request.which is Which.ALL else Status(request.which),
            overwrite=exists,
            progress=progress,
        )
    return vars(exported), exported.message


EXPORTERS: dict[str, Callable[[Request], tuple[dict[str, object], str]]] = {
    "paper": _export_scenes,
    "messages": _export_scenes,
    "sharegpt": _export_scenes,
}
"""By format. Each gives the JSON document, and the message for people."""


@commands.command("import")
def import_(
    name: Name,
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Files, or folders of JSON files.")
    ],
    kind: Annotated[
        Kind | None,
        typer.Option(
            case_sensitive=False, help="Give every scene this kind, whatever its file says."
        ),
    ] = None,
    yes: Yes = False,  # Nothing is asked; scripts may pass it.
    root: Root = None,
    as_json: Json = False,
) -> None:
    """Read scenes, outlines or raw replies. Scenes arrive pending, and never twice."""
    from pipeline.scenes.exchange.importing import import_files  # The checks are slow to import.

    workspace = Workspace(root)
    character = find(workspace, name)
    with progress_bar() as progress:
        report = import_files(workspace, character, files, kind, progress)
    document = {
        "imported": report.imported,
        "protective": report.protective,
        "outlines": report.outlines,
        "outlines_written": report.outlines_written,
        "completed": report.completed,
        "skipped": [vars(remark) for remark in report.skipped],
        "notes": [vars(remark) for remark in report.notes],
    }
    output.result(as_json, document, "\n".join([report.headline, *report.details()]))


@commands.command()
def export(
    name: Name,
    format: Annotated[str, typer.Option(help=f"One of: {', '.join(EXPORTERS)}.")],
    to: Annotated[Path, typer.Option(help="The file or folder to write.")],
    which: Annotated[
        Which, typer.Option("--status", case_sensitive=False, help="Which scenes to export.")
    ] = Which.APPROVED,
    yes: Yes = False,
    root: Root = None,
    as_json: Json = False,
) -> None:
    """Write a character's work in a form that other tools read."""
    format = format.lower()
    if format not in EXPORTERS:
        raise StudioError(f'There is no format "{format}". Choose among: {", ".join(EXPORTERS)}.')
    workspace = Workspace(root)
    request = Request(workspace, find(workspace, name), format, to, which, yes)
    output.result(as_json, *EXPORTERS[format](request))
