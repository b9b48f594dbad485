"""Estimates in labelled groups on one axis, with their wording, ready to be drawn."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum

from pipeline.evaluation.intervals import Estimate


class Unit(Enum):
    MARK = "{:.2f}"
    CHANGE = "{:+z.2f}"
    SHARE = "{:.0%}"
    CHANGE_OF_SHARE = "{:+z.0%}"
    COUNT = "{:,.0f}"

    def spell(self, value: float) -> str:
        spelled = self.value.format(value).replace("-", "−")
        return spelled if spelled.strip("+0.%") else spelled.removeprefix("+")

    def mean(self, estimate: Estimate | None) -> str:
        return self.spell(estimate.mean) if estimate else "–"

    def interval(self, estimate: Estimate | None) -> str:
        if estimate is None or estimate.count < 2:
            return ""
        return f"{self.spell(estimate.low)} to {self.spell(estimate.high)}"

    def in_full(self, estimate: Estimate | None) -> str:
        interval = self.interval(estimate)
        return f"{self.mean(estimate)} ({interval})" if interval else self.mean(estimate)


@dataclass(frozen=True)
class Bar:
    label: str
    estimate: Estimate | None
    contender: int | None = None
    """The place of the one whose colour it takes."""
    note: str = ""
    """What to conclude, or to beware of. Always shown."""
    detail: str = ""
    """What it rests on. Shown where there is room."""


@dataclass(frozen=True)
class Group:
    title: str
    bars: Sequence[Bar] = ()
    remark: str = ""
    """A sentence about the whole group; if it has no bars, why."""


@dataclass(frozen=True)
class Chart:
    name: str
    """Its key in JSON, and its anchor in the report."""
    title: str
    caption: str
    groups: Sequence[Group]
    unit: Unit
    ticks: Sequence[float]
    """The first and the last are the ends of the axis."""
    baseline: float | None = None
    """The value that means "nothing found". With none, bars grow from the axis's start."""
    absence: str = ""
    """What to say if there are no groups."""
    is_sequence: bool = False
    """Whether a group's bars follow one another in time."""

    def position(self, value: float) -> float:
        """From 0 at the start of the axis to 1 at its end."""
        return min(1, max(0, (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])))

    def tick_label(self, tick: float) -> str:
        if self.unit is Unit.SHARE:
            return self.unit.spell(tick)
        return f"{tick:+g}".replace("-", "−") if tick and self.unit is Unit.CHANGE else f"{tick:g}"


MARK_TICKS = range(1, 8)
SHARE_TICKS = (0, 0.5, 1)


def ticks_about_zero(groups: Iterable[Group]) -> tuple[float, ...]:
    reach = max(1, math.ceil(_extent(groups)))
    return -reach, 0, reach


def ticks_from_zero(groups: Iterable[Group]) -> tuple[float, ...]:
    extent = max(1, _extent(groups))
    step = 10 ** math.floor(math.log10(extent))
    end = step * math.ceil(extent / step)
    return 0, end / 2, end


def _extent(groups: Iterable[Group]) -> float:
    estimates = [bar.estimate for group in groups for bar in group.bars if bar.estimate]
    return max((max(-each.low, each.high) for each in estimates), default=0)


def sample_size(estimate: Estimate | None) -> str:
    return f"n={estimate.count:,}" if estimate else ""
