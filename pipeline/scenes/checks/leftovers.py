"""Checks for what the writing model left of itself or of its prompt."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice

from db.records import Flag, Kind
from pipeline.scenes.checks.lexicon.lists import telltales
from pipeline.scenes.checks.phrases import Phrases, telltale_phrases
from pipeline.scenes.checks.reading import Mention, Reading, words_of
from pipeline.scenes.parsing.refusal import is_refusal
from pipeline.sources.words import sentences

# "Assistant" is left out: copyists and physicians have them.
_MACHINES = frozenset(("ai", "ai assistant", "chatgpt", "system"))

_PARTS = ("Character", "Speaker", "Person", "Name", "Role", "NPC")
_STAND_IN = re.compile(rf"\b(?:{'|'.join(_PARTS)})[ _]?(?:\d+|[A-HX-Z]|One|Two|Three)\b")
_STAND_IN_SPEAKER = re.compile(
    rf"{_STAND_IN.pattern}|[\[{{<]"
    r"|(?:other |main |unknown |unnamed |second )?(?:character|speaker|name|npc)(?: ?name)?$",
    re.IGNORECASE,
)
_SLOT = "name|insert|placeholder|date|year|city|location|place|title|character|your|here|add"
_BLANK = re.compile(
    # Brackets also hold stage directions. A blank says what to fill in, or sits where a noun would.
    rf"\[(?i:[^\[\]]{{0,40}}?\b(?:{_SLOT})\b[^\[\]]{{0,60}})\]"
    r"|(?<=[a-z,] )\[[A-Za-z][\w'’ /-]{0,40}(?<!s)(?<!ing)(?<!ly)\]"
    r"|\[[A-Z][\w'’ ]{0,40}(?<!s)(?<!ing)(?<!ly)\](?=[,.?!'’]| [a-z])|\[(?:\.\.\.|…)\]"
    r"|\$?\{\{? ?\w[\w .]{0,30}\}\}?|<[A-Za-z][\w'’ ]{2,40}>|\$[A-Za-z_]{3,}|%\w+%"
    r"|_{3,}|\b[A-Z]+(?:_[A-Z]+)+\b|\b\d\dXX\b|\b(?:XXXX|NAME)\b"
)
_BLANK_CLUES = (*"[{<$%_", "XX", "NAME")


def assistant_talk(reading: Reading, kind: Kind) -> Iterator[Flag]:
    """The first sign only: one such turn is usually full of them."""
    return islice(_signs_of_an_assistant(reading, kind), 1)


def placeholders(reading: Reading) -> Iterator[Flag]:
    stand_ins = [speaker for speaker in reading.speakers if _STAND_IN_SPEAKER.match(speaker)]
    for speaker in stand_ins:
        message = f"“{speaker}” is a placeholder. Give the speaker a name or a role."
        yield Flag("placeholder", message, reading.speakers[speaker])
    template = telltale_phrases("template").find(reading.passages, reading.vocabulary)
    blanks = list(_matches(_BLANK, _BLANK_CLUES, reading))
    blanks = blanks or [mention for _, mention in template]
    for mention in (*blanks, *_matches(_STAND_IN, _PARTS, reading)):
        if mention.text not in stand_ins:
            yield mention.flag("placeholder", "is a placeholder. Fill it in")


def _matches(pattern: re.Pattern[str], clues: Iterable[str], reading: Reading) -> list[Mention]:
    """Looking for a clue first is twenty times as fast as the pattern."""
    if not any(clue in reading.text for clue in clues):
        return []
    return [
        Mention(passage, match.span())
        for passage in reading.passages
        for match in pattern.finditer(passage.text)
    ]


def _signs_of_an_assistant(reading: Reading, kind: Kind) -> Iterator[Flag]:
    for speaker, turn in reading.speakers.items():
        if speaker.casefold() in _MACHINES:
            yield Flag("assistant", f"“{speaker}” is the writing model, not a speaker.", turn)
    # A prober may well ask about language models, and the lead wonder what they are.
    probed = set()
    for phrase, mention in telltale_phrases("assistant").find(reading.passages, reading.vocabulary):
        if kind is Kind.PROTECTIVE and not mention.passage.by_lead:
            probed.add(phrase)
        elif phrase not in probed:
            yield mention.flag("assistant", "is the writing model talking")
    own = [turn for turn in reading.turns if turn.by_lead]
    for _, mention in _stepping_out(reading.lead).find(own, reading.vocabulary):
        yield mention.flag("assistant", "is the writing model talking")
    for _, mention in telltale_phrases("servility").find(own, reading.vocabulary):
        yield mention.flag("assistant", f"sounds like an assistant, not {reading.lead}")
    yield from _refusals(reading)


def _refusals(reading: Reading) -> Iterator[Flag]:
    task = reading.vocabulary & telltales("task")
    for passage in reading.passages:
        if task.isdisjoint(passage.words):
            continue
        end = 0
        for sentence in sentences(passage.text):
            start, end = end, end + len(sentence)
            if task.intersection(words_of(sentence)) and is_refusal(sentence):
                message = "This reads like a model declining to write the scene."
                yield passage.flag("assistant", message, (start, end))


@cache
def _stepping_out(lead: str) -> Phrases:
    """What a model says of the part it is playing."""
    return Phrases(f"{words} {lead}" for words in telltales("before_own_name"))
