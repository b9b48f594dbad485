"""Taking back a curator's latest step, and taking back the taking back."""

from dataclasses import dataclass

from db import revisions, scenes
from db.connection import writing
from db.records import Character
from db.revisions import Step
from pipeline.errors import StudioError
from pipeline.scenes.review.verdicts import curator, named
from pipeline.workspace import Workspace


class NothingToUndo(StudioError):
    """The curator has no step left in that direction."""


@dataclass(frozen=True)
class Undone:
    verb: str
    step: Step
    scene_ids: list[int]
    spared: list[int]
    """Scenes that were left alone, because a later step has changed them."""

    @property
    def message(self) -> str:
        title = f"“{self.step.title}”"
        if not self.spared:
            return f"{self.verb} {title}."
        if not self.scene_ids:
            return f"Skipped {title}: someone has changed {named(self.spared)} since."
        return f"{self.verb} {title}, except on {named(self.spared)}, changed by someone since."


def undo(workspace: Workspace, character: Character) -> Undone:
    return _move(workspace, character, back=True)


def redo(workspace: Workspace, character: Character) -> Undone:
    return _move(workspace, character, back=False)


def _move(workspace: Workspace, character: Character, *, back: bool) -> Undone:
    db, who = workspace.db, curator()
    with writing(db):
        step = revisions.next_step(db, character.id, who, undone=not back)
        if step is None:
            verb = "undo" if back else "redo"
            raise NothingToUndo(f"There is nothing by {who.name} to {verb} for {character.title}.")
        moves = revisions.moves(db, step.id, back=back)
        possible = [move for move in moves if move.is_possible]
        revisions.move_to(db, [move.revision_id for move in possible])
        scenes.mark_stale(db, [move.scene_id for move in possible if move.alters_checks])
        revisions.set_undone(db, step.id, back)
    return Undone(
        "Undid" if back else "Redid",
        step,
        scene_ids=[move.scene_id for move in possible],
        spared=[move.scene_id for move in moves if not move.is_possible],
    )
