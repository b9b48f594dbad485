"""A child process that holds models, so that its parent needs no torch, and ends with its parent.

Lines go down its stdin, of which the first says what to load. Events come up its stdout as JSON,
one to a line: `progress` while it loads, then `ready`, and `error` as its last word.
"""

import asyncio
import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from pipeline import faults, processes
from pipeline.errors import StudioError
from pipeline.jobs import control
from pipeline.models.interface import Progress
from pipeline.workspace import Workspace

Send = Callable[..., None]
"""Writes its keyword arguments as one event."""

_LONGEST_EVENT = 2**24


class Child:
    """The parent's end of the pipes."""

    def __init__(self, workspace: Workspace, module: str, advice: str) -> None:
        """`advice` says what to do if it dies."""
        self._workspace, self._module, self._advice = workspace, module, advice
        self._process: asyncio.subprocess.Process | None = None

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    async def start(
        self, cast: bytes, progress: Progress, *arguments: object, **options: Any
    ) -> None:
        """Returns once it is ready. `options` are those of `Popen`."""
        self._process = await asyncio.create_subprocess_exec(
            *processes.command(self._module, self._workspace.root, *arguments),
            env=control.model_environment(self._workspace),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            limit=_LONGEST_EVENT,
            start_new_session=True,  # Ctrl+C is the parent's to handle.
            **options,
        )
        try:
            self.send(cast)
            while "progress" in (event := await self.event()):
                progress(*event["progress"])
        except BaseException:
            await self.aclose()
            raise

    def send(self, line: bytes) -> None:
        if self._process and self._process.stdin and self.is_running:
            self._process.stdin.write(line + b"\n")

    async def event(self) -> dict[str, Any]:
        assert self._process and self._process.stdout
        if not (line := await self._process.stdout.readline()).endswith(b"\n"):
            raise await self.death()
        if "error" in (event := dict(json.loads(line))):
            raise StudioError(event["error"])
        return event

    async def death(self) -> StudioError:
        """Waits for the process to end, and says why it may have."""
        assert self._process
        # The kernel ends the largest process this way when memory runs out.
        was_killed = await self._process.wait() == -signal.SIGKILL
        how = "was killed, perhaps for want of memory" if was_killed else "crashed"
        return StudioError(f"The model {how}. {self._advice}")

    async def aclose(self) -> None:
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._process.wait()


@contextmanager
def events() -> Iterator[Send]:
    """The child's end. A failure inside is the last event, `error`, and ends the process."""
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


def listen(on_line: Callable[[bytes], object] = lambda _: None) -> bytes:
    """Returns the first line. A thread hands on the rest, and ends the process after the last."""
    first = sys.stdin.buffer.readline()

    def read() -> None:
        for line in sys.stdin.buffer:
            on_line(line)
        os._exit(0)  # The parent has gone, however it went: do not finish loading first.

    threading.Thread(target=read, daemon=True).start()
    return first
