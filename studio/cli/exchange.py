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
from studio.cli.options import Detach, Json, Name, Root, Yes
from studio.cli.progress import busy, progress_bar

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
    run: int | None
    step: int | None
    yes: bool
    detach: bool
    as_json: bool


def _export_scenes(request: Request) -> None:
    from pipeline.scenes.exchange.exporting import export_scenes

    path = destination(request.to, request.character, request.format)
    exists = _may_replace(path, path.exists(), request)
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
    output.result(request.as_json, vars(exported), exported.message)


def _export_model(request: Request) -> None:
    from pipeline.chat.export import destination as folder
    from pipeline.chat.export import launch
    from studio.cli.waiting import see_through

    workspace, character = request.workspace, request.character
    format = launch.Format(request.format)
    checkpoint = launch.checkpoint_for(workspace, character, format, request.run, request.step)
    path = folder.checked(workspace, request.to)
    replace = _may_replace(path, folder.is_taken(path), request)
    job = launch.start(workspace, character, checkpoint, format, path, replace=replace)
    see_through(workspace, job, request.detach, request.as_json)


def _export_report(request: Request) -> None:
    from pipeline.evaluation.report.page import report_path, write_report

    path = report_path(request.to, request.character)
    _may_replace(path, path.exists(), request)
    with busy("Writing the report"):
        write_report(request.workspace, request.character, path)
    output.result(request.as_json, {"path": path}, f"Wrote the report to {path}.")


def _may_replace(path: Path, is_taken: bool, request: Request) -> bool:
    if is_taken:
        output.confirm(f"{path} already exists. Replace it?", request.yes)
    return is_taken


EXPORTERS: dict[str, Callable[[Request], None]] = {
    "model": _export_model,
    "adapter": _export_model,
    "ollama": _export_model,
    "paper": _export_scenes,
    "messages": _export_scenes,
    "sharegpt": _export_scenes,
    "report": _export_report,
}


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
    run: Annotated[
        int | None, typer.Option(help="Export this run, not the chosen checkpoint's.")
    ] = None,
    step: Annotated[int | None, typer.Option(help="Export the checkpoint at this step.")] = None,
    detach: Detach = False,
    yes: Yes = False,
    root: Root = None,
    as_json: Json = False,
) -> None:
    """Write a character's model, scenes or scores in a form that other tools read."""
    format = format.lower()
    if format not in EXPORTERS:
        raise StudioError(f'There is no format "{format}". Choose among: {", ".join(EXPORTERS)}.')
    workspace = Workspace(root)
    character = find(workspace, name)
    request = Request(workspace, character, format, to, which, run, step, yes, detach, as_json)
    EXPORTERS[format](request)
