"""Starting, following, stopping and resuming jobs."""

import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from db import jobs
from db.connection import writing
from db.jobs import Job, JobKind, JobState
from db.records import Character
from pipeline import hardware, processes
from pipeline.errors import StudioError
from pipeline.hardware import Gpu
from pipeline.jobs import lock
from pipeline.workspace import Workspace

POLL_SECONDS = 0.2

# Two of these for one character would do, and pay for, the same work twice.
_ONE_AT_A_TIME = {JobKind.GENERATE, JobKind.QUESTIONS, JobKind.EVALUATE}


def start(workspace: Workspace, character: Character, kind: JobKind, params: dict[str, Any]) -> Job:
    with writing(workspace.db):
        _refuse_twin(workspace, character.id, kind)
        job_id = jobs.add(workspace.db, character.id, kind, params)
        _spawn(workspace, job_id, kind)
    return get(workspace, job_id)


def resume(workspace: Workspace, job_id: int) -> Job:
    """Carry on with a job that was stopped, failed or died."""
    with writing(workspace.db):
        job = get(workspace, job_id)
        if job.state in (JobState.RUNNING, JobState.DONE):
            raise StudioError(f"Job {job_id} is {job.state}, so there is nothing to resume.")
        _refuse_twin(workspace, job.character_id, job.kind)
        _spawn(workspace, job_id, job.kind)
    return get(workspace, job_id)


def stop(workspace: Workspace, job_id: int) -> None:
    """Ask a job to save and end. It goes through the database, so it works from another host."""
    job = get(workspace, job_id)
    if job.state is not JobState.RUNNING:
        raise StudioError(f"Job {job_id} is {job.state}, so there is nothing to stop.")
    jobs.request_stop(workspace.db, job_id)


def get(workspace: Workspace, job_id: int) -> Job:
    orphans = _settle_orphans(workspace)
    if job := orphans.get(job_id) or jobs.get(workspace.db, job_id):
        return job
    raise StudioError(f'There is no job {job_id}. "charstudio jobs" lists them.')


def every(workspace: Workspace, state: JobState | None = None) -> list[Job]:
    orphans = _settle_orphans(workspace)
    found = (orphans.get(job.id, job) for job in jobs.every(workspace.db, state))
    return [job for job in found if state in (None, job.state)]


def follow(workspace: Workspace, job_id: int) -> Iterator[Job]:
    """The job as it changes; the last one yielded has ended."""
    while (job := get(workspace, job_id)).state is JobState.RUNNING:
        yield job
        time.sleep(POLL_SECONDS)
    yield job


def refuse_while_working(workspace: Workspace, character: Character) -> None:
    for job in every(workspace, JobState.RUNNING):
        if job.character_id == character.id:
            raise StudioError(
                f"Job {job.id} ({job.kind}) is working on {character.title}, so nothing was "
                f"changed. Wait for it, or stop it with {workspace.command('stop', job.id)}."
            )


def log_file(workspace: Workspace, job_id: int) -> Path:
    return workspace.jobs_folder / f"{job_id}.log"


def idle_gpus(workspace: Workspace) -> list[Gpu]:
    """Those that no run is using."""
    running = every(workspace, JobState.RUNNING)
    busy = {uuid for job in running for uuid in job.params.get("gpus", ())}
    return [gpu for gpu in hardware.detect().gpus if gpu.uuid not in busy]


def model_environment(workspace: Workspace) -> dict[str, str]:
    """The environment for a process that may load a model: it keeps off the GPUs of a run."""
    idle = idle_gpus(workspace)
    if len(idle) == len(hardware.detect().gpus):
        return processes.environment()
    return processes.environment(CUDA_VISIBLE_DEVICES=",".join(gpu.uuid for gpu in idle))


def _refuse_twin(workspace: Workspace, character_id: int, kind: JobKind) -> None:
    for job in every(workspace, JobState.RUNNING):
        if kind in _ONE_AT_A_TIME and (job.character_id, job.kind) == (character_id, kind):
            raise StudioError(
                f"Job {job.id} is already doing this. Wait for it to end, "
                f"or stop it with {workspace.command('stop', job.id)}."
            )


def _spawn(workspace: Workspace, job_id: int, kind: JobKind) -> None:
    workspace.jobs_folder.mkdir(exist_ok=True)
    jobs.set_state(workspace.db, job_id, JobState.RUNNING, "Starting")
    # The worker inherits the lock already held, so it never looks dead while it starts up.
    with lock.take(workspace, job_id) as held, log_file(workspace, job_id).open("a") as log:
        subprocess.Popen(
            processes.command("pipeline.jobs.worker", workspace.root, job_id, held.fileno()),
            env=processes.environment() if kind is JobKind.TRAIN else model_environment(workspace),
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            pass_fds=[held.fileno()],
            start_new_session=True,
        )


def _settle_orphans(workspace: Workspace) -> dict[int, Job]:
    """End the running jobs that have no worker, and return them as they now are."""
    if orphans := _orphans(workspace):
        # A full or read-only disk must not hide the news; it is stored once it can be.
        with suppress(sqlite3.OperationalError), writing(workspace.db):
            # Look again with others kept out: the worker may have ended properly just now.
            orphans = _orphans(workspace)
            for job in orphans.values():
                jobs.set_state(workspace.db, job.id, job.state, job.message)
    return orphans


def _orphans(workspace: Workspace) -> dict[int, Job]:
    found = {}
    for job in jobs.every(workspace.db, JobState.RUNNING):
        if not lock.is_held(workspace, job.id):
            word = lock.last_word(workspace, job.id)
            state = JobState.FAILED if word else JobState.DEAD
            message = word or "The worker was killed. Its work is kept."
            found[job.id] = replace(job, state=state, message=message)
    return found
