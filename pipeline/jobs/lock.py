"""The file that a worker keeps locked for life, so that a running job with a free lock is dead.

It also holds the last word of a worker that could not reach the database.
"""

import fcntl
import os
from pathlib import Path
from typing import IO

from pipeline import faults
from pipeline.workspace import Workspace

_ROOM = 1024


def take(workspace: Workspace, job_id: int) -> IO[bytes]:
    """The locked file, for a worker to inherit."""
    _file(workspace, job_id).unlink(missing_ok=True)  # Disowns any earlier worker.
    lock = _file(workspace, job_id).open("wb")
    fcntl.flock(lock, fcntl.LOCK_EX)
    leave_word(lock, "")  # Takes the room now: writing over it will need none, on a full disk.
    return lock


def is_current(workspace: Workspace, job_id: int, lock: IO[bytes]) -> bool:
    return os.path.samestat(os.fstat(lock.fileno()), _file(workspace, job_id).stat())


def is_held(workspace: Workspace, job_id: int) -> bool:
    try:
        with _file(workspace, job_id).open() as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except FileNotFoundError:
        pass
    return False


def all_held(workspace: Workspace) -> list[int]:
    """The jobs that have a worker, found without the database."""
    known = sorted(int(file.stem) for file in workspace.jobs_folder.glob("[0-9]*.lock"))
    return [job_id for job_id in known if is_held(workspace, job_id)]


def leave_word(lock: IO[bytes], message: str) -> None:
    os.pwrite(lock.fileno(), message.encode(errors="replace")[:_ROOM].ljust(_ROOM), 0)


def last_word(workspace: Workspace, job_id: int) -> str:
    if not workspace.root.exists():
        return faults.MOVED
    file = _file(workspace, job_id)
    return file.read_text(encoding="utf-8", errors="ignore").strip() if file.exists() else ""


def _file(workspace: Workspace, job_id: int) -> Path:
    return workspace.jobs_folder / f"{job_id}.lock"
