"""Whether a trainer is at work in a run folder, how the last one ended, and asking it to stop.

It all goes through files, so that it works for a trainer on another host.
"""

import json
import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from pathlib import Path

import psutil
from filelock import FileLock

from pipeline.errors import StudioError
from pipeline.files import write_text

BEAT_SECONDS = 5
STALE_SECONDS = 90  # Longer than an NFS client may cache a file.
_ABSENT = (FileNotFoundError, ValueError)  # A power cut can leave a file empty.


class RunState(StrEnum):
    PREPARED = "prepared"
    RUNNING = "running"
    DONE = "done"
    STOPPED = "stopped"
    FAILED = "failed"
    DEAD = "dead"
    """The trainer vanished without saying how it ended."""


@dataclass(frozen=True)
class Beat:
    host: str
    pid: int
    time: float
    message: str = "Starting"
    steps: int = 0
    layout: str = ""
    """How the run was fitted to the hardware, in words."""

    @property
    def is_fresh(self) -> bool:
        if self.host != socket.gethostname():
            return time.time() - self.time < STALE_SECONDS
        # Here the process itself can be asked, and a laptop's sleep does not pass for death.
        try:
            process = psutil.Process(self.pid)
            is_same = process.create_time() < self.time + 1  # Process ids get reused.
            return is_same and process.status() != psutil.STATUS_ZOMBIE
        except psutil.Error:
            return False


class Heartbeat:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._beat_file = folder / "heartbeat.json"
        self._ending_file = folder / "ending.json"
        self._stop_file = folder / "stop"
        self._own: Beat | None = None
        self._writing = threading.Lock()

    def last(self) -> Beat | None:
        try:
            return Beat(**json.loads(self._beat_file.read_bytes()))
        except _ABSENT:
            return None

    def state(self) -> tuple[RunState, str]:
        """Where the run stands, and the trainer's last word."""
        beat = self.last()
        # Asked first: a trainer writes its ending before it exits.
        alive = beat is not None and beat.is_fresh
        with suppress(*_ABSENT):
            ending = json.loads(self._ending_file.read_bytes())
            return RunState(ending["state"]), ending["message"]
        if beat is None:
            return RunState.PREPARED, "Prepared, and not started."
        if alive:
            return RunState.RUNNING, beat.message
        return RunState.DEAD, f"The trainer on {beat.host} was killed. Its checkpoints are kept."

    def refuse_if_running(self) -> None:
        if self.state()[0] is RunState.RUNNING and (beat := self.last()):
            raise StudioError(
                f"Process {beat.pid} on {beat.host} is training in {self._folder}. Stop it first."
            )

    @contextmanager
    def beating(self) -> Iterator[None]:
        """Be the folder's one trainer for the length of the block."""
        with FileLock(self._folder / ".lock"):
            self.refuse_if_running()
            self._own = Beat(socket.gethostname(), os.getpid(), time.time())
            self.tell()
            self._stop_file.unlink(missing_ok=True)
            self._ending_file.unlink(missing_ok=True)
        over = threading.Event()

        def keep_beating() -> None:
            while not over.wait(BEAT_SECONDS):
                with suppress(OSError):  # A full disk is for the training loop to report.
                    self.tell()

        threading.Thread(target=keep_beating, daemon=True).start()
        try:
            yield
        finally:
            over.set()

    def tell(self, **news: str | int) -> None:
        """Beat, with new values for fields of `Beat`. Only the folder's trainer is heard."""
        with self._writing:
            if self._own:
                self._own = replace(self._own, time=time.time(), **news)  # type: ignore[arg-type]
                write_text(self._beat_file, json.dumps(asdict(self._own)))

    def end(self, state: RunState, message: str) -> None:
        write_text(self._ending_file, json.dumps({"state": state, "message": message}))

    def forget_ending(self) -> None:
        """Clear what the last trainer left, so that it is not taken for news of the next."""
        self._beat_file.unlink(missing_ok=True)
        self._ending_file.unlink(missing_ok=True)

    def request_stop(self) -> None:
        self._stop_file.touch()

    @property
    def stop_requested(self) -> bool:
        return self._stop_file.exists()
