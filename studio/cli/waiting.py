"""Waiting for a job."""

import sys
from contextlib import AbstractContextManager

import typer

from db.jobs import Job, JobKind, JobState
from pipeline.errors import StudioError
from pipeline.jobs import control
from pipeline.models.interface import Progress
from pipeline.workspace import Workspace
from studio.cli import output
from studio.cli.progress import progress_bar


def wait(workspace: Workspace, job: Job) -> Job:
    """Follow a job to its end. Raises unless it finished its work."""
    job_id = job.id
    try:
        with _display(workspace, job) as progress:
            for job in control.follow(workspace, job_id):
                if job.state is JobState.RUNNING:
                    progress(job.done, job.total, job.message)
    except KeyboardInterrupt:
        output.note(f"Job {job.id} carries on.\n{_how_to_follow(workspace, job)}")
        raise typer.Exit(130) from None
    if job.state is JobState.FAILED:
        raise StudioError(job.message)
    if job.state is not JobState.DONE:
        raise StudioError(f"{job.message} Carry on with {workspace.command('resume', job.id)}.")
    return job


def see_through(workspace: Workspace, job: Job, detach: bool, as_json: bool) -> None:
    """How a long command ends: it waits for its job unless detached, then reports."""
    if detach:
        message = f"Started job {job.id}.\n{_how_to_follow(workspace, job)}"
        output.result(as_json, job_document(job), message)
    else:
        job = wait(workspace, job)
        output.result(as_json, job_document(job), job.message)


def job_document(job: Job) -> dict[str, object]:
    fields = ("id", "character_id", "kind", "state", "done", "total", "message", "spent")
    return {field: getattr(job, field) for field in fields}


def _display(workspace: Workspace, job: Job) -> AbstractContextManager[Progress]:
    if job.kind is JobKind.TRAIN and sys.stderr.isatty():
        from studio.cli.run_view import run_view

        return run_view(workspace, job)
    return progress_bar()


def _how_to_follow(workspace: Workspace, job: Job) -> str:
    watch, stop = (workspace.command(verb, job.id) for verb in ("watch", "stop"))
    return f"Follow it with {watch}.\nEnd it with {stop}."
