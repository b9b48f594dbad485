"""Contenders by dimension, as bars with their intervals."""

from collections.abc import Sequence

from textual.content import Content
from textual.widget import Widget

from db.evaluations import Dimension
from pipeline.evaluation.scores import Score
from pipeline.evaluation.verdicts import HIGHEST, LOWEST
from studio.text import one_line
from studio.widgets.content import content

_COLOURS = ("$accent", "$primary", "$secondary", "$success")
_ROOMY_HEIGHT = 36
_DIMENSION_WIDTH, _FIGURES_WIDTH = 15, 21


def colour_of(contender_number: int) -> str:
    return _COLOURS[contender_number % len(_COLOURS)]


class ScoreBars(Widget):
    DEFAULT_CSS = "ScoreBars { height: auto; padding: 0 1; text-wrap: nowrap; }"

    def __init__(self) -> None:
        super().__init__(classes="pane")
        self._scores: Sequence[Score] = ()

    def show(self, scores: Sequence[Score]) -> None:
        self._scores = scores
        self.refresh(layout=True)

    def render(self) -> Content:
        name_width = min(22, max((len(score.contender) for score in self._scores), default=0)) + 2
        width = max(7, self.size.width - _DIMENSION_WIDTH - name_width - _FIGURES_WIDTH)
        groups = []
        for dimension in Dimension:
            rivals = [score for score in self._scores if score.dimension is dimension]
            lines = [
                Content.assemble(
                    (("" if number else dimension.title()).ljust(_DIMENSION_WIDTH), "bold"),
                    content(one_line(score.contender)[:22].ljust(name_width), colour_of(number)),
                    _bar(score, width, colour_of(number)),
                    _figures(score),
                )
                for number, score in enumerate(rivals)
            ]
            groups.append(Content("\n").join(lines))
        return Content("\n\n" if self.app.size.height >= _ROOMY_HEIGHT else "\n").join(groups)


def _bar(score: Score, width: int, colour: str) -> Content:
    """A line up to the mean, heavy across the interval."""

    def cell(value: float) -> int:
        return round((value - LOWEST) / (HIGHEST - LOWEST) * (width - 1))

    if score.mean is None:
        return content("·" * width, "$foreground 20%")
    mean = cell(score.mean)
    low, high = cell(score.low or score.mean), cell(score.high or score.mean)
    return Content.assemble(
        ("─" * low, f"{colour} 45%"),
        ("━" * (mean - low) + "●" + "━" * (high - mean), colour),
        ("·" * (width - 1 - high), "$foreground 20%"),
    )


def _figures(score: Score) -> Content:
    mean = "   –" if score.mean is None else f"{score.mean:.2f}"
    interval = "" if score.low is None else f"{score.low:.1f}–{score.high:.1f}"
    count = (
        f"{score.scored}/{score.scored + score.unscored}" if score.unscored else f"n={score.scored}"
    )
    return Content.assemble(" ", (mean, "bold"), (f" {interval:<7} {count}", "$text-muted"))
