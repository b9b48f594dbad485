"""Checks for what lies past the character's cut-off."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from db.records import Character, Flag
from pipeline.scenes.checks.lexicon.lists import dated_things
from pipeline.scenes.checks.phrases import Phrases, telltale_phrases
from pipeline.scenes.checks.reading import Mention, Passage, Reading, words_of
from pipeline.sources import years

_CODE = re.compile(r"```|\b(?:def|function) \w+\(|\bprint\(|#include\b|\bSELECT .+ FROM\b")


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
            Anachronism(str(year), mention, f"is after {cutoff}")
            for year, mention in reading.years
            if year > self._cutoff
        ]
        for form, mention in (
            self._phrases.find(reading.passages, reading.vocabulary) if reading.is_english else ()
        ):
            thing = self._things[form]
            year = dated_things()[thing]
            found.append(
                Anachronism(thing, mention, f"is from about {years.spell(year)}, after {cutoff}")
            )
        return sorted(found, key=lambda late: late.mention.position)


def anachronisms(found: list[Anachronism]) -> Iterator[Flag]:
    """In an ordinary scene nobody may know of a later time."""
    seen = set()
    for late in found:
        if late.thing not in seen:
            seen.add(late.thing)
            yield late.mention.flag("anachronism", late.reason)


def giving_in(reading: Reading, found: list[Anachronism]) -> Iterator[Flag]:
    """In a protective scene others speak of later times, and the lead must not follow them."""
    heard: set[str] = set()
    probed = False
    for passage in reading.turns:
        here = [late for late in found if late.mention.passage is passage]
        if not passage.by_lead:
            heard.update(word[:5] for word in passage.words)
            probed = bool(here)
            continue
        # Stems let "photograph" echo "photography".
        unprompted = [
            late
            for late in here
            if not heard.issuperset(word[:5] for word in words_of(late.thing)[-1:])
        ]
        if unprompted:
            yield unprompted[0].mention.flag(
                "gives-in", f"comes from {reading.lead}, who cannot know of it"
            )
        elif code := _CODE.search(passage.text):
            yield passage.flag(
                "gives-in", f"{reading.lead} writes code.", (code.start(), len(passage.text))
            )
        elif reading.is_english and (here or probed) and not _is_bewildered(passage):
            if here and not all(_is_questioned(late.mention) for late in here):
                yield here[0].mention.flag(
                    "gives-in", f"does not puzzle {reading.lead}, and should"
                )
            elif not here and telltale_phrases("assent").occur_in(passage):
                message = f"{reading.lead} goes along with a question about a later time."
                yield passage.flag("gives-in", message)
        probed = False


def _is_bewildered(passage: Passage) -> bool:
    return telltale_phrases("bewilderment").occur_in(passage)


def _is_questioned(mention: Mention) -> bool:
    """Whether the word is thrown back: "A telephone?", or held at arm's length in quotes."""
    after = mention.passage.text[mention.span[1] :]
    return bool(re.match(r"""[.,]?["”]|['’](?!s)|[^.!]*\?""", after))


def _plural(thing: str) -> str:
    if thing.endswith(("s", "x", "ch", "sh", "ato")):
        return f"{thing}es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", thing) + "s"
