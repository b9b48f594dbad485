"""Running the server in a child process, so that this one needs no torch."""

import json
import socket
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO, Any

from pipeline import processes
from pipeline.chat.serving.cast import CAST, Part
from pipeline.errors import StudioError
from pipeline.jobs import control
from pipeline.models.interface import Progress
from pipeline.workspace import Workspace


class Server:
    def __init__(self, events: IO[bytes]) -> None:
        self._events = events

    def load(self, progress: Progress) -> None:
        """Returns once requests are being answered."""
        while "progress" in (event := self._event()):
            progress(*event["progress"])

    def log(self) -> Iterator[str]:
        """A line for each reply, for as long as the server lives."""
        while True:
            yield self._event()["log"]

    def _event(self) -> dict[str, Any]:
        if not (line := self._events.readline()):
            raise StudioError(
                "The server's process ended, perhaps for want of memory. "
                "Start it again, with fewer characters if so."
            )
        if "error" in (event := dict(json.loads(line))):
            raise StudioError(event["error"])
        return event


@contextmanager
def serving(
    workspace: Workspace, cast: Sequence[Part], listener: socket.socket, key_env: str
) -> Iterator[Server]:
    descriptor = listener.fileno()
    with subprocess.Popen(
        processes.command("pipeline.chat.serving.server", workspace.root, descriptor, key_env),
        env=control.model_environment(workspace),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        pass_fds=[descriptor],
        start_new_session=True,  # Ctrl+C is this process's to handle.
    ) as child:
        assert child.stdin and child.stdout
        try:
            child.stdin.write(CAST.dump_json(list(cast)) + b"\n")
            child.stdin.flush()
            yield Server(child.stdout)
        finally:
            child.kill()
