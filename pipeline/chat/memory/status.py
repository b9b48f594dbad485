"""The part of remembering that needs no model, so that training and chat can share it."""

import re
from collections.abc import Sequence
from itertools import groupby

from db.records import Chunk
from pipeline.chat.memory.life import Life, Passage
from pipeline.sources.nearest import ChunkIndex
from pipeline.sources.words import UNSPACED

MOST_PASSAGES = 2

_ASKS_WHO = re.compile(
    r"\b(?:who (?:are|were|might) you(?: be)?|(?:is|['’]s|me) your name"
    r"|(?:introduce|describe|about) yourself)\W*$",
    re.IGNORECASE,
)
# A capital that no start of a sentence explains.
_NAME = re.compile(r"(?<=[\w,] )(?!I\b)[A-Z][\w+#-]*(?: [A-Z][\w+#-]*)*")
_WORD_OR_MARK = re.compile(r"\w[\w+#-]*|[,.?!]")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|e?[sd]|e)$")
_STEM_LETTERS = 7
_MOST_NOTED = 2
# What any conversation is made of, and so says nothing of its subject.
_SMALL_TALK = """
the and but not nor for from with without about into over than then that this these those there here
who whom whose what when where why how which you your yours yourself our she her him his its they
them their mine myself are was were been being has had have having does did doing done don can could
will would shall should may might must yes please kindly now today ever never always often just only
very really quite too also still yet again once much many more most some any anything something
nothing everything everyone everybody anyone someone all each every other such same own one few good
well better best bad worst right wrong like love enjoy prefer favourite favorite think thought know
knew known heard hear feel felt say said tell told talk speak ask give gave get got make made take
took come came went see saw seen use used try tried keep kept want need help show find found let put
mean meant explain describe mention remember recall opinion view idea mind curious familiar interest
hello thanks thank sorry sir kind sort way thing time day
ad am an as at bc be by do go he hi if in is it me my no of oh ok on or so to up us we"""


class WordIndex:
    """Finds passages by the words they share with a text, and words that none of them has."""

    def __init__(self, life: Life) -> None:
        self._index = ChunkIndex(
            [Chunk(n, 0, (p.heading,), p.text) for n, p in enumerate(life.passages)]
        )
        who = life.character
        headings = {passage.heading for passage in life.passages}
        names = (who.name, who.label, *who.aliases)
        text = " ".join((life.text, *headings, *names))
        self._known = content_stems(text) | _initials(text)

    def nearest(self, text: str, count: int) -> list[int]:
        """Places in `life.passages`, best first."""
        subject = " ".join(filter(content_stems, text.split()))
        return [found.id for found in self._index.nearest(subject, count)]

    def strange_names(self, question: str) -> list[str]:
        return [name for name in _NAME.findall(question) if self._is_strange(name)]

    def strange_words(self, question: str) -> list[str]:
        """Those that stand side by side are kept together: "vacuum cleaner"."""
        runs = groupby(_WORD_OR_MARK.findall(question), self._is_strange)
        return [" ".join(run) for is_strange, run in runs if is_strange]

    def gap(self, question: str) -> Passage:
        """A small model cannot tell what is missing from its sources unless it is told."""
        strange = dict.fromkeys(self.strange_names(question) or self.strange_words(question))
        longest = sorted(strange, key=len)[-_MOST_NOTED:]
        noted = ", ".join(each for each in strange if each in longest)
        return Passage(f"Nothing about {noted}." if noted else "Nothing in particular.")

    def _is_strange(self, text: str) -> bool:
        return bool((content_stems(text) | _initials(text)) - self._known)


def asks_who(question: str) -> bool:
    return bool(_ASKS_WHO.search(question))


def without_a_search(life: Life, question: str) -> Passage | None:
    """For the questions that a search would answer wrongly."""
    if asks_who(question):
        return life.introduction
    # Or "When did you die?" would bring up a brother's death.
    if life.horizon.lies_ahead(life.naming.named(question)):
        return Passage("Nothing yet: that is still to come.")
    return None


def remembrance(lead: str, passages: Sequence[str]) -> str:
    """The one form in which a model meets its memories, in training and in chat."""
    return f"{lead} remembers: {' | '.join(passages)}" if passages else ""


def content_stems(text: str) -> set[str]:
    """Of the words that carry meaning, cut so that "composes" is "composed"."""
    found = re.findall(rf"[^\W{UNSPACED}]+", text.casefold())
    found += re.findall(rf"(?=([{UNSPACED}]{{2}}))", text)  # Where no space marks a word's end.
    return {_stem(word) for word in found if len(word) > 2 or not word.isascii()} - _EMPTY_STEMS


def _initials(text: str) -> set[str]:
    """Too short for a stem, and yet a subject: "TV"."""
    return {each.lower() for each in re.findall(r"\b[A-Z]{2}\b", text)} - _EMPTY_STEMS


def _stem(word: str) -> str:
    return _ENDING.sub("", word)[:_STEM_LETTERS]


_EMPTY_STEMS = set(map(_stem, _SMALL_TALK.split()))
