"""The `charstudio` command: with no arguments it opens the studio."""

import atexit
import gc
import os
import sys
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from pipeline import faults
from studio.cli.options import WORKSPACE_VARIABLE, Root
from studio.text import plain

# Each command's module, and its line in the list that --help and a shell's Tab show.
COMMANDS = {
    "demo": ("demo", "Run the whole loop on the sample."),
    "add": ("add", "Add a character, or a further source."),
    "characters": ("characters", "List characters."),
    "character": ("characters", "Show or set label, aliases and cut-off."),
    "rename": ("characters", "Rename a character."),
    "remove": ("remove", "Remove a character or something of its own."),
    "sources": ("sources", "List sources."),
    "chunks": ("sources", "List the chunks of the sources."),
    "exclude": ("sources", "Keep chunks from the writer."),
    "include": ("sources", "Give chunks back to the writer."),
    "generate": ("generate", "Write scenes."),
    "import": ("exchange", "Read scenes, outlines or raw replies."),
    "scenes": ("review", "List scenes."),
    "approve": ("review", "Approve scenes."),
    "reject": ("review", "Reject scenes."),
    "undo": ("review", "Take back the latest verdict or edit."),
    "train": ("train", "Fine-tune on the approved scenes."),
    "runs": ("runs", "List runs."),
    "checkpoints": ("runs", "Compare checkpoints by their answers."),
    "pick": ("runs", "Choose the checkpoint to use."),
    "adopt": ("runs", "Take in a run folder from elsewhere."),
    "chat": ("chat", "Talk to a character."),
    "serve": ("serve", "Answer as an OpenAI-compatible server."),
    "questions": ("questions", "List or change the interview questions."),
    "evaluate": ("evaluation", "Interview contenders and judge them."),
    "scores": ("scores", "Show the latest comparison."),
    "export": ("exchange", "Write out a model, scenes or a report."),
    "jobs": ("jobs", "List jobs."),
    "watch": ("jobs", "Follow a job until it ends."),
    "stop": ("jobs", "Stop a job, keeping its work."),
    "resume": ("jobs", "Carry on with a job that ended early."),
    "doctor": ("doctor", "Check hardware, workspace and endpoints."),
}


class _OnDemand(TyperGroup):
    """Lists every command, but imports only the one that is run."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        for name, (_, summary) in COMMANDS.items():
            self.add_command(TyperCommand(name, help=summary))

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, listed, rest = super().resolve_command(ctx, args)
        if name is None:
            return name, listed, rest
        commands = import_module(f"studio.cli.{COMMANDS[name][0]}").commands
        commands.rich_markup_mode = None
        return name, typer.main.get_group(commands).commands[name], rest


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
    # Imports and queries make many objects and little garbage. At the default, looking for it takes
    # a fifth of a short command, half of that as it exits, and stalls the studio every few keys.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    try:
        app(prog_name="charstudio")
    except Exception as error:
        print(plain(faults.last_word(error)), file=sys.stderr)
        sys.exit(1)
