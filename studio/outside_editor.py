"""Handing the terminal to the user's own editor."""

import os
import shlex
import subprocess
from pathlib import Path
from typing import Any

from textual.app import App, SuspendNotSupported

from pipeline.errors import StudioError


def run_editor(app: App[Any], file: Path) -> None:
    """Returns when the editor has ended well."""
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi"
    try:
        with app.suspend():
            # Through the shell, as git does it, since the variable may hold arguments.
            ended = subprocess.run(f"{editor} {shlex.quote(str(file))}", shell=True, check=False)
    except SuspendNotSupported:
        raise StudioError("This terminal cannot be handed over. Press e to edit here.") from None
    if ended.returncode:
        raise StudioError(
            f'"{editor}" ended with status {ended.returncode}, so nothing was saved. '
            "Check $VISUAL and $EDITOR, or press e to edit here."
        )
