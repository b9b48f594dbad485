"""The detached process that carries out one job.

`python -m pipeline.jobs.worker ROOT ID LOCK`, where LOCK is the descriptor of its inherited lock.
"""

import importlib
import os
import signal
import sqlite3
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

from db import jobs
from db.connection import writing
from db.jobs import JobKind, JobState
from pipeline import faults
from pipeline.errors import StudioError
from pipeline.jobs import lock
from pipeline.jobs.context import JobContext, Stopped
from pipeline.jobs.control import POLL_SECONDS, log_file
from pipeline.workspace import Workspace

# Each has a `run(context) -> str` that returns its closing message. They are named rather than
# imported, so that a job which only calls an endpoint does not wait for torch.
_MODULES = {
    JobKind.GENERATE: "pipeline.scenes.writing.job",
    JobKind.REWRITE: "pipeline.scenes.rewrite_job",
    JobKind.TRAIN: "pipeline.training.job",
    JobKind.QUESTIONS: "pipeline.evaluation.asking.job",
    JobKind.EVALUATE: "pipeline.evaluation.job",
    JobKind.EXPORT: "pipeline.chat.export.job",
}


def work(workspace: Workspace, job_id: int, held: IO[bytes]) -> None:
    if not workspace.jobs_folder.exists():  # Opening it would make a new, empty one.
        raise StudioError(faults.MOVED)
    with writing(workspace.db):  # Waits until the launcher has committed the job.
        job = jobs.get(workspace.db, job_id)
    # A launcher that is killed before it commits leaves a worker that nobody asked for.
    if not (job and job.state is JobState.RUNNING and lock.is_current(workspace, job_id, held)):
        return
    context = JobContext(workspace, job)
    signal.signal(signal.SIGTERM, lambda *_: context.stopping.set())
    ended = threading.Event()

    def keep_in_sync() -> None:
        while not ended.wait(POLL_SECONDS):
            # If the fault lasts, the job's own next write meets it and says so.
            with suppress(sqlite3.OperationalError):
                context.sync()

    syncing = threading.Thread(target=keep_in_sync, daemon=True)
    syncing.start()
    state, message = _outcome(context)
    ended.set()
    syncing.join()
    context.sync()
    jobs.set_state(workspace.db, job_id, state, message)


def _outcome(context: JobContext) -> tuple[JobState, str]:
    try:
        return JobState.DONE, importlib.import_module(_MODULES[context.job.kind]).run(context)
    except Stopped as stopped:
        return JobState.STOPPED, f"{str(stopped) or 'Stopped.'} Its work is kept."
    except Exception as error:
        return JobState.FAILED, _explain(error, context.workspace, context.job.id)


def _explain(error: Exception, workspace: Workspace, job_id: int) -> str:
    if message := faults.explanation(error):
        return message
    with suppress(OSError):
        print(faults.details(error), file=sys.stderr)
    return f"{faults.headline(error)}. The details are in {log_file(workspace, job_id)}."


def main(workspace: Workspace, job_id: int, held: IO[bytes]) -> None:
    try:
        work(workspace, job_id, held)
    except Exception as error:  # The database itself is out of reach.
        lock.leave_word(held, _explain(error, workspace, job_id))


if __name__ == "__main__":
    main(Workspace(Path(sys.argv[1])), int(sys.argv[2]), os.fdopen(int(sys.argv[3]), "wb"))
    # All is saved, so do not linger on a download's threads.
    os._exit(0)
