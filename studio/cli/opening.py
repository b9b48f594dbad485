"""Handing the terminal over to the Textual app."""

import gc
import os
import sys

from db import characters
from db.records import Character
from pipeline.errors import StudioError
from pipeline.workspace import Workspace


def open_studio(
    workspace: Workspace, character: Character | None = None, screen: str | None = None
) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise StudioError('The studio needs a terminal. "charstudio --help" lists the commands.')
    characters.every(workspace.db)  # A broken workspace is reported plainly, before any drawing.
    # A key's answer waits for the next frame. Nothing is drawn unless it has changed.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    gc.disable()  # Importing Textual makes many objects and no garbage.
    from studio.app import Studio

    gc.freeze()
    gc.set_threshold(100_000)  # At the default, drawing sets off a full collection every few keys.
    gc.enable()
    studio = Studio(workspace, character, screen)
    studio.run()
    sys.exit(studio.return_code)
