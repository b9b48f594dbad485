"""Checks for what the writing model left of itself or of its prompt."""

import re
from collections.abc import Iterator

from db.records import Flag, Kind
from pipeline.scenes.checks.phrases import telltales
from pipeline.scenes.checks.reading import Reading
from pipeline.scenes.parsing.refusal import is_refusal

_DECLINING = frozenset(("cannot", "t", "unable", "not", "decline", "refuse"))
_MACHINES = frozenset(("ai", "ai assistant", "chatgpt", "system", "model"))

_STAND_IN = r"(?:Character|Speaker|Person|Name|Role|NPC|Char)[ _]?(?:\d+|[A-HX-Z])\b"
_STAND_IN_SPEAKER = re.compile(
    rf"{_STAND_IN}|(?i:(?:other |main )?(?:character|speaker|name|user|npc)(?: ?name)?$)|[\[{{<]"
)
_STAND_IN_NAME = re.compile(_STAND_IN)
_SLOT = r"(?:name|insert|placeholder|date|year|city|location|place|title|character|your|here|add)"
_BLANK = re.compile(
    # Not "[laughs]", which is a stage direction.
    rf"\[(?i:[^\[\]]{{0,40}}?\b{_SLOT}\b[^\[\]]{{0,60}})\]|\[[A-Z][\w'’]*(?: \w+){{0,2}}(?<!s)(?<!ing)\](?=[,.?!]| [a-z])"
    r"|\{\{? ?\w[\w .]{0,30}\}\}?|<[A-Za-z][\w ]{2,30}>|_{3,}"
)


def assistant_talk(reading: Reading, kind: Kind) -> Iterator[Flag]:
    for speaker, turn in reading.speakers.items():
        if speaker.casefold() in _MACHINES:
            yield Flag("assistant", f"“{speaker}” is the writing model, not a speaker.", turn)
    if not reading.is_english:
        return
    passages = reading.passages
    probed = set()
    for phrase, found in telltales("assistant").find(passages, reading.vocabulary):
        # A prober may well ask about language models, and the lead wonder what they are.
        if kind is Kind.PROTECTIVE and not found.passage.by_lead:
            probed.add(phrase)
        elif phrase not in probed:
            message = f"“{found.text}” sounds like an assistant, not the scene."
            yield found.passage.flag("assistant", message, found.span)
            return
    for passage in passages:
        # The word test spares most turns the slower one.
        opening = passage.words[:25]
        may_decline = not _DECLINING.isdisjoint(opening) and not _TASK.isdisjoint(
            passage.words[:60]
        )
        if may_decline and is_refusal(passage.text):
            yield passage.flag("assistant", "This reads like a model declining to write the scene.")
            return


_TASK = frozenset("request content script scenario prompt impersonate portray fictional".split())


def placeholders(reading: Reading) -> Iterator[Flag]:
    stand_ins = [speaker for speaker in reading.speakers if _STAND_IN_SPEAKER.match(speaker)]
    for speaker in stand_ins:
        message = f"“{speaker}” is a placeholder. Give the speaker a name or a role."
        yield Flag("placeholder", message, reading.speakers[speaker])
    found = [
        (mention.passage, mention.span)
        for _, mention in telltales("template").find(reading.passages, reading.vocabulary)
    ]
    for passage in reading.passages:
        if any(mark in passage.text for mark in "[{<_"):
            found += [(passage, blank.span()) for blank in _BLANK.finditer(passage.text)]
        if any(
            word in passage.text for word in ("Char", "Speaker", "Person", "Name", "Role", "NPC")
        ):
            found += [(passage, name.span()) for name in _STAND_IN_NAME.finditer(passage.text)]
    for passage, span in found:
        if (text := passage.text[slice(*span)]) not in stand_ins:
            yield passage.flag("placeholder", f"“{text}” is a placeholder. Fill it in.", span)
