"""Starting our own modules as child processes."""

import os
import sys


def command(module: str, *arguments: object) -> list[str]:
    return [sys.executable, "-m", module, *map(str, arguments)]


def environment(**extra: str) -> dict[str, str]:
    """Ours, but with the current folder off the path: a user's `db.py` must not shadow `db`."""
    return {**os.environ, "PYTHONSAFEPATH": "1", "PYTHONUNBUFFERED": "1", **extra}
