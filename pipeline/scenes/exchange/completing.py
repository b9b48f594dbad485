"""Filling in a scene's setting from a second file that knows more of it."""

from collections.abc import Iterable
from dataclasses import replace
from sqlite3 import Connection

from db import imports, revisions, scenes
from db.connection import writing
from db.records import Character, Script
from pipeline.scenes.exchange.authors import is_stand_in
from pipeline.scenes.intake import Intake


def complete_settings(
    db: Connection, character: Character, intake: Intake, copies: Iterable[Script]
) -> int:
    """Give pending scenes the location and background that they lack and their copies have.

    So the order of files does not matter. A scene with a verdict stays as it was judged.
    """
    completed = 0
    with writing(db):
        for copy in copies:
            scene_id = imports.pending_scene_saying(db, character.id, copy)
            if scene_id is None:
                continue
            scene = scenes.get(db, scene_id)
            script = replace(
                scene.script,
                location=scene.script.location or copy.location,
                background=max(scene.script.background, copy.background, key=_worth),
            )
            if script != scene.script:
                flags = intake.check(script, scene.kind, scene_id)
                script_id = scenes.add_script(db, scene_id, script, flags)
                revisions.add(db, None, [scene_id], script_id=script_id)
                completed += 1
    return completed


def _worth(background: str) -> tuple[bool, bool]:
    return bool(background), not is_stand_in(background)
