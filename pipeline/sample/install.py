"""Putting the sample character into a workspace."""

import tomllib
from pathlib import Path

from db import characters, questions, revisions, sources
from db.connection import writing
from db.records import Character, Kind, NewScene, Status
from pipeline.evaluation.questions import read_ours
from pipeline.scenes.intake import Intake
from pipeline.scenes.parsing.script import parse_script
from pipeline.sources import library
from pipeline.workspace import Workspace

NAME = "Ludwig van Beethoven"
ORIGIN = "model-written sample"
_FOLDER = Path(__file__).parent


def install(workspace: Workspace) -> Character:
    """The sample character, added first if the workspace does not have it."""
    db = workspace.db
    with writing(db):
        for character in characters.every(db):
            if character.is_sample:
                return character
        character = library.create_character(workspace, NAME, is_sample=True)
        profile = (_FOLDER / "profile.md").read_text(encoding="utf-8")
        library.add_text(workspace, character, profile, title=NAME, origin=ORIGIN, licence="")
        character = characters.get(db, character.id)  # The profile has given it a cut-off.
        _add_scenes(workspace, character)
        questions.add(db, character.id, read_ours(_FOLDER / "questions.toml"), ORIGIN)
        return character


def _add_scenes(workspace: Workspace, character: Character) -> None:
    entries = tomllib.loads((_FOLDER / "scenes.toml").read_text(encoding="utf-8"))["scene"]
    chunk_ids = {chunk.section: chunk.id for chunk in sources.chunks(workspace.db, character.id)}
    scenes = [
        NewScene(
            parse_script(
                entry["script"],
                character,
                location=entry["location"],
                background=entry["background"],
            ).script,
            Kind(entry["kind"]),
            ORIGIN,
            chunk_ids[entry["section"]] if "section" in entry else None,
        )
        for entry in entries
    ]
    scene_ids = Intake(workspace, character).add(scenes)
    approved = [
        scene_id
        for scene_id, entry in zip(scene_ids, entries, strict=True)
        if scene_id and entry["status"] == Status.APPROVED
    ]
    # Not a step of the curator's, so not one that undo takes back.
    revisions.add(workspace.db, None, approved, status=Status.APPROVED)
