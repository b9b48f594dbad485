"""Bringing flags up to date after a character's sources, label or cut-off have changed."""

from collections.abc import Iterator, Set
from sqlite3 import Connection

from db import characters, scenes, sources
from db.connection import writing
from db.records import Character, Chunk, Kind
from pipeline.scenes.intake import Intake
from pipeline.workspace import Workspace

_BATCH = 50


def recheck(
    workspace: Workspace, character_id: int, among: Set[int] | None = None
) -> Iterator[tuple[int, int]]:
    """Check the stale scenes again, yielding how many of how many are done. Verdicts stand.

    Each batch is stored as it ends, so the work can be dropped at any point and taken up later.
    """
    db = workspace.db
    while stale := [id for id in scenes.stale(db, character_id) if among is None or id in among]:
        character, _ = grounds = _grounds(db, character_id)
        intake = Intake(workspace, character)
        for start in range(0, len(stale), _BATCH):
            batch = list(scenes.several(db, stale[start : start + _BATCH]))
            found = [intake.check(scene.script, scene.kind, scene.id) for scene in batch]
            with writing(db):
                if _grounds(db, character_id) != grounds:
                    break  # They have changed again, so start over.
                for scene, flags in zip(batch, found, strict=True):
                    scenes.set_flags(db, scene, flags)
                    unplaced = scene.kind is not Kind.PROTECTIVE and scene.chunk_id is None
                    if unplaced and (chunk := intake.nearest_chunk(scene.script)):
                        scenes.infer_chunk(db, scene.id, chunk.id)
            yield start + len(batch), len(stale)


def _grounds(db: Connection, character_id: int) -> tuple[Character, list[Chunk]]:
    """What the checks go by."""
    return characters.get(db, character_id), sources.chunks(db, character_id)
