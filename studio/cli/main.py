"""The `charstudio` command: with no arguments it opens the studio."""

import os
import sys
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

from pipeline import faults
from studio.cli.options import WORKSPACE_VARIABLE, Root
from studio.text import plain

COMMANDS_BY_MODULE = {
    "demo": "demo",
    "sources": "add characters character rename remove sources chunks exclude include",
    "generate": "generate",
    "review": "scenes approve reject undo",
    "exchange": "import export",
    "training": "train runs checkpoints pick adopt",
    "chat": "chat",
    "serve": "serve",
    "questions": "questions",
    "evaluation": "evaluate",
    "scores": "scores",
    "jobs": "jobs watch stop resume",
    "doctor": "doctor",
}


class _OnDemand(TyperGroup):
    """Imports a command's module only when it is called for, so that none waits for the rest."""

    def list_commands(self, ctx: Any) -> list[str]:
        return " ".join(COMMANDS_BY_MODULE.values()).split()

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        for module, names in COMMANDS_BY_MODULE.items():
            if cmd_name in names.split():
                commands = import_module(f"studio.cli.{module}").commands
                commands.rich_markup_mode = None
                return typer.main.get_group(commands).commands[cmd_name]
        return None


# Typer's own tracebacks print local variables, and plain help is quicker to start than rich's.
app = typer.Typer(cls=_OnDemand, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def studio(context: typer.Context, root: Root = None) -> None:
    """From a biography to a trained, scored character. With no command, opens the studio."""
    if context.invoked_subcommand is None:
        from pipeline.workspace import Workspace
        from studio.cli.opening import open_studio

        open_studio(Workspace(root))
    elif root:
        os.environ[WORKSPACE_VARIABLE] = str(root)  # The command's own option reads it from here.


def main() -> None:
    try:
        app(prog_name="charstudio")
    except Exception as error:
        print(plain(faults.last_word(error)), file=sys.stderr)
        sys.exit(1)
