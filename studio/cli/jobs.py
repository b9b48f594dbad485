"""`jobs`, `watch`, `stop` and `resume`."""

from typing import Annotated

import typer

from db import characters
from db.jobs import Job, JobState
from pipeline.errors import StudioError
from pipeline.jobs import control
from pipeline.workspace import Workspace
from studio.cli import output, waiting
from studio.cli.options import Detach, Json, Root

commands = typer.Typer()

JobId = Annotated[int | None, typer.Argument(help="By default, the latest job this applies to.")]


@commands.command()
def jobs(root: Root = None, as_json: Json = False) -> None:
    """List jobs, oldest first."""
    workspace = Workspace(root)
    every = control.every(workspace)
    labels = {character.id: character.label for character in characters.every(workspace.db)}
    output.table(
        as_json,
        [waiting.job_document(job) for job in every],
        ["Job", "Work", "Character", "State", "Message"],
        [(job.id, job.kind, labels[job.character_id], job.state, job.message) for job in every],
        empty="No job has run yet.",
    )


@commands.command()
def watch(job_id: JobId = None, root: Root = None, as_json: Json = False) -> None:
    """Follow a job until it ends."""
    workspace = Workspace(root)
    states = {JobState.RUNNING} if control.every(workspace, JobState.RUNNING) else set(JobState)
    waiting.see_through(workspace, _job(workspace, job_id, states, "watch"), False, as_json)


@commands.command()
def stop(job_id: JobId = None, root: Root = None, as_json: Json = False) -> None:
    """Stop a job, keeping its work."""
    workspace = Workspace(root)
    job = _job(workspace, job_id, {JobState.RUNNING}, "stop")
    control.stop(workspace, job.id)
    output.note(f"Waiting for job {job.id} to save its work…")
    *_, job = control.follow(workspace, job.id)
    output.result(as_json, waiting.job_document(job), job.message)
    if job.state is JobState.STOPPED:
        output.note(f"Carry on with {workspace.command('resume', job.id)}.")


@commands.command()
def resume(
    job_id: JobId = None, detach: Detach = False, root: Root = None, as_json: Json = False
) -> None:
    """Carry on with a job that was stopped, failed or died."""
    workspace = Workspace(root)
    job = _job(workspace, job_id, {JobState.STOPPED, JobState.FAILED, JobState.DEAD}, "resume")
    waiting.see_through(workspace, control.resume(workspace, job.id), detach, as_json)


def _job(workspace: Workspace, job_id: int | None, states: set[JobState], verb: str) -> Job:
    if job_id is not None:
        return control.get(workspace, job_id)
    if fitting := [job for job in control.every(workspace) if job.state in states]:
        return fitting[-1]
    raise StudioError(f'There is no job to {verb}. "charstudio jobs" lists them all.')
