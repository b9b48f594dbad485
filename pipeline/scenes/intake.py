"""The one way in for scenes: each is checked, tied to a chunk and stored."""

from collections.abc import Sequence
from dataclasses import replace

from db import scenes, sources
from db.connection import writing
from db.records import Character, Chunk, Flag, Kind, NewScene, Script
from pipeline.scenes.checks.checker import Checker, for_curator
from pipeline.scenes.checks.duplicates import Likeness, goes_by_questions
from pipeline.scenes.checks.reading import Reading
from pipeline.sources.nearest import ChunkIndex
from pipeline.workspace import Workspace

# A scene names its subject early and then drifts: its opening finds the chunk more often than the
# whole does.
_OPENING_LENGTH = 800


class Intake:
    """Reads the character's sources once. It sees scenes as they arrive, from any process."""

    def __init__(self, workspace: Workspace, character: Character) -> None:
        self._workspace = workspace
        self._character = character
        chunks = sources.chunks(workspace.db, character.id)
        self._checker = Checker(character, chunks)
        self._chunks = ChunkIndex([chunk for chunk in chunks if not chunk.excluded])

    def add(self, arrivals: Sequence[NewScene]) -> list[int | None]:
        """Store scenes as pending and return their ids; None for one that is already there."""
        db = self._workspace.db
        # Most of the work is done before the write lock is taken, so that others wait less.
        examined = [None if self._is_known(scene) else self._examine(scene) for scene in arrivals]
        with writing(db):
            return [self._store(*arrival) if arrival else None for arrival in examined]

    def check(self, script: Script, kind: Kind, scene_id: int | None = None) -> list[Flag]:
        """What a curator should look at in a script, new or `scene_id`'s. Writes nothing."""
        reading = Reading(script, self._character)
        twins = _likeness(reading, kind).duplicates(
            self._workspace.db, self._character.id, scene_id
        )
        return for_curator([*self._checker.flags(reading, kind), *twins])

    def remember(self, scene_id: int, script: Script, kind: Kind) -> None:
        """Have later scenes compared with a scene as it has been edited."""
        Likeness.of(script, kind).store(self._workspace.db, self._character.id, scene_id)

    def nearest_chunk(self, script: Script) -> Chunk | None:
        """The chunk that a script most likely tells of; None if it shares no word with any."""
        text = " ".join((script.location, script.background, *(t.text for t in script.turns)))
        return next(iter(self._chunks.nearest(text[:_OPENING_LENGTH])), None)

    def _is_known(self, scene: NewScene) -> bool:
        return scenes.is_known(self._workspace.db, self._character.id, scene.script)

    def _examine(self, scene: NewScene) -> tuple[NewScene, list[Flag], Likeness]:
        needs_chunk = scene.chunk_id is None and scene.kind is not Kind.PROTECTIVE
        if needs_chunk and (chunk := self.nearest_chunk(scene.script)):
            scene = replace(scene, chunk_id=chunk.id, chunk_inferred=True)
        reading = Reading(scene.script, self._character)
        return scene, self._checker.flags(reading, scene.kind), _likeness(reading, scene.kind)

    def _store(self, scene: NewScene, flags: list[Flag], likeness: Likeness) -> int | None:
        # Its twin may have come since, from another process or earlier in this batch.
        if self._is_known(scene):
            return None
        db, character_id = self._workspace.db, self._character.id
        twins = likeness.duplicates(db, character_id, None)
        scene_id = scenes.add(db, character_id, scene, for_curator([*flags, *twins]))
        likeness.store(db, character_id, scene_id)
        return scene_id


def _likeness(reading: Reading, kind: Kind) -> Likeness:
    if goes_by_questions(reading.script, kind):
        return Likeness.of(reading.script, kind)
    return Likeness(reading.phrases)  # The reading has hashed the whole script already.
