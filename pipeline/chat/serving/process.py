"""Running the server in a child process, so that this one needs no torch."""

import json
import socket
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO, Any

from pydantic import TypeAdapter

from pipeline import processes
from pipeline.chat.serving.cast import Part
from pipeline.errors import StudioError
from pipeline.jobs import control
from pipeline.models.interface import Progress
from pipeline.workspace import Workspace


class Server:
    def __init__(self, events: IO[bytes]) -> None:
        self._events = events

    def load(self, progress: Progress) -> None:
        """Returns once requests are being answered."""
        while (event := self._event())[0] == "progress":
            progress(*event[1])

    def log(self) -> Iterator[str]:
        """A line for each reply, for as long as the server lives."""
        while True:
            yield self._event()[1]

    def _event(self) -> tuple[str, Any]:
        if not (line := self._events.readline()):
            raise StudioError(
                "The server's process ended, perhaps for want of memory. "
                "Start it again, with fewer characters if so."
            )
        kind, value = json.loads(line)
        if kind == "error":
            raise StudioError(value)
        return kind, value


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
            child.stdin.write(TypeAdapter(list[Part]).dump_json(list(cast)) + b"\n")
            child.stdin.flush()
            yield Server(child.stdout)
        finally:
            child.kill()
