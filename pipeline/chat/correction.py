"""Turning an exchange, as it should have gone, into a scene to train on."""

from collections.abc import Sequence

from db.records import Action, Character, Exchange, Kind, NewScene, Script, Turn
from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from pipeline.scenes.intake import Intake
from pipeline.training.template import as_text, without_labels
from pipeline.workspace import Workspace


def save_as_scene(
    workspace: Workspace,
    character: Character,
    setting: Setting,
    exchanges: Sequence[Exchange],
    kind: Kind,
) -> int:
    """Returns the id of a new pending scene. Thoughts are left out: nobody has corrected them."""
    if not exchanges[-1].reply.strip():
        raise StudioError(f"Write what {character.label} should have said.")
    turns = [
        turn
        for each in exchanges
        if each.reply
        for turn in (
            Turn(as_text(setting.visitor), Action.SPEAKING, as_text(each.question)),
            Turn(character.label, Action.SPEAKING, without_labels(each.reply.strip())),
        )
    ]
    script = Script(setting.location, setting.status, tuple(turns))
    origin = f"chat with {exchanges[-1].contender}"
    [scene_id] = Intake(workspace, character).add([NewScene(script, kind, origin)])
    if scene_id is None:
        raise StudioError("A scene with these very words is saved already. Find it on screen 2.")
    return scene_id
