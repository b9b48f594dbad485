"""Scripts as text, and back."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from db.records import Action, Character, Script, Turn
from pipeline.scenes.parsing import tidying
from pipeline.scenes.parsing.labels import ESCAPE, read_field, read_label
from pipeline.scenes.parsing.layout import Layout, Passage, lay_out
from pipeline.scenes.parsing.reasoning import split_reasoning
from pipeline.scenes.parsing.refusal import is_refusal
from pipeline.scenes.parsing.setting import read_setting, split_fields
from pipeline.scenes.parsing.speakers import is_lead, leads_among, name_key

_OUR_FIELDS = "location|background"
# A weak model copies the example it was shown, or talks about the request.
_TEMPLATE = re.compile(
    r"(?:detailed \w+ ?)?(?:\.{3}|…)|text|<[\w ]+>|the (?:provided )?text describes .*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class ParsedScript:
    script: Script
    """Has no turns if the text held none."""
    problems: tuple[str, ...] = ()
    """Notes for a person, naming any words that were left out."""
    refused: bool = False
    cut_off: bool = False


def render_script(script: Script) -> str:
    """The text that a curator edits. It parses back to the same script."""
    heading = f"Location: {_escape(script.location)}\nBackground: {_escape(script.background)}"
    turns = (f"{turn.speaker} ({turn.action}): {_escape(turn.text)}" for turn in script.turns)
    return "\n\n".join((heading, *turns)) + "\n"


def parse_script(
    text: str, character: Character, *, location: str = "", background: str = ""
) -> ParsedScript:
    """Read a script. `location` and `background` stand in for what the text lacks.

    Text that opens as the editor's does, with "Location:", is taken word for word. Anything else
    is read as a model's reply.
    """
    if not text.lstrip().startswith("Location:"):
        return parse_reply(text, character, location=location, background=background)
    layout = lay_out(text.replace("\r\n", "\n").split("\n"), character)
    fields = split_fields(layout.opening, _OUR_FIELDS)
    turns = [
        _turn(
            p, character.label if is_lead(p.speaker, character) else p.speaker, _unescape(p.lines)
        )
        for p in layout.passages
    ]
    script = Script(
        _unescape(fields.get("location", [])) or location,
        _unescape(fields.get("background", [])) or background,
        tuple(turn for turn in turns if turn.text),
    )
    return ParsedScript(script, _problems(script, layout, turns, dropped=()))


def parse_reply(
    text: str, character: Character, *, location: str = "", background: str = ""
) -> ParsedScript:
    """Read a script that a model wrote, leaving out what the model put around it."""
    reasoning, answer = split_reasoning(text)
    layout = lay_out(tidying.reply_lines(answer), character)
    setting = read_setting(layout.opening)
    closing: list[str] = []
    if layout.passages:
        last = layout.passages[-1]
        last.lines, closing = tidying.split_closing(last.lines)
    turns = _tidy_turns(layout.passages, character)
    said = tuple(turn for turn in turns if turn.text)
    if _only_echoes_a_template(said):
        closing = [turn.text for turn in said] + closing
        said = ()
    # Some models object to part of a request, and then write the scene after all.
    has_scene = len(said) > 1 and any(turn.speaker == character.label for turn in said)
    if not has_scene and is_refusal(answer):
        return ParsedScript(Script(location, background, ()), ("The model declined.",), True)
    script = Script(setting.location or location, setting.background or background, said)
    dropped = (reasoning, setting.left_out, " ".join(closing))
    cut_off = (
        answer.rstrip().endswith(tidying.OUT_OF_TOKENS)
        or bool(reasoning and not answer)
        or (not closing and _is_cut_off(turns))
    )
    return ParsedScript(script, _problems(script, layout, turns, dropped), cut_off=cut_off)


def left_out(words: str) -> str:
    """The note that names words which a script does not keep."""
    words = " ".join(words.split())
    return f"Left out: “{words if len(words) <= 200 else f'{words[:140]} … {words[-50:]}'}”"


def _escape(text: str) -> str:
    """Put a backslash before each further line that would be read as a label."""
    first, *others = text.split("\n")
    return "\n".join([first, *(ESCAPE * _needs_escape(line) + line for line in others)])


def _needs_escape(line: str) -> bool:
    line = line.lstrip(ESCAPE)
    return bool(read_label(line) or read_field(line, _OUR_FIELDS))


def _unescape(lines: Sequence[str]) -> str:
    others = (line.removeprefix(ESCAPE) if _needs_escape(line) else line for line in lines[1:])
    return "\n".join([*lines[:1], *others]).strip()


def _tidy_turns(passages: Sequence[Passage], character: Character) -> list[Turn]:
    thinkers = {p.speaker for p in passages if p.action is Action.THINKING}
    talkers = {p.speaker for p in passages if p.action is Action.SPEAKING}
    leads = leads_among(talkers, thinkers, character)
    spellings: dict[str, str] = {}
    turns = []
    for passage in passages:
        name = passage.speaker
        speaker = character.label if name in leads else spellings.setdefault(name_key(name), name)
        text = tidying.unquote(tidying.join_paragraphs(passage.lines))
        turns.append(_turn(passage, speaker, text))
    return turns


def _turn(passage: Passage, speaker: str, text: str) -> Turn:
    if passage.direction:
        text = f"({passage.direction}) {text}".strip()
    return Turn(speaker, passage.action, text)


def _only_echoes_a_template(turns: Sequence[Turn]) -> bool:
    blanks = sum(bool(_TEMPLATE.fullmatch(turn.text.split("\n")[0])) for turn in turns)
    return 2 * blanks > len(turns)


def _is_cut_off(turns: Sequence[Turn]) -> bool:
    """A last label with nothing after it, or half a sentence from a model that finishes them."""
    if not turns or (turns[-1].text and not tidying.breaks_off(turns[-1].text)):
        return False
    *earlier, last = turns
    if not earlier:
        return len(last.text) > 200
    return 4 * sum(tidying.stops_short(turn.text) for turn in earlier) < len(earlier)


def _problems(
    script: Script, layout: Layout, turns: Sequence[Turn], dropped: Iterable[str]
) -> tuple[str, ...]:
    problems = [left_out(words) for words in dropped if words.strip()]
    problems += [f"{turn.speaker} has a turn with no words." for turn in turns if not turn.text]
    problems += [
        f"“{name}:” is read as text. For a new speaker, write “{name} (speaking):”."
        for name in layout.doubtful
    ]
    if not script.turns:
        problems.append("There are no turns. Start each with “Name (speaking):”.")
    elif not script.background:
        problems.append("There is no background.")
    return tuple(dict.fromkeys(problems))
