"""A character's runs and their checkpoints."""

import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from db import runs
from db.jobs import Job, JobState
from db.records import Character
from pipeline.characters import hint
from pipeline.errors import StudioError
from pipeline.jobs import control
from pipeline.training.folder import Answer, RunFolder, Step, read_answers
from pipeline.training.heartbeat import Heartbeat, RunState
from pipeline.workspace import Workspace

_STEPS_AVERAGED = 10


@dataclass(frozen=True)
class Checkpoint:
    run_id: int
    step: int
    folder: Path
    """Weights as PEFT or transformers loads them, and the template."""
    base: str
    is_adapter: bool

    @property
    def title(self) -> str:
        return f"run {self.run_id}, step {self.step}"

    @property
    def answers(self) -> list[Answer]:
        return read_answers(self.folder)


@dataclass(frozen=True)
class Run:
    """A run as it stood when it was read."""

    id: int
    folder: RunFolder
    state: RunState
    message: str
    job: Job | None
    preset: str = ""
    base: str = ""
    steps: int = 0
    """How many it is to take; 0 until a trainer has counted them."""
    layout: str = ""
    checkpoints: tuple[Checkpoint, ...] = ()

    @property
    def heartbeat(self) -> Heartbeat:
        return Heartbeat(self.folder.path)

    @cached_property
    def recent(self) -> list[Step]:
        return self.folder.steps(last=_STEPS_AVERAGED)

    @property
    def step(self) -> int:
        return self.recent[-1].step if self.recent else 0

    @property
    def loss(self) -> float | None:
        return self.recent[-1].loss if self.recent else None

    @cached_property
    def recent_loss(self) -> float | None:
        return self.folder.recent_loss(self.step)

    @property
    def tokens_per_second(self) -> float | None:
        seconds = sum(step.seconds for step in self.recent)
        return sum(step.tokens for step in self.recent) / seconds if seconds else None

    @property
    def seconds_left(self) -> float | None:
        if self.state is not RunState.RUNNING or not self.recent or self.step >= self.steps:
            return None
        return (self.steps - self.step) * sum(s.seconds for s in self.recent) / len(self.recent)


def every(workspace: Workspace, character: Character) -> list[Run]:
    """Oldest first."""
    jobs = {job.id: job for job in control.every(workspace)}
    return [
        _read(row.id, RunFolder(workspace.root / row.folder), jobs.get(row.job_id or 0))
        for row in runs.every(workspace.db, character.id)
    ]


def get(workspace: Workspace, character: Character, run_id: int) -> Run:
    for run in every(workspace, character):
        if run.id == run_id:
            return run
    raise StudioError(
        f"{character.name} has no run {run_id}. {hint(workspace, 'runs', character)} lists them."
    )


def checkpoints(workspace: Workspace, character: Character) -> list[Checkpoint]:
    """The complete ones, oldest first."""
    return [each for run in every(workspace, character) for each in run.checkpoints]


def checkpoint_at(workspace: Workspace, character: Character, run_id: int, step: int) -> Checkpoint:
    saved = {each.step: each for each in get(workspace, character, run_id).checkpoints}
    if step not in saved:
        others = f"It has: {', '.join(map(str, saved))}." if saved else "It has none yet."
        raise StudioError(f"Run {run_id} has no checkpoint at step {step}. {others}")
    return saved[step]


def chosen_checkpoint(workspace: Workspace, character: Character) -> Checkpoint | None:
    """The one that the user picked, or else the latest."""
    picked = {(row.id, row.chosen_step) for row in runs.every(workspace.db, character.id)}
    saved = checkpoints(workspace, character)
    candidates = [each for each in saved if (each.run_id, each.step) in picked] or saved
    return candidates[-1] if candidates else None


def choose(workspace: Workspace, character: Character, checkpoint: Checkpoint) -> None:
    runs.choose(workspace.db, character.id, checkpoint.run_id, checkpoint.step)


def changes(workspace: Workspace, character: Character, run: Run) -> runs.Changes:
    """What has happened to the approved scenes since the run was given them."""
    withheld = run.folder.spec.withheld_scripts if run.preset else ()  # Unless its folder is lost.
    return runs.changes(workspace.db, character.id, run.id, withheld)


def remove_run(workspace: Workspace, character: Character, run_id: int) -> None:
    """Forget a run and delete its folder. One adopted from elsewhere stays where it is."""
    run = get(workspace, character, run_id)
    _refuse_if_running(workspace, run)
    if run.folder.path.parent == workspace.runs_folder and run.folder.path.exists():
        shutil.rmtree(run.folder.path)
    runs.remove(workspace.db, run_id)


def remove_checkpoint(workspace: Workspace, character: Character, run_id: int, step: int) -> None:
    _refuse_if_running(workspace, get(workspace, character, run_id))
    folder = checkpoint_at(workspace, character, run_id, step).folder
    # Renamed first, so that half a checkpoint is never taken for a whole one.
    shutil.rmtree(folder.rename(folder.with_suffix(".partial")))


def stored_path(workspace: Workspace, folder: Path) -> str:
    """Relative where it can be, so that a workspace can be moved whole."""
    inside = folder.is_relative_to(workspace.root)
    return str(folder.relative_to(workspace.root) if inside else folder)


def _refuse_if_running(workspace: Workspace, run: Run) -> None:
    if run.job and run.job.state is JobState.RUNNING:
        stop = workspace.command("stop", run.job.id)
        raise StudioError(f"Run {run.id} is training. Stop it first, with {stop}.")
    run.heartbeat.refuse_if_running()


def _read(run_id: int, folder: RunFolder, job: Job | None) -> Run:
    try:
        spec = folder.spec
    except StudioError as error:  # One lost folder must not hide the other runs.
        return Run(run_id, folder, RunState.FAILED, str(error), job)
    heartbeat = Heartbeat(folder.path)
    (state, message), beat = heartbeat.state(), heartbeat.last()
    # Before its trainer starts, and while it winds up, only the job knows how a run stands.
    if job and state is not RunState.RUNNING and (job.state is JobState.RUNNING or not beat):
        state, message = RunState(job.state), job.message
    saved = tuple(
        Checkpoint(run_id, step, folder.checkpoint(step), spec.base, spec.recipe.lora_rank > 0)
        for step in folder.checkpoint_steps()
    )
    steps, layout = (beat.steps, beat.layout) if beat else (0, "")
    return Run(run_id, folder, state, message, job, spec.preset, spec.base, steps, layout, saved)
