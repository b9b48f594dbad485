"""Completing a path as it is typed."""

import glob
import os

from textual.suggester import Suggester


class PathSuggester(Suggester):
    """Offers as much as every matching name shares, as a shell does. The right arrow takes it."""

    def __init__(self) -> None:
        super().__init__(use_cache=False, case_sensitive=True)

    async def get_suggestion(self, value: str) -> str | None:
        typed = os.path.expanduser(value)  # noqa: PTH111 (a Path would lose the last slash)
        matches = glob.glob(f"{glob.escape(typed)}*")  # noqa: PTH207
        shared = os.path.commonprefix(matches)  # noqa: RUF071 (part of a name is meant)
        if len(matches) == 1 and os.path.isdir(shared):  # noqa: PTH112
            shared += os.sep
        rest = shared[len(typed) :]
        return value + rest if rest and rest.isprintable() else None
