"""A page of text with a margin, quick to replace and to scroll however long it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import chop_cells
from textual.content import Content
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

_MIN_TEXT_WIDTH = 8


@dataclass(frozen=True)
class Block:
    """A paragraph, with a label set flush right in a margin, and a rule between the two."""

    text: Content = field(default_factory=Content)
    label: Content = field(default_factory=Content)
    margin: int = 0
    rule: Content = field(default_factory=Content)
    continuation: Content | None = None
    """Takes the rule's place after the first line."""
    wraps: bool = True

    def room(self, width: int) -> int:
        return max(_MIN_TEXT_WIDTH, width - self.margin - self.rule.cell_length)

    def lines(self, width: int) -> Iterator["_Line"]:
        text = self.text.plain
        texts = wrap(text, self.room(width)) if self.wraps else [slice(0, len(text))]
        labels = wrap(self.label.plain, self.margin) if self.label else []
        for number, (label, words) in enumerate(zip_longest(labels, texts, fillvalue=slice(0, 0))):
            yield _Line(self, number == 0, label, words)


class _Line(NamedTuple):
    """Where a line is in its block. Styled text is slow to cut, so that waits until it is seen."""

    block: Block
    is_first: bool
    label: slice
    text: slice

    def content(self, width: int) -> Content:
        block = self.block
        label, text = block.label[self.label], block.text[self.text]
        if not block.wraps:
            text = text.truncate(block.room(width), ellipsis=True)
        rule = block.rule if self.is_first else block.continuation or block.rule
        return Content.assemble(" " * (block.margin - label.cell_length), label, rule, text)

    def has_style(self, style: str) -> bool:
        spans = self.block.text.spans
        return any(s.style == style and self.text.start <= s.start <= self.text.stop for s in spans)


def wrap(text: str, width: int) -> Iterator[slice]:
    """The lines of `text`, broken at spaces where there are any."""
    start = 0
    for paragraph in text.split("\n"):
        stop = start + len(paragraph)
        while start < stop:
            end = start + max(1, len(chop_cells(text[start : min(stop, start + width)], width)[0]))
            if end == stop:
                break
            space = text.rfind(" ", start + 1, end + 1)
            yield slice(start, end if space < 0 else space)
            start = end if space < 0 else space + 1
        yield slice(start, stop)
        start = stop + 1


class Lines(ScrollView):
    """Draws only the lines in view. A subclass says how many there are, and what each one is."""

    DEFAULT_CSS = "Lines { overflow: hidden scroll; }"

    line_width = 0

    def line(self, number: int) -> Content:
        raise NotImplementedError

    def set_line_count(self, count: int) -> None:
        # Assigning to `virtual_size` would lay out the whole screen again, and redraw all of it.
        self.set_reactive(Lines.virtual_size, Size(self.line_width, count))
        self.vertical_scrollbar.window_virtual_size = count if count > self.size.height else 0
        self.scroll_to(y=self.scroll_y, animate=False, force=True)

    def turn(self, pages: int) -> None:
        y = self.scroll_offset.y + pages * (self.size.height - 2)
        self.scroll_to(y=y, animate=False, force=True, immediate=True)

    def fit(self) -> None:
        """Called with a new `line_width` whenever the widget is shown or resized."""

    def on_resize(self) -> None:
        self.line_width = max(0, self.size.width - self.styles.scrollbar_size_vertical)
        self.fit()

    def on_show(self) -> None:
        self.on_resize()

    def render_line(self, y: int) -> Strip:
        number, style = y + self.scroll_offset.y, self.visual_style
        if number >= self.virtual_size.height:
            return Strip.blank(self.line_width + 1, style.rich_style)
        strip = Strip(self.line(number).render_segments(style))
        return strip.adjust_cell_length(self.line_width + 1, style.rich_style)


class Page(Lines):
    DEFAULT_CSS = "Page { padding-left: 1; }"

    def __init__(self, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self._blocks: Sequence[Block] = ()
        self._lines: list[_Line] = []
        self._sought = ""

    def show(self, blocks: Sequence[Block], *, seek: str = "", keep_place: bool = False) -> None:
        """Replace the text, and bring the first words that have the style `seek` into view."""
        self._blocks, self._sought = blocks, seek
        if not keep_place:
            self.scroll_to(y=0, animate=False, force=True)
        self.fit()

    def line(self, number: int) -> Content:
        return self._lines[number].content(self.line_width - 1)

    def fit(self) -> None:
        if not (self.display and self.line_width):
            return
        self._lines = [line for block in self._blocks for line in block.lines(self.line_width - 1)]
        self.set_line_count(len(self._lines))
        if self._sought:
            self._seek(self._sought)
            self._sought = ""
        self.refresh()

    def _seek(self, style: str) -> None:
        number = next((n for n, line in enumerate(self._lines) if line.has_style(style)), None)
        top, height = self.scroll_offset.y, self.size.height
        if number is not None and not top <= number < top + height * 3 // 4:
            self.scroll_to(y=number - height // 3, animate=False, force=True)
