"""Copying to the clipboard of the machine that the user sits at."""

import os
import shutil
import subprocess
from typing import Any

from textual.app import App


def copy(app: App[Any], text: str) -> None:
    app.copy_to_clipboard(text)
    # By default tmux drops a program's request to copy, but passes its own buffer on.
    if os.environ.get("TMUX") and shutil.which("tmux"):
        command = ["tmux", "load-buffer", "-w", "-"]
        subprocess.run(command, input=text.encode(), capture_output=True, check=False)
