"""What came of an import."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from pipeline.wording import counted

ALREADY_THERE = "Already in the workspace."

_MOST_SHOWN = 5


@dataclass(frozen=True)
class Remark:
    where: str
    reason: str


@dataclass
class Report:
    imported: int = 0
    protective: int = 0
    outlines: int = 0
    outlines_written: int = 0
    """Outlines whose scenes were found among the character's."""
    completed: int = 0
    """Scenes already there that gained a location or a background."""
    skipped: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    """About scenes that did arrive: words left out of them, and the like."""
    leadless: int = 0
    """Scenes in which the character has no turn."""
    other_leads: Counter[str] = field(default_factory=Counter)
    """Turns by speaker in those scenes."""

    @property
    def headline(self) -> str:
        scenes = counted(self.imported, "scene")
        if self.protective:
            scenes += f" ({self.protective:,} protective)"
        arrived = [scenes] * bool(self.imported)
        arrived += [counted(self.outlines, "outline")] * bool(self.outlines)
        return f"Imported {' and '.join(arrived)}." if arrived else "Nothing new to import."

    def details(self, most: int | None = _MOST_SHOWN) -> list[str]:
        """Paragraphs that follow the headline, with up to `most` examples of each thing."""
        paragraphs = []
        if 2 * self.leadless > self.imported:
            [(speaker, _)] = self.other_leads.most_common(1)
            paragraphs.append(
                f"The character has no turn in {counted(self.leadless, 'scene')}. "
                f"If {speaker} is another name for them, make it their label: "
                'press p on screen 1, or see "charstudio character --help".'
            )
        if self.completed:
            paragraphs.append(f"Filled in the setting of {counted(self.completed, 'scene')}.")
        if self.outlines_written:
            count = counted(self.outlines_written, "outline")
            paragraphs.append(f"Found the scenes of {count}, which will not be written again.")
        places = defaultdict(list)
        for remark in self.skipped:
            # Broken records each name their own line and column, and belong together.
            reason, _, detail = remark.reason.partition(" (")
            places[reason.rstrip(".")].append(
                f"{remark.where} {detail and '('}{detail}".rstrip(" .")
            )
        for reason, where in places.items():
            heading = f"Skipped {counted(len(where), 'record')}: {reason[0].lower()}{reason[1:]}."
            is_routine = f"{reason}." == ALREADY_THERE
            paragraphs.append(heading if is_routine else _listing(heading, where, most))
        if self.notes:
            lines = [f"{note.where}: {note.reason}" for note in self.notes]
            heading = f"{counted(len(lines), 'note')} on the scenes that arrived."
            paragraphs.append(_listing(heading, lines, most))
        return paragraphs


def _listing(heading: str, lines: list[str], most: int | None) -> str:
    shown = lines[:most]
    if len(lines) > len(shown):
        shown.append(f"and {len(lines) - len(shown):,} more")
    return "\n  ".join([heading, *shown])
