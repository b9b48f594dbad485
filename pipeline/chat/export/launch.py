"""Asking for an export: what can be refused is refused at once, and a job does the rest."""

from enum import StrEnum
from pathlib import Path

from pydantic import BaseModel

from db.jobs import Job, JobKind
from db.records import Character
from pipeline.characters import hint
from pipeline.chat.export import destination
from pipeline.errors import StudioError
from pipeline.jobs import control
from pipeline.training import runs
from pipeline.training.runs import Checkpoint
from pipeline.workspace import Workspace


class Format(StrEnum):
    MODEL = "model"
    ADAPTER = "adapter"
    OLLAMA = "ollama"


class Order(BaseModel):
    """The job's parameters."""

    format: Format
    run: int
    step: int
    path: Path
    replace: bool


def checkpoint_for(
    workspace: Workspace,
    character: Character,
    format: Format,
    run: int | None = None,
    step: int | None = None,
) -> Checkpoint:
    """The chosen checkpoint, unless a run is named: then its last, or the one at `step`."""
    checkpoint = runs.chosen_checkpoint(workspace, character)
    if checkpoint is None:
        raise StudioError(
            f"{character.title} has no checkpoint to export. Train one on screen 3, or run "
            f"{hint(workspace, 'train', character)}."
        )
    if step is not None:
        run = checkpoint.run_id if run is None else run
        checkpoint = runs.checkpoint_at(workspace, character, run, step)
    elif run is not None:
        if not (saved := runs.get(workspace, character, run).checkpoints):
            raise StudioError(
                f"Run {run} has no checkpoint yet. Wait for one, or name another run."
            )
        checkpoint = saved[-1]
    if format is Format.ADAPTER and not checkpoint.is_adapter:
        raise StudioError(
            f"Run {checkpoint.run_id} trained every weight, so it has no adapter. "
            'Choose the "model" format.'
        )
    return checkpoint


def start(
    workspace: Workspace,
    character: Character,
    checkpoint: Checkpoint,
    format: Format,
    path: Path,
    *,
    replace: bool = False,
) -> Job:
    path = destination.checked(workspace, path)
    destination.refuse_unasked(path, replace)
    order = Order(
        format=format, run=checkpoint.run_id, step=checkpoint.step, path=path, replace=replace
    )
    return control.start(workspace, character, JobKind.EXPORT, order.model_dump(mode="json"))
