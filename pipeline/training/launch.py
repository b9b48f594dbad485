"""Preparing a run, starting it, carrying on with it, and stopping it."""

import secrets
import shutil

from db import runs as run_rows
from db.connection import writing
from db.jobs import Job, JobKind, JobState
from db.records import Character
from pipeline.errors import StudioError
from pipeline.jobs import control
from pipeline.training import runs
from pipeline.training.draft import Devices, Options, pick_devices
from pipeline.training.folder import RunFolder
from pipeline.training.heartbeat import RunState
from pipeline.training.plan import Plan, make_plan
from pipeline.training.runs import Run
from pipeline.workspace import Workspace


def start(workspace: Workspace, character: Character, options: Options) -> Job:
    return start_planned(workspace, character, make_plan(workspace, character, options))


def start_planned(workspace: Workspace, character: Character, plan: Plan) -> Job:
    if plan.refusal:
        raise StudioError(plan.refusal)
    run = prepare(workspace, character, plan)
    return _start_job(workspace, character, run.id, plan.devices)


def prepare(workspace: Workspace, character: Character, plan: Plan) -> Run:
    """Write the run's folder, and train nothing."""
    draft = plan.draft
    # Workspaces may share the folder that runs go in, so a run's number is not name enough.
    staged = workspace.runs_folder / secrets.token_hex(3)
    try:
        RunFolder(staged).create(draft.spec, draft.template, draft.scenes)
    except OSError as error:
        shutil.rmtree(staged, ignore_errors=True)
        raise StudioError(
            f"Cannot write a run in {workspace.runs_folder}: {error.strerror}. "
            "Free some space, or point runs_folder elsewhere in the settings."
        ) from error
    with writing(workspace.db):
        run_id = run_rows.add(workspace.db, character.id, "", draft.script_ids)
        folder = staged.rename(staged.with_name(f"{run_id}-{staged.name}"))
        run_rows.set_folder(workspace.db, run_id, runs.stored_path(workspace, folder))
    return runs.get(workspace, character, run_id)


def carry_on(workspace: Workspace, character: Character, run_id: int, options: Options) -> Job:
    """Start a prepared run, resume one that ended early, or follow one that is training."""
    with writing(workspace.db):
        run = runs.get(workspace, character, run_id)
        if run.job and run.job.state is JobState.RUNNING:
            return run.job
        if run.state is RunState.DONE:
            raise StudioError(f"Run {run_id} is done. To train further, start a new run.")
        if run.state is RunState.RUNNING:
            return _start_job(workspace, character, run_id, Devices((), 1))
        keeps_devices = options.processes is None and options.devices is None
        if run.job and run.job.state is not JobState.DONE and keeps_devices:
            return control.resume(workspace, run.job.id)
        return _start_job(workspace, character, run_id, pick_devices(workspace, options))


def stop(workspace: Workspace, run: Run) -> None:
    if run.job and run.job.state is JobState.RUNNING:
        control.stop(workspace, run.job.id)
    elif run.state is RunState.RUNNING:
        run.heartbeat.request_stop()
    else:
        raise StudioError(f"Run {run.id} is {run.state}, so there is nothing to stop.")


def _start_job(workspace: Workspace, character: Character, run_id: int, devices: Devices) -> Job:
    gpus = [gpu.uuid for gpu in devices.gpus]
    params = {"run_id": run_id, "gpus": gpus, "processes": devices.processes}
    with writing(workspace.db):
        job = control.start(workspace, character, JobKind.TRAIN, params)
        run_rows.set_job(workspace.db, run_id, job.id)
    return job
