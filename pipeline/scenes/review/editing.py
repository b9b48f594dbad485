"""Changing a scene's text or kind. Every text it has had is kept."""

from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from db import drafts, revisions, scenes
from db.connection import writing
from db.drafts import Proposal
from db.records import Character, Flag, Kind, NewScene, Scene, Script, Status
from pipeline.errors import StudioError
from pipeline.scenes.intake import Intake
from pipeline.scenes.review import verdicts
from pipeline.scenes.review.merging import merge
from pipeline.workspace import Workspace


@dataclass(frozen=True)
class Saved:
    scene_id: int
    changed: bool = True
    reopened: bool = False
    """Whether the scene lost its verdict to a new flag."""
    rival: str | None = None
    """Who else changed the text while this edit was being made."""
    merged: bool = False

    @property
    def message(self) -> str:
        if not self.changed:
            return f"Scene {self.scene_id} is unchanged."
        parts = [f"Saved scene {self.scene_id}."]
        if self.reopened:
            parts.append("It has a new flag, so it is pending again.")
        if self.rival and self.merged:
            parts.append(f"{self.rival} edited it meanwhile; it now has both your changes.")
        elif self.rival:
            parts.append(
                f"{self.rival} edited the same lines meanwhile. "
                "Your text is now the scene's, and theirs is in its history."
            )
        return " ".join(parts)


def save(
    workspace: Workspace,
    character: Character,
    scene_id: int,
    base_script_id: int,
    script: Script,
    verb: str = "Edit",
) -> Saved:
    """Store `script`, which was made from the script `base_script_id`, as the scene's text."""
    db, intake = workspace.db, Intake(workspace, character)
    with writing(db):
        scene, base = scenes.get(db, scene_id), scenes.script(db, base_script_id)
        rival, merged = None, None
        if scene.script != base:
            rival, merged = _author(db, scene), merge(base, scene.script, script)
        script = merged or script
        if script == scene.script:
            return Saved(scene_id, changed=False)
        flags = intake.check(script, scene.kind, scene_id)
        step_id = verdicts.begin_step(workspace, character, f"{verb} scene {scene_id}")
        reopened = revise(db, step_id, scene, script, flags)
        intake.remember(scene_id, script, scene.kind)
    return Saved(scene_id, reopened=reopened, rival=rival, merged=merged is not None)


def revise(
    db: Connection, step_id: int | None, scene: Scene, script: Script, flags: Sequence[Flag]
) -> bool:
    """Give a scene a new text. True if that cost it its verdict."""
    reopened = _reopens(db, scene, flags)
    script_id = scenes.add_script(db, scene.id, script, flags)
    status = Status.PENDING if reopened else None
    revisions.add(db, step_id, [scene.id], script_id=script_id, status=status)
    return reopened


def write_new(workspace: Workspace, character: Character, script: Script, kind: Kind) -> Saved:
    db, intake = workspace.db, Intake(workspace, character)
    with writing(db):
        [scene_id] = intake.add([NewScene(script, kind, origin=verdicts.curator().name)])
        if scene_id is None:
            raise StudioError(
                "Another scene already says these words. Change some, and save again."
            )
        step_id = verdicts.begin_step(workspace, character, f"Write scene {scene_id}")
        revisions.adopt(db, step_id, scene_id)
    return Saved(scene_id)


def restore(workspace: Workspace, character: Character, scene: Scene, script_id: int) -> Saved:
    """Bring back an earlier text, as a new revision."""
    earlier = scenes.script(workspace.db, script_id)
    return save(workspace, character, scene.id, scene.script_id, earlier, "Restore")


def accept(workspace: Workspace, character: Character, proposal: Proposal) -> Saved:
    verb = f"Let {proposal.model} rewrite"
    saved = save(workspace, character, proposal.scene_id, proposal.script_id, proposal.script, verb)
    drafts.discard_proposal(workspace.db, proposal.id)
    return saved


def set_kind(workspace: Workspace, character: Character, scene_id: int, kind: Kind) -> Saved:
    """The two kinds are held to different checks, so this too may raise a new flag."""
    db, intake = workspace.db, Intake(workspace, character)
    with writing(db):
        scene = scenes.get(db, scene_id)
        flags = intake.check(scene.script, kind, scene_id)
        reopened = _reopens(db, scene, flags)
        scenes.set_flags(db, scene, flags)
        intake.remember(scene_id, scene.script, kind)
        step_id = verdicts.begin_step(workspace, character, f"Make scene {scene_id} {kind}")
        revisions.add(
            db, step_id, [scene_id], kind=kind, status=Status.PENDING if reopened else None
        )
    return Saved(scene_id, reopened=reopened)


def _reopens(db: Connection, scene: Scene, flags: Sequence[Flag]) -> bool:
    seen = scenes.dismissed(db, scene.id) | set(map(scenes.flag_key, scene.flags))
    return scene.status is not Status.PENDING and not seen.issuperset(map(scenes.flag_key, flags))


def _author(db: Connection, scene: Scene) -> str:
    """Who gave the scene its present text."""
    *_, first = (r for r in revisions.history(db, scene.id) if r.script_id == scene.script_id)
    return first.step.curator if first.step else "Someone"
