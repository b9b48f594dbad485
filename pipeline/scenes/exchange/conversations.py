"""Chat-shaped records: messages, ShareGPT, and an instruction with its output."""

from collections.abc import Sequence

from db.records import Action, Character, Script, Turn
from pipeline.scenes.exchange.authors import read_training_row
from pipeline.scenes.exchange.findings import (
    BadRecord,
    Finding,
    Record,
    checked_speaker,
    objects_of,
    text_of,
)
from pipeline.scenes.exchange.meta_prompt import as_named_in, setting_in
from pipeline.scenes.parsing.labels import Form, read_label
from pipeline.scenes.parsing.reasoning import split_reasoning
from pipeline.scenes.parsing.script import parse_reply
from pipeline.scenes.parsing.speakers import is_lead
from pipeline.scenes.parsing.tidying import END_OF_TURN

_PARTNER = "Visitor"
_SYSTEM_ROLES = ("system", "developer")
_LEAD_ROLES = ("assistant", "gpt", "chatgpt", "model", "bot")
_PARTNER_ROLES = ("user", "human")
_TOOL_ROLES = ("tool", "function", "function_call", "observation")


def read_conversation(record: Record, character: Character) -> Finding:
    key = next(key for key in ("messages", "conversations", "conversation") if key in record)
    prompts = [text_of(record, "system")]
    turns: list[Turn] = []
    notes: list[str] = []
    for message in objects_of(record, key):
        role, text = text_of(message, "role", "from"), _content(message)
        if role.lower() in _SYSTEM_ROLES:
            prompts.append(text)
            character = as_named_in(text, character)
        elif role.lower() in _TOOL_ROLES:
            notes.append(f'Left out: a message from "{role}".')
        elif text:
            said, problems = _turns(_speaker(role, message, character), text, character)
            turns += said
            notes += problems
    location, background = setting_in("\n\n".join(filter(None, prompts)))
    script = Script(location, background, tuple(turns))
    return Finding(script if turns else None, notes=tuple(notes))


def read_instruction(record: Record, character: Character) -> Finding:
    """An output that is a script has its setting in the prompt; any other answers the prompt."""
    prompt = "\n\n".join(
        filter(None, (text_of(record, "prompt", "instruction"), text_of(record, "input")))
    )
    output = text_of(record, "output", "response", "completion")
    if not output:
        raise BadRecord("The output is empty.")
    labels = filter(None, map(read_label, output.split("\n")))
    if END_OF_TURN in output or any(
        label.form is Form.ACTION or is_lead(label.speaker, character) for label in labels
    ):
        return read_training_row(prompt, output, character)
    messages = [{"role": "user", "content": prompt}, {"role": "assistant", "content": output}]
    return read_conversation({"system": record.get("system"), "messages": messages}, character)


def _content(message: Record) -> str:
    parts = message.get("content")
    if isinstance(parts, list) and all(isinstance(part, dict) for part in parts):
        return "\n\n".join(filter(None, (text_of(part, "text") for part in parts)))
    return text_of(message, "content", "value")


def _speaker(role: str, message: Record, character: Character) -> str:
    if not role:
        raise BadRecord('A message has no "role" or "from".')
    name = text_of(message, "name") or (_PARTNER if role.lower() in _PARTNER_ROLES else role)
    if role.lower() in _LEAD_ROLES or is_lead(name, character):
        return character.label
    return checked_speaker(name)


def _turns(speaker: str, text: str, character: Character) -> tuple[Sequence[Turn], Sequence[str]]:
    """A message is one turn, unless it opens with a label of its own."""
    reasoning, text = split_reasoning(text)
    notes = ["Left out: the model's reasoning."] if reasoning else []
    label = read_label(text.partition("\n")[0])
    if label and label.speaker and (label.form is Form.ACTION or is_lead(label.speaker, character)):
        # Any background will do: only the turns are taken.
        parsed = parse_reply(text, character, background=speaker)
        return parsed.script.turns, [*notes, *parsed.problems]
    return [Turn(speaker, Action.SPEAKING, text)] if text else [], notes
