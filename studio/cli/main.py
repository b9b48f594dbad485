"""The `charstudio` command: with no arguments it opens the studio."""

import os
import sqlite3
import sys

import typer

from pipeline.errors import StudioError
from pipeline.workspace import Workspace
from studio.cli import (
    chat,
    demo,
    doctor,
    evaluation,
    exchange,
    generate,
    jobs,
    output,
    review,
    sources,
    training,
)
from studio.cli.opening import open_studio
from studio.cli.options import WORKSPACE_VARIABLE, Root

# Typer's own tracebacks print local variables, and plain help is quicker to start than rich's.
app = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None)
for module in (demo, sources, generate, review, exchange, training, chat, evaluation, jobs, doctor):
    app.add_typer(module.commands)


@app.callback(invoke_without_command=True)
def studio(context: typer.Context, root: Root = None) -> None:
    """From a biography to a trained, scored character. With no command, opens the studio."""
    if context.invoked_subcommand is None:
        open_studio(Workspace(root))
    elif root:
        os.environ[WORKSPACE_VARIABLE] = str(root)  # The command's own option reads it from here.


def main() -> None:
    try:
        app(prog_name="charstudio")
    except StudioError as error:
        output.note(str(error))
        sys.exit(1)
    except (OSError, sqlite3.DatabaseError) as error:
        output.note(f'{error}. "charstudio doctor" checks the workspace and its disk.')
        sys.exit(1)
