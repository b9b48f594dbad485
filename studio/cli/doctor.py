"""`doctor`."""

from typing import Annotated

import typer

from pipeline.diagnosis import examine
from pipeline.repair import repair
from pipeline.workspace import Workspace
from studio.cli import options, output
from studio.cli.progress import busy

commands = typer.Typer()


@commands.command()
def doctor(
    repairing: Annotated[
        bool, typer.Option("--repair", help="First rebuild a damaged database from what is left.")
    ] = False,
    root: options.Root = None,
    as_json: options.Json = False,
) -> None:
    """Check the hardware, the workspace and the endpoints."""
    if repairing:
        with busy("Repairing"):
            outcome = repair(Workspace(root))
        output.note(outcome)
    with busy("Checking"):
        findings = list(examine(Workspace(root)))
    lines = [f"{'✓' if each.ok else '✗'} {each.subject:<12} {each.detail}" for each in findings]
    output.result(as_json, [vars(each) for each in findings], "\n".join(lines))
    if not all(each.ok for each in findings):
        raise typer.Exit(1)
