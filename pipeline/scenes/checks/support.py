"""Checks for names and dates that none of the character's sources mention."""

import re
from collections.abc import Iterable, Iterator, Sequence

from db.records import Character, Chunk, Flag, Kind
from pipeline.scenes.checks.lexicon.lists import english_words, telltales
from pipeline.scenes.checks.reading import Mention, Passage, Reading, is_english, words_of
from pipeline.scenes.parsing.speakers import name_key
from pipeline.sources import years

_CAPITALISED = r"[A-ZÀ-ÖØ-ÞČŁŠŽ][^\W\d_]+"
_NAME = re.compile(
    rf"\b(?:(?:Dr|Mrs?|Ms)\. )?{_CAPITALISED}(?!['’]t)\b"
    rf"(?:[ -](?:(?:van|von|de|der|di|da|du|la|le) )*{_CAPITALISED})*"
)
# Endings that mark a word the dictionary lacks, such as "Viennese", as no name.
_DERIVED = re.compile(r"(?:ese|[ei]an|ish|esque|ism|ist|ic|ly|ing|ed|ness|tion|ee|keeper)s?$")
_STEM_LETTERS = 6

_MONTH = "January|February|March|April|May|June|July|August|September|October|November|December"
_MONTH_WORDS = frozenset(words_of(_MONTH))
_DAY_NUMBER = r"(\d\d?)(?:st|nd|rd|th)?"
_DAY = re.compile(rf"\b{_DAY_NUMBER} (?:of )?({_MONTH})\b|\b({_MONTH}) (?:the )?{_DAY_NUMBER}\b")
_YEAR_RANGE = re.compile(r"\b(\d\d)\d\d[–/-](\d\d)\b")
_DECADE_OR_CENTURY = re.compile(r"\ds|centur", re.IGNORECASE)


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
        own_names = words_of(" ".join((character.name, character.label, *character.aliases)))
        self._known = {*words, *own_names, *telltales("titles"), *telltales("commonplaces")}
        self._stems = set(map(_stem, self._known - english_words()))

    def dates(self, reading: Reading, kind: Kind) -> Iterator[Flag]:
        if not self._years:
            return
        found = [
            mention
            for year, mention in reading.years
            # A year past the cut-off is an anachronism instead.
            if year not in self._years and (self._cutoff is None or year <= self._cutoff)
            if not _DECADE_OR_CENTURY.search(mention.text)
        ]
        if self._is_english and reading.has_numbers and reading.vocabulary & _MONTH_WORDS:
            found += [
                Mention(passage, day.span())
                for passage in reading.passages
                for day in _DAY.finditer(passage.text)
                if _day(day) not in self._days
            ]
        for mention in _claims(found, reading, kind):
            yield mention.flag("date", "is in no source")

    def names(self, reading: Reading, kind: Kind) -> Iterator[Flag]:
        # Telling a name from a word takes a dictionary, and each language spells names its own way.
        if not (reading.is_english and self._is_english):
            return
        reported: set[str] = set()
        for mention in _claims(self._unknown_names(reading), reading, kind):
            if reported.isdisjoint(strange := self._strange_words(mention.text)):
                yield mention.flag("name", "is in no source")
            reported |= strange
        if kind is Kind.ORDINARY:
            for speaker, turn in reading.speakers.items():
                if (strange := self._strange_words(speaker)) and reported.isdisjoint(strange):
                    yield Flag("name", f"The speaker “{speaker}” is in no source.", turn)

    def _unknown_names(self, reading: Reading) -> Iterator[Mention]:
        # Most passages hold no word that could be part of one, and are never searched.
        clues = {word for word in reading.vocabulary - english_words() if self._is_foreign(word)}
        clues |= reading.vocabulary & telltales("titles")
        for passage in reading.passages:
            if not clues.isdisjoint(passage.words):
                for name in _NAME.finditer(passage.text):
                    if self._strange_words(name[0]):
                        yield _without_opening(passage, name)

    def _strange_words(self, name: str) -> set[str]:
        """The words that make a run of capitalised words a name that no source has."""
        words = words_of(name)
        return {
            word
            for before, word in zip(["", *words], words, strict=False)
            if self._is_foreign(word)
            if before in telltales("titles")
            or not (word in english_words() or _DERIVED.search(word))
        }

    def _is_foreign(self, word: str) -> bool:
        if word in self._known or len(word) < 3 or not word.isalpha():
            return False
        return _stem(word) not in self._stems


def _without_opening(passage: Passage, name: re.Match[str]) -> Mention:
    """The name, less a word that is capitalised only because it opens the sentence."""
    first, space, _ = name[0].partition(" ")
    opens_sentence = not passage.text[: name.start()].rstrip(", ")[-1:].isalpha()
    is_word = first.lower() in english_words() and first.lower() not in telltales("titles")
    skipped = len(first) + 1 if space and opens_sentence and is_word else 0
    return Mention(passage, (name.start() + skipped, name.end()))


def _claims(found: Iterable[Mention], reading: Reading, kind: Kind) -> list[Mention]:
    """A prober invents freely: in a protective scene only what the lead brings up is a claim."""
    if kind is Kind.ORDINARY:
        return list(found)
    probed = {word for passage in reading.passages if not passage.by_lead for word in passage.words}
    probed.update(words_of(" ".join(reading.speakers)))
    return [mention for mention in found if words_of(mention.text)[-1] not in probed]


def _stem(word: str) -> str:
    """Equal for "Rudolf" and "Rudolph", "Karl" and "Carl", "Mälzel" and "Malzel"."""
    plain = word if word.isascii() else name_key(word)
    return plain.replace("ph", "f").replace("k", "c").removesuffix("s")[:_STEM_LETTERS]


def _day(found: re.Match[str]) -> tuple[int, str]:
    return int(found[1] or found[4]), found[2] or found[3]
