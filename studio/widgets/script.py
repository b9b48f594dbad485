"""Turns set as a script: names in the margin, the lead lit, thoughts told apart from speech."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from textual.content import Content

from db.records import Action, Flag, Script, Turn
from pipeline.scenes.checks.names import CHECKS
from studio.text import one_line
from studio.widgets.content import content
from studio.widgets.page import Block

FLAGGED = "underline $warning"
CURRENT_FLAG = "$warning on $warning 25%"
FOUND = "bold $background on $primary"

_MIN_MARGIN, _MAX_MARGIN = 10, 16


def set_script(
    script: Script,
    lead: str,
    flags: Sequence[Flag] = (),
    current: Flag | None = None,
    terms: Sequence[str] = (),
) -> Iterator[Block]:
    """A whole scene, with each flag noted under the words it marks, and search terms lit."""
    margin = margin_for(script.turns)
    parts: list[tuple[int | None, Block]] = [
        (None, set_field("Background", script.background, margin))
    ]
    parts += enumerate(set_turn(turn, lead, margin) for turn in script.turns)
    yield _lit(set_field("Location", script.location, margin), terms)
    for number, block in parts:
        here = [flag for flag in flags if flag.turn == number]
        for flag in sorted(here, key=lambda flag: flag == current):
            style = CURRENT_FLAG if flag == current else FLAGGED
            if flag.start < flag.end:
                block = replace(block, text=block.text.stylize(style, flag.start, flag.end))
            elif number is not None:
                block = replace(block, label=block.label.stylize(style))
        yield _lit(block, terms)
        yield from (set_flag(flag, margin, flag == current) for flag in here)
        yield Block()


def margin_for(turns: Iterable[Turn]) -> int:
    longest = max((content(turn.speaker).cell_length for turn in turns), default=0)
    return max(_MIN_MARGIN, min(_MAX_MARGIN, longest))


def set_turn(turn: Turn, lead: str, margin: int) -> Block:
    colour = "$accent" if turn.speaker == lead else "$primary"
    name = content(one_line(turn.speaker), f"bold {colour}")
    if turn.action is Action.SPEAKING:
        return Block(content(turn.text), name, margin, content(" │ ", f"{colour} 60%"))
    label = name + content("\nthinking", "italic $secondary")
    thought = content(turn.text, "italic $text-secondary")
    return Block(thought, label, margin, content(" ┆ ", "$secondary"))


def set_field(name: str, text: str, margin: int) -> Block:
    shown = content(text or "none", "$foreground 75%" if text else "italic $text-muted")
    return Block(shown, content(name, "$text-muted"), margin, Content("   "))


def set_flag(flag: Flag, margin: int, is_current: bool = False) -> Block:
    title = content(CHECKS.get(flag.check, flag.check), CURRENT_FLAG if is_current else "$warning")
    note = Content.assemble(title.stylize("bold"), "  ", content(flag.message, "$warning 80%"))
    pointer = content("▸" * is_current, "$warning")
    return Block(note, pointer, margin, content(" ⚑ ", "$warning"), continuation=Content("   "))


def _lit(block: Block, terms: Sequence[str]) -> Block:
    if not terms:
        return block
    # The search finds a word by its beginning, so a match inside a word is not lit.
    sought = "|".join(r"\b" * bool(re.match("[a-zA-Z]", term)) + re.escape(term) for term in terms)
    pattern = re.compile(sought, re.IGNORECASE)
    return replace(block, text=block.text.highlight_regex(pattern, style=FOUND))
