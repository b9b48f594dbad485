"""The difference between two scripts, set as a script."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher

from textual.content import Content

from db.records import Script, Turn
from pipeline.wording import counted
from studio.widgets.content import content
from studio.widgets.page import Block
from studio.widgets.script import margin_for, set_field, set_turn

REMOVED = "strike $error on $error 15%"
ADDED = "underline $success on $success 15%"

_TOKEN = re.compile(r"(?:\w+|\W)\s*")
_LEAST_LIKENESS = 0.5  # Below this, a turn reads better as removed and added than word by word.


def set_diff(old: Script, new: Script, lead: str) -> list[Block]:
    margin = margin_for((*old.turns, *new.turns))
    blocks: list[Block] = []
    fields = {
        "Location": (old.location, new.location),
        "Background": (old.background, new.background),
    }
    for name, (was, now) in fields.items():
        if was != now:
            blocks += _changed(set_field(name, was, margin), set_field(name, now, margin))
    for tag, i, j, k, end in SequenceMatcher(None, old.turns, new.turns).get_opcodes():
        if tag == "equal":
            skipped = content(f"{counted(j - i, 'turn')} unchanged", "italic $text-muted")
            blocks.append(Block(skipped, margin=margin, rule=content(" ┊ ", "$text-muted")))
        else:
            blocks += _hunk(old.turns[i:j], new.turns[k:end], lead, margin)
    return [spaced for block in blocks for spaced in (block, Block())]


def _hunk(old: tuple[Turn, ...], new: tuple[Turn, ...], lead: str, margin: int) -> Iterator[Block]:
    was, now = ([set_turn(turn, lead, margin) for turn in turns] for turns in (old, new))
    for before, after in zip(was, now, strict=False):
        yield from _changed(before, after)
    yield from (_whole(block, "-", "$error") for block in was[len(now) :])
    yield from (_whole(block, "+", "$success") for block in now[len(was) :])


def _changed(was: Block, now: Block) -> Iterator[Block]:
    old, new = _TOKEN.findall(was.text.plain), _TOKEN.findall(now.text.plain)
    matcher = SequenceMatcher(None, [word.strip() for word in old], [word.strip() for word in new])
    if was.label != now.label or matcher.ratio() < _LEAST_LIKENESS:
        yield from (_whole(was, "-", "$error"), _whole(now, "+", "$success"))
        return
    parts = []
    for tag, i, j, k, end in matcher.get_opcodes():
        removed, added = "".join(old[i:j]), "".join(new[k:end])
        if tag == "equal":
            parts.append(Content(added))
        else:
            parts += [content(removed, REMOVED), content(added, ADDED)]
    yield replace(now, text=Content().join(parts), rule=content(" ~ ", "bold $warning"))


def _whole(block: Block, sign: str, colour: str) -> Block:
    return replace(
        block, text=block.text.stylize(colour), rule=content(f" {sign} ", f"bold {colour}")
    )
