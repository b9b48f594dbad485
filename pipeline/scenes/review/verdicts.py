"""Verdicts and dismissed flags. Each call is one step, which `undoing.undo` takes back."""

import getpass
import os
import socket
from collections.abc import Sequence

from db import revisions, scenes, search
from db.connection import writing
from db.records import Character, Flag, Status
from db.revisions import Curator
from pipeline.characters import hint
from pipeline.errors import StudioError
from pipeline.wording import counted
from pipeline.workspace import Workspace

CURATOR_VARIABLE = "CHARSTUDIO_CURATOR"
VERBS = {Status.APPROVED: "Approve", Status.REJECTED: "Reject", Status.PENDING: "Reopen"}


def curator() -> Curator:
    """Whoever is running this process."""
    try:
        name = os.environ.get(CURATOR_VARIABLE) or getpass.getuser()
    except (KeyError, OSError):  # A container's user often has no name.
        name = f"user {os.getuid()}"
    return Curator(name, sitting=f"{socket.gethostname()}:{os.getpid()}")


def begin_step(workspace: Workspace, character: Character, title: str) -> int:
    return revisions.add_step(workspace.db, character.id, curator(), title)


def named(scene_ids: Sequence[int]) -> str:
    return f"scene {scene_ids[0]}" if len(scene_ids) == 1 else counted(len(scene_ids), "scene")


def statuses(
    workspace: Workspace, character: Character, scene_ids: Sequence[int]
) -> dict[int, Status]:
    """The status of each of these scenes, which must all be the character's."""
    found = search.statuses(workspace.db, character.id, scene_ids)
    if missing := [scene_id for scene_id in scene_ids if scene_id not in found]:
        raise StudioError(
            f"{character.title} has no scene {missing[0]}, so nothing was changed. "
            f"{hint(workspace, 'scenes', character)} lists the scenes."
        )
    return found


def set_status(
    workspace: Workspace,
    character: Character,
    scene_ids: Sequence[int],
    status: Status,
    *,
    only_if: Status | None = None,
) -> int:
    """Give the scenes a verdict, and return how many that changed.

    `only_if` spares a scene that another curator has judged since it was listed.
    """
    with writing(workspace.db):
        before = statuses(workspace, character, list(scene_ids))
        changing = [id for id, was in before.items() if was != status and only_if in (None, was)]
        if changing:
            step_id = begin_step(workspace, character, f"{VERBS[status]} {named(changing)}")
            revisions.add(workspace.db, step_id, changing, status=status)
    return len(changing)


def dismiss(workspace: Workspace, character: Character, scene_id: int, flag: Flag) -> None:
    """Drop a flag for good: it stays dismissed through edits and fresh runs of the checks."""
    db = workspace.db
    with writing(db):
        keys = scenes.dismissed(db, scene_id) | {scenes.flag_key(flag)}
        step_id = begin_step(workspace, character, f"Dismiss a flag on scene {scene_id}")
        revisions.add(db, step_id, [scene_id], dismissed=keys)
