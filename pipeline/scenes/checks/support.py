"""Checks for names and dates that none of the character's sources mention."""

import re
from collections.abc import Iterator, Sequence

from db.records import Character, Chunk, Flag, Kind
from pipeline.scenes.checks.phrases import word_lists
from pipeline.scenes.checks.reading import Mention, Passage, Reading, is_english, words_of
from pipeline.scenes.parsing.speakers import name_key
from pipeline.sources import years

_CAPITALISED = r"[A-ZÀ-ÖØ-ÞČŁŠŽ][^\W\d_]+"
_PARTICLE = r"(?:(?:van|von|de|der|di|da|du|la|le) )*"
_NAME = re.compile(
    rf"{_CAPITALISED}(?:(?:(?<=\b[DM]r)\.|(?<=\bMrs)\.)?[ -]{_PARTICLE}{_CAPITALISED})*"
)
_MID_SENTENCE = re.compile(r"(?<=[^\W\d_][,;] )|(?<=[^\W\d_] )")
_OCCUPATION = re.compile(r"(?:ist|ian|keeper|maker|master|woman|tor|ee)s?$")
_MONTHS = (
    "January February March April May June July August September October November December".split()
)
_MONTH_WORDS = {month.lower() for month in _MONTHS}
_MONTH = "|".join(_MONTHS)
_DAY = re.compile(
    rf"\b(\d\d?)(?:st|nd|rd|th)? (?:of )?({_MONTH})\b|\b({_MONTH}) (?:the )?(\d\d?)(?:st|nd|rd|th)?\b"
)
_YEAR_RANGE = re.compile(r"\b(\d\d)\d\d[–/-](\d\d)\b")
_STEM = 6


class Support:
    """What the sources mention. Excluded chunks count: they are unwanted, not untrue."""

    def __init__(self, character: Character, chunks: Sequence[Chunk]) -> None:
        text = "\n".join(line for chunk in chunks for line in (*chunk.headings, chunk.text))
        words = words_of(text)
        self._is_english = is_english(words)
        self._cutoff = character.cutoff
        self._years = {mention.year for mention in years.mentions(text)}
        self._years.update(int(century + end) for century, end in _YEAR_RANGE.findall(text))
        self._days = set(map(_day, _DAY.finditer(text)))
        lists = word_lists("telltales")["not_names"]
        self._titles = set(lists["titles"].split())
        own_names = " ".join((character.name, character.label, *character.aliases))
        known = {*words, *words_of(own_names), *" ".join(lists.values()).split()}
        self._known = known
        self._stems = {_stem(word) for word in known}

    def dates(self, reading: Reading, kind: Kind) -> Iterator[Flag]:
        found = [
            mention
            for year, mention in reading.years
            if year not in self._years
            and (self._cutoff is None or year <= self._cutoff)
            and not re.search(r"\ds|centur", mention.text, re.IGNORECASE)
        ]
        for passage in reading.passages if _MONTH_WORDS & reading.vocabulary else ():
            found += [
                Mention(passage, day.span())
                for day in _DAY.finditer(passage.text)
                if _day(day) not in self._days
            ]
        for mention in _claims(found, kind):
            yield mention.flag("date", "is in no source")

    def names(self, reading: Reading, kind: Kind) -> Iterator[Flag]:
        # German capitalises every noun, and a name is spelt differently in each language.
        if not (reading.is_english and self._is_english):
            return
        found = [name for passage in reading.passages for name in self._names_in(passage, reading)]
        reported: set[str] = set()
        for mention in _claims(found, kind):
            strange = self._strange(mention.text)
            if reported.isdisjoint(strange):
                yield mention.flag("name", "is in no source")
            reported.update(strange)
        if kind is Kind.PROTECTIVE:
            return
        for speaker, turn in reading.speakers.items():
            strange = {word for word in self._strange(speaker) if not _OCCUPATION.search(word)}
            if (
                strange
                and reported.isdisjoint(strange)
                and _NAME.fullmatch(speaker)
                and not self._is_ordinary(strange, reading)
            ):
                yield Flag("name", f"The speaker “{speaker}” is in no source.", turn)

    def _names_in(self, passage: Passage, reading: Reading) -> Iterator[Mention]:
        for name in _NAME.finditer(passage.text):
            text = name[0]
            if not _MID_SENTENCE.match(passage.text, name.start()):
                # Any word is capitalised at the start of a sentence.
                text = text.partition(" ")[2]
            if (
                text
                and (strange := self._strange(text))
                and not self._is_ordinary(strange, reading)
            ):
                yield Mention(passage, name.span())

    def _strange(self, name: str) -> set[str]:
        return {
            word
            for word in words_of(name)
            if word not in self._known and len(word) > 2 and _stem(word) not in self._stems
        }

    def _is_ordinary(self, words: set[str], reading: Reading) -> bool:
        """Whether the script also writes the words in lower case."""
        return all(
            any(f" {word}" in passage.text for passage in reading.passages) for word in words
        )


def _claims(found: list[Mention], kind: Kind) -> Iterator[Mention]:
    """A prober invents freely. In a protective scene only what the lead brings up is a claim."""
    probed: set[str] = set()
    for mention in sorted(found, key=lambda mention: mention.position):
        words = words_of(mention.text)
        if kind is Kind.PROTECTIVE and not mention.passage.by_lead:
            probed.update(words)
        elif probed.isdisjoint(words):
            yield mention


def _stem(word: str) -> str:
    """Equal for "Rudolf" and "Rudolph", "Mälzel" and "Malzel", "Austria" and "Austrians"."""
    plain = word if word.isascii() else name_key(word)
    return plain.replace("ph", "f").replace("k", "c").removesuffix("s")[:_STEM]


def _day(found: re.Match[str]) -> tuple[int, str]:
    return int(found[1] or found[4]), found[2] or found[3]
