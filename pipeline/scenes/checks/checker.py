"""Every check that needs only a script and what is known of its character."""

from collections.abc import Iterable, Sequence

from db.records import Character, Chunk, Flag, Kind
from pipeline.scenes.checks import form, leftovers
from pipeline.scenes.checks.anachronisms import Hindsight, anachronisms
from pipeline.scenes.checks.giving_in import giving_in
from pipeline.scenes.checks.names import CHECKS
from pipeline.scenes.checks.reading import Reading
from pipeline.scenes.checks.repetition import repetition
from pipeline.scenes.checks.unsupported_dates import KnownDates
from pipeline.scenes.checks.unsupported_names import KnownNames

MOST_FLAGS_PER_CHECK = 5
_OF_WORDS = ("anachronism", "gives-in", "assistant", "placeholder")


class Checker:
    def __init__(self, character: Character, chunks: Sequence[Chunk]) -> None:
        cutoff = character.cutoff
        self._hindsight = None if cutoff is None else Hindsight(character, cutoff)
        # Excluded chunks count as support: they are unwanted, not untrue.
        text = "\n".join(line for chunk in chunks for line in (*chunk.headings, chunk.text))
        self._known = (KnownDates(text, cutoff), KnownNames(text, character)) if chunks else ()

    def flags(self, reading: Reading, kind: Kind) -> list[Flag]:
        flags = [
            *leftovers.assistant_talk(reading, kind),
            *leftovers.placeholders(reading),
            *form.lead_missing(reading),
            *form.others_thinking(reading),
            *form.cut_off(reading),
            *form.too_short(reading, kind),
            *form.too_long(reading),
            *form.no_background(reading),
            *repetition(reading),
        ]
        late = self._hindsight.find(reading) if self._hindsight else []
        flags += giving_in(reading, late) if kind is Kind.PROTECTIVE else anachronisms(late)
        # "Hollywood" is an anachronism, and "Character2" a placeholder, before it is unsupported.
        taken = [flag for flag in flags if flag.check in _OF_WORDS]
        for known in self._known:
            found = known.flags(reading, kind)
            flags += [flag for flag in found if not any(_overlap(flag, other) for other in taken)]
        return flags


def for_curator(flags: Iterable[Flag]) -> list[Flag]:
    """The gravest first, each message once, and no more of one check than anyone would read."""
    distinct: dict[tuple[str, str], Flag] = {}
    for flag in flags:
        distinct.setdefault((flag.check, flag.message), flag)
    return [
        flag
        for check in CHECKS
        for flag in [f for f in distinct.values() if f.check == check][:MOST_FLAGS_PER_CHECK]
    ]


def _overlap(one: Flag, other: Flag) -> bool:
    return one.turn == other.turn and one.start <= other.end and other.start <= one.end
