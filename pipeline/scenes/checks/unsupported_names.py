"""The check for people, places and works that none of the character's sources mention."""

import re
from collections.abc import Iterator

from db.records import Character, Flag, Kind
from pipeline.scenes.checks.lexicon.lists import english_words, telltales
from pipeline.scenes.checks.reading import Mention, Passage, Reading, is_english, words_of
from pipeline.scenes.parsing.speakers import name_key

_CAPITALISED = r"[A-ZÀ-ÖØ-ÞČŁŠŽ][^\W\d_]+"
_NAME = re.compile(
    rf"\b(?:(?:Dr|Mrs?|Ms)\. )?{_CAPITALISED}(?!['’]t)\b"
    rf"(?:[ -](?:(?:van|von|de|der|di|da|du|la|le) )*{_CAPITALISED})*"
)
_TWO_CAPITALS = re.compile(r" [A-Z][a-z]+ [A-Z][a-z]")
# Endings that mark a word the dictionary lacks, such as "Viennese", as no name.
_DERIVED = re.compile(r"(?:ese|[ei]an|ish|esque|ism|ist|ic|ly|ing|ed|ness|tion|ee|keeper)s?$")
_STEM_LETTERS = 6


class KnownNames:
    def __init__(self, source_text: str, character: Character) -> None:
        words = words_of(source_text)
        self._is_english = is_english(words)
        own_names = words_of(" ".join((character.name, character.label, *character.aliases)))
        self._known = {*words, *own_names, *telltales("titles"), *telltales("commonplaces")}
        self._stems = set(map(_stem, self._known - english_words()))

    def flags(self, reading: Reading, kind: Kind) -> Iterator[Flag]:
        # Telling a name from a word takes a dictionary, and each language spells names its own way.
        if not (reading.is_english and self._is_english):
            return
        reported: set[str] = set()
        for mention in reading.claims(self._unknown_names(reading), kind):
            new_words = set(filter(self._is_new, words_of(mention.text)))
            if reported.isdisjoint(new_words):
                yield mention.flag("name", "is in no source")
            reported |= new_words
        if kind is Kind.ORDINARY:
            for speaker, turn in reading.speakers.items():
                words = words_of(speaker)
                if self._has_new_name(words) and reported.isdisjoint(words):
                    yield Flag("name", f"The speaker “{speaker}” is in no source.", turn)

    def _unknown_names(self, reading: Reading) -> Iterator[Mention]:
        # Most passages hold nothing that could be one, and are not searched.
        clues = set(filter(self._is_new, reading.vocabulary - english_words()))
        clues |= reading.vocabulary & telltales("titles")
        roles = set(words_of(" ".join(reading.speakers)))
        for passage in reading.passages:
            if clues.isdisjoint(passage.words) and not _TWO_CAPITALS.search(passage.text):
                continue
            for match in _NAME.finditer(passage.text):
                name = _without_opening(passage, match)
                words = words_of(name.text)
                # "Golden Stag" is all plain words, but two capitals make a name of them.
                if self._has_new_name(words) or sum(map(self._is_new, set(words) - roles)) > 1:
                    yield name

    def _has_new_name(self, words: list[str]) -> bool:
        return any(
            before in telltales("titles") or not (word in english_words() or _DERIVED.search(word))
            for before, word in zip(["", *words], words, strict=False)
            if self._is_new(word)
        )

    def _is_new(self, word: str) -> bool:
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


def _stem(word: str) -> str:
    """Equal for "Rudolf" and "Rudolph", "Karl" and "Carl", "Mälzel" and "Malzel"."""
    plain = word if word.isascii() else name_key(word)
    return plain.replace("ph", "f").replace("k", "c").removesuffix("s")[:_STEM_LETTERS]
