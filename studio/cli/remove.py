"""`remove`."""

from typing import Annotated

import typer

from pipeline import characters, removal
from pipeline.errors import StudioError
from pipeline.workspace import Workspace
from studio.cli import output
from studio.cli.options import Json, Name, Root, Yes
from studio.cli.progress import busy

commands = typer.Typer()


@commands.command()
def remove(
    name: Name,
    source: Annotated[int | None, typer.Option(metavar="ID", help="Only this source.")] = None,
    run: Annotated[int | None, typer.Option(metavar="ID", help="Only this run.")] = None,
    checkpoint: Annotated[
        int | None, typer.Option(metavar="STEP", help="Only this checkpoint of --run.")
    ] = None,
    yes: Yes = False,
    root: Root = None,
    as_json: Json = False,
) -> None:
    """Remove a character, or one of its sources, runs or checkpoints."""
    workspace = Workspace(root)
    character = characters.find(workspace, name)
    match source, run, checkpoint:
        case None, None, None:
            planned = removal.of_character(workspace, character)
        case int(source_id), None, None:
            planned = removal.of_source(workspace, character, source_id)
        case None, int(run_id), None:
            planned = removal.of_run(workspace, character, run_id)
        case None, int(run_id), int(step):
            planned = removal.of_checkpoint(workspace, character, run_id, step)
        case _:
            raise StudioError("Name one thing: --source ID, --run ID, or that with --checkpoint.")
    output.confirm(planned.question, yes)
    if yes and not as_json:
        output.note(f"Removing {planned.subject}. {planned.consequences}")
    with busy("Removing"):
        planned.carry_out()
    document = {"removed": planned.subject, "consequences": planned.consequences}
    output.result(as_json, document, f"Removed {planned.subject}.")
