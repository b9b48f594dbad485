"""A chart of estimates: a dot for each mean, on a heavy line for its 95% interval."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from pipeline.evaluation.comparison.chart import Bar, Chart, Group
from studio.text import one_line
from studio.widgets.content import content

_COLOURS = ("#ffaf5f", "#87afd7", "#af87d7", "#87d787", "#ff87af", "#5fd7d7", "#d7d787")
_FAINT = "$foreground 22%"
_LABEL_WIDTHS = (13, 30)
_AMPLE_TRACK, _LEAST_TRACK = 19, 9
_ROOMY_HEIGHT = 36


def colour_of(contender: int | None) -> str:
    return "#bcbcbc" if contender is None else _COLOURS[contender % len(_COLOURS)]


class ChartView(Widget):
    DEFAULT_CSS = "ChartView { height: auto; }"

    _charts: Sequence[Chart] = ()

    def show(self, charts: Sequence[Chart]) -> None:
        if charts != self._charts:
            self._charts = charts
            self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._drawn(width).get_height(self.styles.get_rules(), width)

    def render(self) -> Content:
        return self._drawn(self.size.width)

    def _drawn(self, width: int) -> Content:
        roomy = self.app.size.height >= _ROOMY_HEIGHT
        drawn = []
        for chart in self._charts:
            lines = [content(one_line(chart.title), "bold $primary")] * (len(self._charts) > 1)
            if chart.groups:
                lines += _Layout(chart, width).lines(roomy)
                lines += [Content()] * roomy + [content(chart.caption, "$text-muted")]
            else:
                lines.append(content(chart.absence, "$text-muted"))
            drawn.append(Content("\n").join(lines))
        return Content("\n\n").join(drawn)


class _Layout:
    """Shares out a width. The track comes first, then labels, then what each estimate rests on."""

    def __init__(self, chart: Chart, width: int) -> None:
        self._chart, self._width = chart, width
        bars = [bar for group in chart.groups for bar in group.bars]
        figures = [self._figures(bar) for bar in bars] or [("",) * 4]
        self._columns = [max(map(len, column)) for column in zip(*figures, strict=True)]
        longest = max((cell_len(one_line(bar.label)) for bar in bars), default=0)
        label = min(longest, _LABEL_WIDTHS[1])
        title = max(cell_len(group.title) for group in chart.groups)
        self._indent = title + 2 if title else 0
        fits = self._room() + self._columns[-1] - label >= _AMPLE_TRACK
        self._titles_aside = not title or (fits and not chart.is_sequence)
        if not self._titles_aside:
            self._indent = 2
        if self._room() - label < _AMPLE_TRACK:
            self._columns[-1] = 0
        self._label = min(label, max(_LABEL_WIDTHS[0], self._room() - _AMPLE_TRACK))
        track = max(_LEAST_TRACK, self._room() - self._label)
        self._track = track - (track + 1) % 2  # Odd, so that the middle of the axis has a cell.

    def lines(self, roomy: bool) -> Iterator[Content]:
        if any(group.bars for group in self._chart.groups):
            yield self._axis()
        for number, group in enumerate(self._chart.groups):
            if number and roomy:
                yield Content()
            yield from self._group(group)

    def _room(self) -> int:
        return self._width - self._indent - 1 - sum(width + 1 for width in self._columns if width)

    def _group(self, group: Group) -> Iterator[Content]:
        title = content(one_line(group.title), "bold")
        if self._titles_aside:
            body = [self._bar(bar) for bar in group.bars]
            if group.remark:
                body += content(group.remark, "$warning").wrap(max(1, self._width - self._indent))
        else:
            yield title + content(f"  {group.remark}", "" if group.bars else "$warning")
            title, body = Content(), [self._bar(bar) for bar in group.bars]
        for number, line in enumerate(body):
            yield (Content() if number else title).truncate(self._indent, pad=True) + line

    def _bar(self, bar: Bar) -> Content:
        colour = colour_of(bar.contender)
        label = _shortened(one_line(bar.label), self._label)
        styles = ("bold", "$text-muted", "" if bar.contender is None else colour, "$text-muted")
        figures = [
            content(f" {text:{'>' if style == 'bold' else '<'}{width}}", style)
            for text, width, style in zip(self._figures(bar), self._columns, styles, strict=True)
            if width
        ]
        return Content.assemble(label.stylize(colour), " ", self._line(bar, colour), *figures)

    def _figures(self, bar: Bar) -> tuple[str, ...]:
        unit = self._chart.unit
        interval = unit.interval(bar.estimate)
        if self._chart.ticks[0] >= 0:
            interval = interval.replace("% to ", "–").replace(" to ", "–")
        return unit.mean(bar.estimate), interval, bar.note, bar.detail

    def _line(self, bar: Bar, colour: str) -> Content:
        cells = [("·", _FAINT)] * self._track
        baseline = self._chart.baseline
        if baseline is not None:
            cells[self._cell(baseline)] = ("│", "$text-muted")
        if found := bar.estimate:
            mean = self._cell(found.mean)
            low, high = (
                map(self._cell, (found.low, found.high)) if found.count > 1 else (mean, mean)
            )
            if baseline is None:
                cells[:low] = [("─", f"{colour} 45%")] * low
            cells[low : high + 1] = [("━", colour)] * (high + 1 - low)
            if baseline is not None and not found.is_clear_of(baseline):
                cells[self._cell(baseline)] = ("┿", colour)
            cells[mean] = ("●", colour)
        return Content.assemble(
            *((glyph * len([*run]), style) for (glyph, style), run in groupby(cells))
        )

    def _axis(self) -> Content:
        axis = ""
        for tick in self._chart.ticks:
            label = self._chart.tick_label(tick)
            start = min(max(0, self._cell(tick) - len(label) // 2), self._track - len(label))
            if not axis or start > len(axis):
                axis = axis.ljust(start) + label
        return content(" " * (self._indent + self._label + 1) + axis, "$text-muted")

    def _cell(self, value: float) -> int:
        return round(self._chart.position(value) * (self._track - 1))


def _shortened(label: str, width: int) -> Content:
    """From the middle, since "run 1, step 20" and "run 1, step 40" differ only at the end."""
    if cell_len(label) > width:
        tail = label[-(width // 2) :]
        label = set_cell_size(label, max(0, width - cell_len(tail) - 1)) + "…" + tail
    return content(label).truncate(width, pad=True)
