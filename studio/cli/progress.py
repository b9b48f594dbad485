"""Showing on stderr that a command is at work."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from pipeline.models.interface import Progress
from studio.cli import output
from studio.text import one_line

_SECONDS_BETWEEN_LOG_LINES = 5


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A live bar in a terminal; a line now and then in a log."""
    if not sys.stderr.isatty():
        yield _progress_log()
        return
    from rich import progress as rich
    from rich.console import Console

    columns = (
        rich.SpinnerColumn(),
        rich.BarColumn(16),
        rich.TaskProgressColumn(),
        rich.TimeElapsedColumn(),
        rich.TextColumn("{task.description}", markup=False),
    )
    console = Console(stderr=True)
    with rich.Progress(*columns, console=console, transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("", total=None)

        def show(done: int, total: int, message: str) -> None:
            # Without this a finished download would freeze the spinner for the work after it.
            bar.tasks[0].total, bar.tasks[0].finished_time = total or None, None
            bar.update(task, completed=done, description=one_line(message))

        yield show


@contextmanager
def busy(doing: str) -> Iterator[None]:
    """In a terminal, say what is being waited for, until it is done."""
    shown = f"{doing}…" * sys.stderr.isatty()
    print(shown, end="", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        print(shown and f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)


def _progress_log() -> Progress:
    last_line, last_time = "", time.monotonic()

    def log(done: int, total: int, message: str) -> None:
        nonlocal last_line, last_time
        line = f"{done / total:4.0%}  {message}" if total else message
        if line != last_line and time.monotonic() - last_time > _SECONDS_BETWEEN_LOG_LINES:
            last_line, last_time = line, time.monotonic()
            output.note(line)

    return log
