"""Bringing flags up to date after a character's sources, label or cut-off have changed."""

from collections.abc import Iterator

from db import scenes
from db.connection import writing
from db.records import Character
from pipeline.scenes.intake import Intake
from pipeline.workspace import Workspace

_BATCH = 50


def recheck(workspace: Workspace, character: Character) -> Iterator[tuple[int, int]]:
    """Check the stale scenes again, yielding how many of how many are done. Verdicts stand.

    Each batch is stored as it ends, so the work can be dropped at any point and taken up later.
    """
    db = workspace.db
    stale = scenes.stale(db, character.id)
    if not stale:
        return
    intake = Intake(workspace, character)
    for start in range(0, len(stale), _BATCH):
        batch = [scenes.get(db, scene_id) for scene_id in stale[start : start + _BATCH]]
        found = [intake.check(scene.script, scene.kind, scene.id) for scene in batch]
        with writing(db):
            for scene, flags in zip(batch, found, strict=True):
                scenes.set_flags(db, scene, flags)
        yield start + len(batch), len(stale)
