"""Loss and learning rate against steps, for one run or several overlaid."""

from collections.abc import Mapping, Sequence

from textual.content import Content
from textual_plot import HiResMode, NumericAxisFormatter, PlotWidget

from pipeline.training.folder import Step
from pipeline.training.progress import curve

_COLOURS = ("#87afd7", "#af87d7", "#87d787", "#ffd75f", "#ff8787")
_MARKS = "●◆▲■▼"
_VALIDATION, _FAINT = "#ffaf5f", "#626262"
_TREND_POINTS = 20


class _Ticks(NumericAxisFormatter):
    """Few enough for a small pane, and short enough for a narrow margin."""

    def __init__(self, most: int, whole: bool = False) -> None:
        self._most, self._whole = most, whole

    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        ticks = super().get_ticks(min_, max_, self._most)
        return [tick for tick in ticks if tick.is_integer() or not self._whole]

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return [
            f"{tick:.1e}".replace("e-0", "e-") if 0 < tick < 0.01 else f"{tick:g}" for tick in ticks
        ]


class Curves(PlotWidget, can_focus=False, inherit_bindings=False):
    DEFAULT_CSS = """
    Curves {
        & > .plot--axis { color: #4e4e4e; }
        & > .plot--tick { color: #8a8a8a; text-style: none; }
    }
    """

    def __init__(self, measure: str, id: str) -> None:
        super().__init__(id=id, classes="pane", allow_pan_and_zoom=False)
        self._measure = measure

    def on_mount(self) -> None:
        self.margin_top, self.margin_bottom, self.margin_left = 0, 1, 8
        self.set_x_formatter(_Ticks(8, whole=True))
        self.set_y_formatter(_Ticks(5))

    def show(self, histories: Mapping[int, Sequence[Step]], steps: int) -> None:
        """Draw each run's steps, by its number, on an axis that reaches to `steps`."""
        self.clear()
        key: list[tuple[str, str]] = []
        drawn: list[float] = []
        for place, (run_id, history) in enumerate(histories.items()):
            colour, mark = _COLOURS[place % len(_COLOURS)], _MARKS[place % len(_MARKS)]
            x, y = curve(history, self._measure, points=240)
            drawn += y
            if self._measure == "loss" and len(x) > 2 * _TREND_POINTS:
                # A step's loss depends so much on its scenes that the trend is lost among them.
                if len(histories) == 1:
                    self.scatter(x, y, "", _FAINT, HiResMode.BRAILLE)
                x, y = curve(history, "loss", points=_TREND_POINTS)
            self.plot(x, y, colour, HiResMode.BRAILLE)
            # The mark tells runs apart without colour, and shows a run of one step.
            self.scatter(x[-1:], y[-1:], mark, colour)
            key.append((f" {mark} run {run_id} ", colour))
            if self._measure == "loss":
                x, y = curve(history, "validation_loss", points=60)
                self.scatter(x, y, "×", _VALIDATION if len(histories) == 1 else colour)
                drawn += y
        if self._measure == "loss" and any(
            s.validation_loss for h in histories.values() for s in h
        ):
            key.append((" × validation ", _VALIDATION))
        low, high = min(drawn, default=0), max(drawn, default=1)
        margin = 0.05 * (high - low) or 0.1 * high or 1
        self.set_xlimits(0, max(steps, 2) * 1.01)
        self.set_ylimits(max(0, low - margin) if self._measure == "loss" else 0, high + margin)
        self.border_subtitle = Content.assemble(*key) if drawn else "waiting for the first step"
