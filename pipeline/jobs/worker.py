"""The detached process that carries out one job: `python -m pipeline.jobs.worker ROOT ID`."""

import importlib
import os
import signal
import sys
import threading
import traceback
from pathlib import Path

from db import jobs
from db.connection import writing
from db.jobs import JobKind, JobState
from pipeline.errors import StudioError
from pipeline.jobs.context import JobContext, Stopped
from pipeline.jobs.control import POLL_SECONDS, log_file
from pipeline.workspace import Workspace

# Each has a `run(context) -> str` that returns its closing message. They are named rather than
# imported, so that a job which only calls an endpoint does not wait for torch.
_MODULES = {
    JobKind.GENERATE: "pipeline.scenes.writing.job",
    JobKind.REWRITE: "pipeline.scenes.rewrite_job",
    JobKind.TRAIN: "pipeline.training.job",
    JobKind.EVALUATE: "pipeline.evaluation.job",
}


def work(workspace: Workspace, job_id: int) -> None:
    with writing(workspace.db):  # Waits until the launcher has committed the job.
        job = jobs.get(workspace.db, job_id)
    if job is None:
        return
    context = JobContext(workspace, job)
    signal.signal(signal.SIGTERM, lambda *_: context.stopping.set())
    ended = threading.Event()

    def keep_in_sync() -> None:
        while not ended.wait(POLL_SECONDS):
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
    except Stopped:
        return JobState.STOPPED, "Stopped. Its work is kept."
    except StudioError as error:
        return JobState.FAILED, str(error)
    except Exception as error:
        traceback.print_exc()
        log = log_file(context.workspace, context.job.id)
        return JobState.FAILED, f"{type(error).__name__}: {error}. The details are in {log}."


if __name__ == "__main__":
    work(Workspace(Path(sys.argv[1])), int(sys.argv[2]))
    # All is saved. A resume is waiting for the lock, so do not linger on a download's threads.
    os._exit(0)
