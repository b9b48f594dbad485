"""A child process's side of the pipes to its parent: lines in, and JSON events out."""

import json
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pipeline import faults

Send = Callable[..., None]
"""Writes its keyword arguments as one event."""


@contextmanager
def events() -> Iterator[Send]:
    """A failure inside is the last event, `error`, and ends the process."""
    # Events get a channel of their own, so that nothing a library prints is taken for one.
    channel = os.fdopen(os.dup(sys.stdout.fileno()), "w", buffering=1)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def send(**event: object) -> None:
        channel.write(json.dumps(event) + "\n")

    try:
        yield send
    except Exception as error:
        send(error=faults.last_word(error))
        os._exit(1)


def listen(on_line: Callable[[bytes], object] = lambda _: None) -> None:
    """Hands on the parent's lines from a thread, and ends the process after the last."""

    def read() -> None:
        for line in sys.stdin.buffer:
            on_line(line)
        os._exit(0)  # The parent has gone, however it went: do not finish loading first.

    threading.Thread(target=read, daemon=True).start()
