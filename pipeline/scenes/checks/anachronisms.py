"""The check for things and years that lie past the character's cut-off."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from db.records import Character, Flag
from pipeline.scenes.checks.lexicon.lists import dated_things
from pipeline.scenes.checks.phrases import Phrases
from pipeline.scenes.checks.reading import Mention, Reading, words_of
from pipeline.sources import years


@dataclass(frozen=True)
class Anachronism:
    thing: str
    """The same for "telephone" and "Telephones"."""
    mention: Mention
    reason: str


class Hindsight:
    """Finds the things and years that a character did not live to hear of."""

    def __init__(self, character: Character, cutoff: int) -> None:
        self._cutoff = cutoff
        own_names = set(words_of(" ".join((character.name, character.label, *character.aliases))))
        self._things = {
            form: thing
            for thing, year in dated_things().items()
            if year > cutoff and not own_names.issuperset(words_of(thing))
            for form in (thing, _plural(thing))
        }
        self._phrases = Phrases(self._things)

    def find(self, reading: Reading) -> list[Anachronism]:
        """In reading order."""
        cutoff = f"the cut-off, {years.spell(self._cutoff)}"
        found = [
            Anachronism(mention.text, mention, f"is after {cutoff}")
            for year, mention in reading.years
            if year > self._cutoff
        ]
        if reading.is_english:
            for form, mention in self._phrases.find(reading.passages, reading.vocabulary):
                thing = self._things[form]
                since = years.spell(dated_things()[thing])
                found.append(Anachronism(thing, mention, f"is from about {since}, after {cutoff}"))
        return sorted(found, key=lambda late: late.mention.position)


def anachronisms(found: list[Anachronism]) -> Iterator[Flag]:
    """In an ordinary scene nobody may know of a later time."""
    seen = set()
    for late in found:
        if late.thing not in seen:
            seen.add(late.thing)
            yield late.mention.flag("anachronism", late.reason)


def _plural(thing: str) -> str:
    if thing.endswith(("s", "x", "ch", "sh", "ato")):
        return f"{thing}es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", thing) + "s"
