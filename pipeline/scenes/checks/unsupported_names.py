"""The check for people, places and works that none of the character's sources mention."""

import re
from collections.abc import Iterator
from functools import lru_cache

from db.records import Character, Flag, Kind
from pipeline.scenes.checks.lexicon.lists import english_words, telltales
from pipeline.scenes.checks.reading import Mention, Passage, Reading, is_english, words_of
from pipeline.scenes.parsing.speakers import name_key

_CAPITAL = "[A-ZÀ-ÖØ-ÞČŁŠŽ]"
_LETTERS = r"[^\W\d_]++"
_BETWEEN = r"(?:[ -]|(?:(?<=\b[DM][rs])|(?<=\bMrs))\. )(?:(?:van|von|de|der|di|da|du|la|le) )*"
# Opening with the capital lets the regex engine skip quickly over the rest.
_NAME = re.compile(rf"{_CAPITAL}(?<!\w.){_LETTERS}(?!['’]t)(?:{_BETWEEN}{_CAPITAL}{_LETTERS})*")
# Endings that mark a word the dictionary lacks, such as "Viennese", as no name.
_DERIVED = re.compile(r"(?:ese|[ei]an|ish|esque|ism|ist|ic|ly|ing|ed|ness|tion|ee|keeper)s?$")
_NOISE = re.compile(r"(.)\1\1")  # "Grrr", "Ahhh"
_STEM_LETTERS = 6


class KnownNames:
    def __init__(self, source_text: str, character: Character) -> None:
        words = words_of(source_text)
        self._is_english = is_english(words)
        own_names = words_of(" ".join((character.name, character.label, *character.aliases)))
        self._known = {*words, *own_names, *telltales("titles"), *telltales("commonplaces")}
        self._stems = set(map(_stem, self._known - english_words()))
        # Scenes use the same few thousand capitalised words over and over.
        self._is_suspect = lru_cache(maxsize=20_000)(self._lacks_source)

    def flags(self, reading: Reading, kind: Kind) -> Iterator[Flag]:
        # Telling a name from a word takes a dictionary, and each language spells names its own way.
        if not (reading.is_english and self._is_english):
            return
        # A scene's place is chosen for variety, and claims nothing.
        reported = set(words_of(reading.script.location))
        for mention in reading.claims(self._unknown_names(reading), kind):
            new_words = set(filter(self._is_new, words_of(mention.text)))
            if reported.isdisjoint(new_words):
                yield mention.flag("name", "is in no source")
            reported |= new_words
        if kind is not Kind.PROTECTIVE:
            for speaker, turn in reading.speakers.items():
                words = words_of(speaker)
                if self._has_new_name(words) and reported.isdisjoint(words):
                    yield Flag("name", f"The speaker “{speaker}” is in no source.", turn)

    def _unknown_names(self, reading: Reading) -> Iterator[Mention]:
        suspects = set(filter(self._is_suspect, set(_NAME.findall(reading.text))))
        if not suspects:
            return
        for passage in reading.passages:
            for match in _NAME.finditer(passage.text):
                if match[0] in suspects:
                    name = _without_opening(passage, match)
                    # A background capitalises plain words for its setting: "the Lecture Hall".
                    is_setting = passage.turn is None and not self._has_new_name(
                        words_of(name.text)
                    )
                    if self._is_suspect(name.text) and not is_setting:
                        yield name

    def _lacks_source(self, name: str) -> bool:
        words = words_of(name)
        # "Golden Stag" is all plain words, but two capitals make a name of them.
        return self._has_new_name(words) or sum(map(self._is_new, words)) > 1

    def _has_new_name(self, words: list[str]) -> bool:
        return any(
            before in telltales("titles") or not (word in english_words() or _DERIVED.search(word))
            for before, word in zip(["", *words], words, strict=False)
            if self._is_new(word)
        )

    def _is_new(self, word: str) -> bool:
        if word in self._known or len(word) < 3 or not word.isalpha() or _NOISE.search(word):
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
