"""The check for years and days that none of the character's sources mention."""

import re
from collections.abc import Iterator

from db.records import Flag, Kind
from pipeline.scenes.checks.reading import Mention, Reading, is_english, words_of
from pipeline.sources import years

_MONTH = "January|February|March|April|May|June|July|August|September|October|November|December"
_UNITS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth"
_SPELT_DAYS = "|".join(
    (
        _UNITS,
        "tenth|eleventh|twelfth|thirteenth|fourteenth|fifteenth|sixteenth|seventeenth|eighteenth",
        "nineteenth|twentieth",
        *(f"twenty-{unit}" for unit in _UNITS.split("|")),
        "thirtieth|thirty-first",
    )
)
_NUMBER = rf"(\d\d?|{_SPELT_DAYS})(?:st|nd|rd|th)?"
_DAY = re.compile(rf"\b{_NUMBER} (?:of )?({_MONTH})\b|\b({_MONTH}) (?:the )?{_NUMBER}\b")
_YEAR_RANGE = re.compile(r"\b(\d\d)\d\d[–/-](\d\d)\b")
_DECADE_OR_CENTURY = re.compile(r"\ds|centur", re.IGNORECASE)


class KnownDates:
    def __init__(self, source_text: str, cutoff: int | None) -> None:
        self._cutoff = cutoff
        self._years = {mention.year for mention in years.mentions(source_text)}
        self._years.update(int(start + end) for start, end in _YEAR_RANGE.findall(source_text))
        self._days = set(map(_day, _DAY.finditer(source_text)))
        self._reads_days = is_english(words_of(source_text))

    def flags(self, reading: Reading, kind: Kind) -> Iterator[Flag]:
        found = [mention for year, mention in reading.years if self._is_unknown(year, mention)]
        if self._reads_days and any(month in reading.text for month in _MONTH.split("|")):
            found += [
                Mention(passage, day.span())
                for passage in reading.passages
                for day in _DAY.finditer(passage.text)
                if _day(day) not in self._days
            ]
        for mention in reading.claims(found, kind):
            yield mention.flag("date", "is in no source")

    def _is_unknown(self, year: int, mention: Mention) -> bool:
        is_anachronism = self._cutoff is not None and year > self._cutoff
        return not (
            is_anachronism or year in self._years or _DECADE_OR_CENTURY.search(mention.text)
        )


def _day(found: re.Match[str]) -> tuple[int, str]:
    day = found[1] or found[4]
    number = int(day) if day.isdigit() else _SPELT_DAYS.split("|").index(day) + 1
    return number, found[2] or found[3]
