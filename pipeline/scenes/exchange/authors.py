"""The files that the Character-LLM authors' tools write, from raw reply to training row."""

import re
from dataclasses import replace

from db.records import Action, Character, Kind, Outline
from db.replies import Outcome
from pipeline.scenes.exchange.findings import (
    BadRecord,
    Finding,
    RawReply,
    Record,
    objects_of,
    text_of,
)
from pipeline.scenes.exchange.meta_prompt import as_named_in, setting_in
from pipeline.scenes.parsing.outlines import parse_outlines
from pipeline.scenes.parsing.script import ParsedScript, left_out, parse_reply
from pipeline.scenes.parsing.setting import read_setting
from pipeline.scenes.parsing.tidying import END_OF_TURN, reply_lines

PROTECTIVE_LOCATION = "A room"
"""The authors train every protective scene with this location, and mark it in no other way."""

_PASSAGE = re.compile(
    r"Context:\n(.*?)\n\n(?:The setting is|Imagine \d|Based on the context)", re.S
)
_OUTLINE = re.compile(r"^- Location: (.*)\n- Status: (.*)", re.MULTILINE)

# Their parser takes a line's first words for the speaker and the rest for the action, whatever the
# line is. These undo what that leaves at the start of a turn.
_REPAIRS = (
    # "--- (speaking): I hope this script..."
    (re.compile(r"[-*_=]{3,} \(speaking\): "), ""),
    # "Character2 General Bernadotte (speaking):: My dear..."
    (re.compile(r"(?:Character ?\d+ )?([^\n:]{1,60}\)):: "), r"\1: "),
    # "Franz Schubert The weight of this moment hangs... \n: As I reflect..."
    (
        re.compile(
            r"([A-Z][^\n:()]{1,40}?) (?=[\"“]|[A-Z][a-z]*(?:,| [a-z]+ [a-z]| I ))([^\n:()]{80,}?)"
            r" (?:\\n:|\(speaking\):|([A-Z]\w+ \(thinking\):))"
        ),
        r"\1 (speaking): \2\n\3",
    ),
)


def is_stand_in(background: str) -> bool:
    """Whether it is the status that the authors' training rows give every protective scene."""
    return bool(re.fullmatch(r"[^.]{1,80} is chatting with a person\.", background))


def outline_in(prompt: str) -> tuple[str, str] | None:
    """The location and background that a script was asked to follow."""
    found = _OUTLINE.search(prompt)
    return (found[1], found[2]) if found else None


def read_reply(record: Record, character: Character) -> Finding:
    """A model's raw reply, to any of the three prompts."""
    prompt, text = text_of(record, "prompt"), text_of(record, "completions")
    if not text:
        raise BadRecord("The reply is empty.")
    passage = found[1] if (found := _PASSAGE.match(prompt)) else ""
    is_protective = "trying to provoke" in prompt.removeprefix(f"Context:\n{passage}")
    asked = outline_in(prompt)
    location, background = asked or ("", "")
    parsed = parse_reply(
        text,
        as_named_in(prompt, character),
        location=PROTECTIVE_LOCATION if is_protective else location,
        background=background,
    )
    # Asked for a script, a weak model may only repeat the outline that it was given.
    outlines = () if parsed.script.turns or asked else tuple(parse_outlines(text))
    if outlines:
        return Finding(
            outlines=outlines, passage=passage, reply=RawReply(prompt, text, Outcome.USED)
        )
    finding = _finding(parsed, Kind.PROTECTIVE if is_protective else None)
    outcome = Outcome.USED if finding.script else Outcome.UNREADABLE
    reply = RawReply(prompt, text, Outcome.REFUSED if parsed.refused else outcome)
    return replace(finding, passage=passage, reply=reply)


def read_outline(record: Record, _: Character) -> Finding:
    outline = Outline(
        text_of(record, "type"), text_of(record, "location"), text_of(record, "background")
    )
    if not outline.background:
        raise BadRecord("The outline has no background.")
    return Finding(outlines=(outline,), passage=text_of(record, "profile"))


def read_dialogue(record: Record, character: Character) -> Finding:
    """A parsed scene. It is read as the training row made from it would be, so the two match."""
    # A full stop stands for a field that the prompt did not have, and only one prompt had neither.
    location = text_of(record, "location")
    location = PROTECTIVE_LOCATION if location == "." else location
    # Any further setting is narration from after the last turn.
    setting = record.get("setting")
    first, *dropped = setting if isinstance(setting, list) and setting else [setting]
    background = text_of({**record, "setting": first}, "setting", "background")
    turns = ""
    for turn in objects_of(record, "dialogue"):
        action = text_of(turn, "action")
        if action in tuple(Action):
            action = f"({action})"
        # Protective rows leave out the words that were misread as an action.
        elif location == PROTECTIVE_LOCATION and not action.startswith("("):
            dropped.append(action.replace("\\n", ""))
            action = ""
        label = f"{text_of(turn, 'role')} {action or '(speaking)'}"
        turns += f"{label}: {text_of(turn, 'content')}{END_OF_TURN}\n"
    finding = _read_turns(turns, character, location, "" if background == "." else background)
    notes = (left_out(str(words)) for words in dropped if words)
    return replace(finding, notes=(*finding.notes, *notes))


def read_training_row(prompt: str, output: str, character: Character) -> Finding:
    return _read_turns(output, as_named_in(prompt, character), *setting_in(prompt))


def _read_turns(turns: str, character: Character, location: str, status: str) -> Finding:
    between = f"{END_OF_TURN}\n"
    turns = between.join(map(_repaired, turns.split(between)))
    # Models often open by repeating their outline, which then became the status.
    setting = read_setting(reply_lines(status))
    parsed = parse_reply(turns, character, location=location, background=setting.background)
    script = parsed.script
    # A setting that the record gives wins; anything else above the turns is added to it.
    backgrounds = dict.fromkeys(filter(None, (setting.background, script.background)))
    script = replace(
        script,
        location=location or script.location or setting.location,
        background="\n\n".join(backgrounds),
    )
    kind = Kind.PROTECTIVE if location == PROTECTIVE_LOCATION else None
    return _finding(replace(parsed, script=script), kind)


def _finding(parsed: ParsedScript, kind: Kind | None) -> Finding:
    if not parsed.script.turns:
        return Finding()
    return Finding(parsed.script, kind=kind, notes=parsed.problems)


def _repaired(turn: str) -> str:
    for pattern, replacement in _REPAIRS:
        if found := pattern.match(turn):
            return found.expand(replacement) + turn[found.end() :]
    return turn
