"""Handing the terminal over to the Textual app."""

import gc
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from db import characters
from db.records import Character
from pipeline.errors import StudioError
from pipeline.workspace import Workspace

if TYPE_CHECKING:
    from studio.app import Studio


def open_studio(
    workspace: Workspace, character: Character | None = None, screen: str | None = None
) -> None:
    def studio() -> "Studio":
        from studio.app import Studio

        return Studio(workspace, character, screen)

    run_in_terminal(workspace, studio)


def run_in_terminal(workspace: Workspace, make: Callable[[], "Studio"]) -> None:
    """`make` imports Textual, as well as making the app."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise StudioError('The studio needs a terminal. "charstudio --help" lists the commands.')
    characters.every(workspace.db)  # A broken workspace is reported plainly, before any drawing.
    # A key's answer waits for the next frame. Nothing is drawn unless it has changed.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    studio = make()
    gc.freeze()  # No collection need look again at all that importing Textual made.
    studio.run()
    if studio.last_word:
        raise StudioError(studio.last_word)
    sys.exit(studio.return_code)
