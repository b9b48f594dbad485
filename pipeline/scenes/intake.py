"""The one way in for scenes: each is checked, tied to a chunk and stored."""

from collections.abc import Sequence

from db import scenes
from db.connection import writing
from db.records import Action, Character, Flag, Kind, NewScene, Script
from pipeline.workspace import Workspace


class Intake:
    def __init__(self, workspace: Workspace, character: Character) -> None:
        self._workspace = workspace
        self._character = character

    def add(self, arrivals: Sequence[NewScene]) -> list[int | None]:
        """Store scenes as pending and return their ids; None for one that is already there."""
        db, character_id = self._workspace.db, self._character.id
        with writing(db):
            return [
                None
                if scenes.is_known(db, character_id, scene.script)
                else scenes.add(db, character_id, scene, self.check(scene.script, scene.kind))
                for scene in arrivals
            ]

    def check(self, script: Script, kind: Kind, scene_id: int | None = None) -> list[Flag]:
        """What a curator should look at in a script."""
        label = self._character.label
        flags = [
            Flag("thinking", f"Only {label} should think.", index, 0, len(turn.text))
            for index, turn in enumerate(script.turns)
            if turn.action is Action.THINKING and turn.speaker != label
        ]
        if not script.background.strip():
            flags.append(Flag("background", "There is no background. Say when and why."))
        return flags
