"""Starting our own modules as child processes."""

import os
import sys

# torch's threads wait for each other by spinning, which stalls them all once another process
# takes a core. This has them soon sleep instead.
_DEFAULTS = {"GOMP_SPINCOUNT": "3000"}


def command(module: str, *arguments: object) -> list[str]:
    return [sys.executable, "-m", module, *map(str, arguments)]


def environment(**extra: str) -> dict[str, str]:
    """Ours, but with the current folder off the path: a user's `db.py` must not shadow `db`."""
    return {**_DEFAULTS, **os.environ, "PYTHONSAFEPATH": "1", "PYTHONUNBUFFERED": "1", **extra}
