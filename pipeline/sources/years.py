"""Years as texts mention them. A year BC is a negative number."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pipeline.errors import StudioError

_ORDINALS = (
    "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth|"
    "fourteenth|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth|twentieth|twenty-first"
)
_BC = r"(?:B\.?C(?:\.?E)?\b|v\. ?Chr\b|av\. J\.-C\b|a\. ?C\b|до н\. ?э\b)"
_AD = r"(?:A\.?D\b|C\.?E\b|n\. ?Chr\b)"
_EAST_ASIAN_BC = r"(?:紀元前|公元前|前|기원전)"

# Opening with a plain digit lets the regex engine skip quickly over the text between numbers.
_NUMBER = re.compile(r"[0-9][0-9]*(?:[,.:][0-9]+)*")
_CENTURY_WORD = re.compile(r"[Cc]entur(?:y|ies)")
_ORDINAL_BEFORE = re.compile(rf"\b(\d\d?(?=st|nd|rd|th)|{_ORDINALS})\w*[- ]$", re.I)
_ERA_AFTER = re.compile(rf"s?\s?(?:(?P<bc>{_BC})|{_AD})")
_ERA_BEFORE = re.compile(rf"(?:(?P<bc>{_EAST_ASIAN_BC})|\b{_AD}\.?)\s?$")
# The 51 of "from 51 to 30 BC" borrows its era from the number after it.
_RANGE_TO_BC = re.compile(
    rf"(?:(?:\s?[-–—/]\s?| (?:to|and|or|until) )(?:c\. ?)?\d+){{1,3}}\s?{_BC}"
)
_NOT_A_YEAR_BEFORE = re.compile(r"(?:[$£€#A-Za-z]|\b(?:No|Op|Opus|K|BWV|WoO|page|p|pp)\.? )$")
_A_YEAR_BEFORE = re.compile(r"\b(?:in|since|until|from|year|of|\w+(?:ber|ary))\s$", re.I)
_UNIT_AFTER = re.compile(
    r"%|\s(?:men|women|people|feet|km|cavalry|infantry|years|days|hours|miles|met(?:re|er)s|"
    r"florins|gulden|ducats|pounds|francs|dollars|talents|soldiers|troops|ships|words|pages)\b"
)
_PLURAL_AFTER = re.compile(r"\s(?!(?:was|has|his|its|this|thus|perhaps)\b)[a-z]{2,}[^\Ws]s\b")
_LOOK_BEHIND = 16


@dataclass(frozen=True)
class Mention:
    year: int
    """For a decade or a century, its earliest year."""
    start: int
    end: int


def mentions(text: str) -> list[Mention]:
    """The years in `text`, in order. Below 1000 a number counts only with its era."""
    return sorted([*_years(text), *_centuries(text)], key=lambda mention: mention.start)


def spell(year: int | None) -> str:
    if year is None:
        return ""
    return f"{-year} BC" if year < 0 else str(year)


def parse(text: str) -> int | None:
    """A year as someone types it: 1827, 399 BC, -399 or AD 14. None for nothing, or "none"."""
    typed = text.strip().upper().removesuffix(".")
    if typed in ("", "NONE"):
        return None
    found = re.fullmatch(rf"(?:{_AD}\.? ?)?(-?[1-9]\d{{0,4}}) ?(?:({_BC})|{_AD})?", typed)
    if not found:
        raise StudioError(f'"{text}" is not a year. Write it as 1827 or 399 BC, or as "none".')
    return -abs(int(found[1])) if found[2] else int(found[1])


def _years(text: str) -> Iterator[Mention]:
    for number in _NUMBER.finditer(text):
        if len(number[0]) > 4 or not number[0].isdigit() or not (year := int(number[0])):
            continue
        start, end = number.span()
        behind = max(0, start - _LOOK_BEHIND)
        if era := _ERA_AFTER.match(text, end):
            yield Mention(-year if era["bc"] else year, start, era.end())
        elif era := _ERA_BEFORE.search(text, behind, start):
            yield Mention(-year if era["bc"] else year, era.start(), end)
        elif _RANGE_TO_BC.match(text, end):
            yield Mention(-year, start, end)
        elif 1000 <= year < 2200 and not _is_quantity(text, behind, start, end):
            yield Mention(year, start, end + text.startswith("s", end))


def _is_quantity(text: str, behind: int, start: int, end: int) -> bool:
    if _NOT_A_YEAR_BEFORE.search(text, behind, start) or _UNIT_AFTER.match(text, end):
        return True
    return bool(_PLURAL_AFTER.match(text, end)) and not _A_YEAR_BEFORE.search(text, behind, start)


def _centuries(text: str) -> Iterator[Mention]:
    if "entur" not in text:  # Most texts; the pattern takes ten times as long to find that out.
        return
    for word in _CENTURY_WORD.finditer(text):
        ordinal = _ORDINAL_BEFORE.search(text, max(0, word.start() - _LOOK_BEHIND), word.start())
        if not ordinal:
            continue
        name = ordinal[1].lower()
        century = int(name) if name.isdigit() else _ORDINALS.split("|").index(name) + 1
        era = _ERA_AFTER.match(text, word.end())
        year = -100 * century if era and era["bc"] else 100 * century - 99
        yield Mention(year, ordinal.start(), (era or word).end())
