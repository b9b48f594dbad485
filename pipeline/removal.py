"""Removing a character, a source, a run or a checkpoint, after saying what goes with it."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from db import removal, sources
from db.connection import writing
from db.records import Character
from pipeline.characters import hint
from pipeline.errors import StudioError
from pipeline.jobs import control
from pipeline.training import runs
from pipeline.training.heartbeat import Heartbeat
from pipeline.wording import counted
from pipeline.workspace import Workspace


@dataclass(frozen=True)
class Removal:
    """Nothing is deleted until `carry_out` is called."""

    subject: str
    consequences: str
    carry_out: Callable[[], None]

    @property
    def question(self) -> str:
        return f"Remove {self.subject}? {self.consequences} This cannot be undone."


def of_character(workspace: Workspace, character: Character) -> Removal:
    _refuse_while_busy(workspace, character)
    has = removal.belongings(workspace.db, character.id)
    every_run = runs.every(workspace, character)
    going = [
        has.sources and counted(has.sources, "source"),
        has.scenes and f"{counted(has.scenes, 'scene')} ({has.approved:,} approved)",
        has.replies and counted(has.replies, "stored model response"),
        has.evaluations and counted(has.evaluations, "evaluation"),
        len(every_run) and counted(len(every_run), "run"),
    ]
    listed = ", ".join(str(part) for part in going if part)
    consequences = f"It takes with it {listed}." if listed else "It has no sources, scenes or runs."

    def carry_out() -> None:
        _refuse_while_busy(workspace, character)
        # Folders go first: after a crash, a row can be removed again, but a folder is not found.
        for run in runs.every(workspace, character):
            _deleting(runs.remove_run, workspace, character, run.id)
        shutil.rmtree(workspace.memory_folder(character.id), ignore_errors=True)
        with removal.reclaiming(workspace.db, character.id), writing(workspace.db):
            _refuse_while_busy(workspace, character)
            removal.delete_character(workspace.db, character.id)

    return Removal(character.title, consequences + _on_disk(workspace, every_run), carry_out)


def of_source(workspace: Workspace, character: Character, source_id: int) -> Removal:
    own = {source.id: source for source in sources.every(workspace.db, character.id)}
    if not (source := own.get(source_id)):
        raise StudioError(
            f"{character.title} has no source {source_id}. "
            f"{hint(workspace, 'sources', character)} lists them."
        )
    _refuse_while_busy(workspace, character)
    use = removal.source_use(workspace.db, source_id)
    edited = f", {use.edited:,} of them edited" if use.edited else ""
    consequences = f"It takes {counted(use.chunks, 'chunk')} with it{edited}."
    if use.scenes:
        consequences += f" {counted(use.scenes, 'scene')} will stay, but lose the link to a chunk."

    def carry_out() -> None:
        with writing(workspace.db):
            _refuse_while_busy(workspace, character)
            removal.delete_source(workspace.db, source_id)

    return Removal(f'the source "{source.title}" ({source.origin})', consequences, carry_out)


def of_run(workspace: Workspace, character: Character, run_id: int) -> Removal:
    run = runs.get(workspace, character, run_id)
    _refuse_while_busy(workspace, character)

    def carry_out() -> None:
        _refuse_while_busy(workspace, character)
        _deleting(runs.remove_run, workspace, character, run_id)

    consequences = "Scenes and scores stay." + _on_disk(workspace, [run])
    if runs.chosen_checkpoint(workspace, character) in run.checkpoints:
        consequences += " Chat uses one of its checkpoints."
    return Removal(f"run {run_id} of {character.title}", consequences, carry_out)


def of_checkpoint(workspace: Workspace, character: Character, run_id: int, step: int) -> Removal:
    checkpoint = runs.checkpoint_at(workspace, character, run_id, step)
    _refuse_while_busy(workspace, character)

    def carry_out() -> None:
        _refuse_while_busy(workspace, character)
        _deleting(runs.remove_checkpoint, workspace, character, run_id, step)

    consequences = f"That deletes {_size([checkpoint.folder])} from disk. The run's others stay."
    if checkpoint == runs.chosen_checkpoint(workspace, character):
        consequences += " Chat uses it."
    return Removal(f"the checkpoint of {checkpoint.title}", consequences, carry_out)


def _refuse_while_busy(workspace: Workspace, character: Character) -> None:
    control.refuse_while_working(workspace, character)
    for run in runs.every(workspace, character):  # A trainer may have been started by hand.
        Heartbeat(run.folder.path).refuse_if_running()


def _deleting(delete: Callable[..., None], *arguments: object) -> None:
    try:
        delete(*arguments)
    except OSError as error:
        raise StudioError(f"Cannot delete the files: {error}. Fix that and try again.") from error


def _on_disk(workspace: Workspace, going: Sequence[runs.Run]) -> str:
    own = [run for run in going if run.folder.path.parent == workspace.runs_folder]
    saved = counted(sum(len(run.checkpoints) for run in own), "checkpoint")
    deleted = f" That deletes {saved} and {_size([r.folder.path for r in own])} from disk."
    kept = (f" {run.folder.path} stays where it is." for run in going if run not in own)
    return (deleted if own else "") + "".join(kept)


def _size(folders: Sequence[Path]) -> str:
    megabytes = sum(file.lstat().st_size for each in folders for file in each.rglob("*")) / 1e6
    return f"{megabytes / 1000:.1f} GB" if megabytes >= 1000 else f"{megabytes:.1f} MB"
