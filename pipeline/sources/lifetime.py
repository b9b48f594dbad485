"""When a character's knowledge ends, and where a text goes past that."""

import re
from functools import lru_cache

from db.records import Character
from pipeline.sources import words, years
from pipeline.sources.document import Document

_BRACKETS = re.compile(r"[(（]((?:[^()（）]|[(（][^()（）]*[)）])*)[)）]")
_UNTIL = re.compile(r"[–—~〜†]|(?<=[\d\s年日일C])[-－]|\b(?:died|d\.)|gestorben|mort")
_SHORT_YEAR = re.compile(r"\b(\d{2,3})\W*$")
_VERB = re.compile(r" (?:is|was|ist|war|est|était|es|fue|è|foi) |は、")
_OTHER_SPANS = re.compile(r"\b(?:r\.|m\.|fl\.|reign|ruled|active|married|in office)[^;]*")
_WORDS_IN_A_NAME = 12
_LONGEST_LIFE = 125
_HINDSIGHT = re.compile(
    r"\b(?:posthumous(?:ly)?|to this day|present-day"
    r"|(?:modern|later|recent) (?:scholar|histori|biograph|critic|research)\w*)",
    re.IGNORECASE,
)


def death_year(document: Document) -> int | None:
    """From the dates that follow the name in the first sentence: "Socrates (c. 470–399 BC)"."""
    if document.died is not None:
        return document.died
    first = document.sections[0].paragraphs[0]
    for brackets in _BRACKETS.finditer(first):
        name = _BRACKETS.sub("", first[: brackets.start()])
        if words.count(name) > _WORDS_IN_A_NAME or _VERB.search(name):
            break
        if (year := _end_of_life(brackets[1])) is not None:
            return year
    return None


@lru_cache(maxsize=10_000)  # The Sources screen asks again whenever the workspace changes.
def beyond_cutoff(text: str, character: Character) -> tuple[tuple[int, int], ...]:
    """The spans of `text` that speak of a time the character did not live to see."""
    if character.cutoff is None:
        return ()
    spans = [(m.start, m.end) for m in years.mentions(text) if m.year > character.cutoff]
    after_death = re.compile(rf"(?:[Aa]fter|[Ss]ince) {re.escape(character.label)}['’]s? death")
    spans += [found.span() for each in (_HINDSIGHT, after_death) for found in each.finditer(text)]
    return tuple(sorted(spans))


def _end_of_life(dates: str) -> int | None:
    dates = _OTHER_SPANS.sub("", dates)
    separators = list(_UNTIL.finditer(dates))
    if not separators:
        return None
    split = separators[-1].end()
    mentioned = years.mentions(dates)
    born = [m.year for m in mentioned if m.end <= split]
    died = [m.year for m in mentioned if m.end > split]
    if died:
        return died[0] if not born or 0 <= died[0] - born[-1] <= _LONGEST_LIFE else None
    # "c. 165 – c. 235" has no era, and "1770–1827" may be shortened to "1815–52".
    if not (short := _SHORT_YEAR.search(dates, split)):
        return None
    if born and born[-1] >= 1000:
        return born[-1] + (int(short[1]) - born[-1]) % 100
    return int(short[1])
