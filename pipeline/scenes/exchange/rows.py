"""A scene as a row of each export format, and such a row read back word for word.

Every row also carries the scene's kind, location and background under keys of their own. Trainers
ignore those, and they spare an import from guessing at a prompt that a workspace may have reworded.
"""

import re
from collections.abc import Callable, Sequence
from itertools import groupby

from db.records import Action, Character, Kind, Scene, Script, Turn
from pipeline.scenes.exchange.findings import (
    BadRecord,
    Finding,
    Record,
    checked_speaker,
    objects_of,
    text_of,
)
from pipeline.scenes.parsing.speakers import is_lead
from pipeline.scenes.parsing.tidying import END_OF_TURN
from pipeline.training.template import Template

# Chat templates want the user to speak first.
OPENING_CUE = "(The scene begins.)"

_LABEL = r"([^\n:]{1,100}?) \((speaking|thinking)\): "
_BETWEEN_PAPER_TURNS = f"{END_OF_TURN}\n"
_BETWEEN_CHAT_TURNS = "\n\n"


def paper_row(scene: Scene, template: Template, _: Character) -> Record | None:
    return {
        "prompt": template.header(scene.script.location, scene.script.background),
        "output": _join(scene.script.turns, _BETWEEN_PAPER_TURNS) + END_OF_TURN,
        "source": f"scene_{scene.id}",
        **_setting(scene),
    }


def messages_row(scene: Scene, template: Template, character: Character) -> Record | None:
    names = ("role", "content", "user", "assistant")
    return _chat_row(scene, template, character, "messages", *names)


def sharegpt_row(scene: Scene, template: Template, character: Character) -> Record | None:
    return _chat_row(scene, template, character, "conversations", "from", "value", "human", "gpt")


FORMATS: dict[str, Callable[[Scene, Template, Character], Record | None]] = {
    "paper": paper_row,
    "messages": messages_row,
    "sharegpt": sharegpt_row,
}
"""Each gives None for a scene that its format cannot hold."""


def read_row(record: Record, character: Character) -> Finding | None:
    """The scene in a row of ours, or of `scenes --json`; None for anyone else's record."""
    if record.get("kind") not in tuple(Kind) or not {"location", "background"} <= record.keys():
        return None
    if "turns" in record:
        turns = [_listed_turn(turn) for turn in objects_of(record, "turns")]
    else:
        turns = _split(*_labelled_text(record))
    turns = [
        Turn(character.label if is_lead(t.speaker, character) else t.speaker, t.action, t.text)
        for t in turns
        if t.text
    ]
    script = Script(text_of(record, "location"), text_of(record, "background"), tuple(turns))
    return Finding(script, kind=Kind(record["kind"])) if turns else None


def _setting(scene: Scene) -> Record:
    script = scene.script
    return {"kind": scene.kind, "location": script.location, "background": script.background}


def _chat_row(
    scene: Scene,
    template: Template,
    character: Character,
    key: str,
    role: str,
    content: str,
    user: str,
    assistant: str,
) -> Record | None:
    """Roles alternate from the user to the assistant, as chat trainers require."""
    sides = groupby(scene.script.turns, lambda turn: is_lead(turn.speaker, character))
    said = [
        (assistant if lead else user, _join([*turns], _BETWEEN_CHAT_TURNS)) for lead, turns in sides
    ]
    unanswered = said.pop()[1] if said and said[-1][0] == user else ""
    if not said:
        return None
    if said[0][0] == assistant:
        said.insert(0, (user, OPENING_CUE))
    said.insert(
        0, ("system", template.header(scene.script.location, scene.script.background).strip())
    )
    messages = [{role: side, content: text} for side, text in said]
    return {key: messages, "unanswered": unanswered, **_setting(scene)}


def _join(turns: Sequence[Turn], separator: str) -> str:
    return separator.join(f"{Template.opening(t.speaker, t.action)} {t.text}" for t in turns)


def _labelled_text(record: Record) -> tuple[str, str]:
    """All of a row's turns as one text, and what stands between them."""
    key = next((key for key in ("messages", "conversations") if key in record), None)
    if key is None:
        return text_of(record, "output").removesuffix(END_OF_TURN), _BETWEEN_PAPER_TURNS
    said = [text_of(message, "content", "value") for message in objects_of(record, key)[1:]]
    said = [
        text for text in (*said, text_of(record, "unanswered")) if text not in ("", OPENING_CUE)
    ]
    return _BETWEEN_CHAT_TURNS.join(said), _BETWEEN_CHAT_TURNS


def _split(text: str, separator: str) -> list[Turn]:
    before, *parts = re.split(rf"(?:\A|{re.escape(separator)}){_LABEL}", text)
    if before:
        return []
    triples = zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    return [Turn(speaker, Action(action), said.strip()) for speaker, action, said in triples]


def _listed_turn(turn: Record) -> Turn:
    action = text_of(turn, "action")
    if action not in tuple(Action):
        raise BadRecord('A turn\'s "action" must be "speaking" or "thinking".')
    return Turn(checked_speaker(text_of(turn, "speaker")), Action(action), text_of(turn, "text"))
