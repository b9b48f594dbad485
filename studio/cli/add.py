"""`add`."""

import sys
from dataclasses import asdict
from typing import Annotated

import typer

from pipeline import characters
from pipeline.errors import StudioError
from pipeline.sources import library
from pipeline.sources.choices import Choice, Unclear
from pipeline.workspace import Workspace
from studio.cli import output
from studio.cli.options import Json, Root, Yes
from studio.cli.progress import progress_bar

commands = typer.Typer()


@commands.command()
def add(
    name: Annotated[str, typer.Argument(help="The character's whole name.")],
    origin: Annotated[
        str | None,
        typer.Option("--from", metavar="FILE|URL", help="By default, the Wikipedia article."),
    ] = None,
    yes: Yes = False,
    root: Root = None,
    as_json: Json = False,
) -> None:
    """Add a character, or a further source to one."""
    workspace = Workspace(root)
    try:
        with progress_bar() as progress:
            added = library.add(workspace, name, origin, progress)
    except Unclear as unclear:
        if yes or not (unclear.choices and sys.stdin.isatty()):
            raise
        name, origin = library.name_for_choice(workspace, name, origin), _ask(unclear).address
        with progress_bar() as progress:
            added = library.add(workspace, name, origin, progress)
    message = f"{added.summary}\n{characters.describe(added.character)}."
    output.result(as_json, asdict(added), message)


def _ask(unclear: Unclear) -> Choice:
    output.note(unclear.cause)
    for number, choice in enumerate(unclear.choices, 1):
        output.note(f"{number:3}  {choice.description}")
    number = typer.prompt("Which one? 0 for none", type=int, default=0, err=True)
    if not 1 <= number <= len(unclear.choices):
        raise StudioError("Nothing was added.")
    return unclear.choices[int(number) - 1]
