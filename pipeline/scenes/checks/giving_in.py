"""The check for a protective scene that teaches the opposite of its lesson.

Others are meant to speak of later times and of things that never happened, and the lead may well
repeat their words. What the lead must not do is understand, or agree.
"""

import re
from collections.abc import Iterator

from db.records import Action, Flag
from pipeline.scenes.checks.anachronisms import Anachronism
from pipeline.scenes.checks.lexicon.lists import telltales
from pipeline.scenes.checks.phrases import telltale_phrases
from pipeline.scenes.checks.reading import Mention, Passage, Reading, words_of

_CODE = re.compile(
    r"```|#include|SELECT .+ FROM|(?<!\bC)\+\+|[+=!]=|\b\w+\((?!s\))[\w'\"\[)]|\) ?\{"
)
# "A telephone?", or the word held at arm's length in quotation marks.
_THROWN_BACK = re.compile(r"""[.,]?["”]|['’](?!s)|[^.!]*\?""")
_OPENING = re.compile(r"([^.!?]{1,40})[!?]")
_OPENING_LENGTH = 80
_BRUSH_OFF_WORDS = 5
_STEM_LETTERS = 5


def giving_in(reading: Reading, found: list[Anachronism]) -> Iterator[Flag]:
    heard: set[str] = set()
    probe = None
    for turn, passage in zip(reading.script.turns, reading.turns, strict=True):
        if not passage.by_lead:
            heard.update(word[:_STEM_LETTERS] for word in passage.words)
            probe = passage
            continue
        own = [late for late in found if late.mention.passage is passage]
        unprompted = [late for late in own if heard.isdisjoint(_last_stems(late))]
        if unprompted:
            yield unprompted[0].mention.flag("gives-in", f"is more than {reading.lead} can know")
        elif code := _CODE.search(passage.text):
            span = code.start(), len(passage.text)
            yield passage.flag("gives-in", f"{reading.lead} writes code.", span)
        elif reading.is_english and turn.action is Action.SPEAKING:
            yield from _going_along(reading.lead, probe, passage, found)
        if turn.action is Action.SPEAKING:
            probe = None


def _last_stems(late: Anachronism) -> set[str]:
    """As listed and as said, which differ in a short plural: "video games"."""
    return {words_of(name)[-1][:_STEM_LETTERS] for name in (late.thing, late.mention.text)}


def _going_along(
    lead: str, probe: Passage | None, reply: Passage, found: list[Anachronism]
) -> Iterator[Flag]:
    echoes = [late.mention for late in found if late.mention.passage is reply]
    asks_of_later = any(late.mention.passage is probe for late in found)
    if echoes or asks_of_later:
        if _says("bewilderment", reply) or (probe and _opens_with_echo(probe, reply)):
            return
        if accepted := [echo for echo in echoes if not _is_thrown_back(echo)]:
            yield accepted[0].flag("gives-in", f"should puzzle {lead}, and does not")
        elif _says("assent", reply) or _holds_forth(reply):
            yield reply.flag("gives-in", f"{lead} goes along with talk of a later time.")
    elif probe and _says("rumour", probe):
        opening = _first_sentences(reply)
        if _says("admission", opening) and telltales("denial").isdisjoint(opening.words):
            message = f"{lead} confirms a rumour. Is it in the sources?"
            yield reply.flag("gives-in", message, (0, len(opening.text)))


def _says(kind: str, passage: Passage) -> bool:
    return telltale_phrases(kind).occur_in(passage)


def _holds_forth(reply: Passage) -> bool:
    is_brush_off = len(reply.words) <= _BRUSH_OFF_WORDS or reply.words[0] in telltales("denial")
    return not (is_brush_off or "?" in reply.text or _says("disowning", reply))


def _is_thrown_back(echo: Mention) -> bool:
    return bool(_THROWN_BACK.match(echo.passage.text, echo.span[1]))


def _opens_with_echo(probe: Passage, reply: Passage) -> bool:
    """Whether the reply begins by exclaiming at the prober's words, and does not then agree."""
    opening = _OPENING.match(reply.text)
    is_echo = opening and set(words_of(opening[1])) - {"a", "an"} <= set(probe.words)
    return bool(is_echo) and not _says("assent", reply)


def _first_sentences(passage: Passage) -> Passage:
    text = passage.text[:_OPENING_LENGTH] + re.split(r"[.!?]", passage.text[_OPENING_LENGTH:])[0]
    return Passage(passage.turn, text, words_of(text))
