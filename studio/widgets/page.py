"""A page of text with a margin, quick to replace and to scroll however long it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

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

    def lines(self, width: int) -> Iterator[Content]:
        room = max(_MIN_TEXT_WIDTH, width - self.margin - self.rule.cell_length)
        texts = self.text.wrap(room) if self.wraps else [self.text.truncate(room, ellipsis=True)]
        labels = self.label.wrap(self.margin) if self.label else []
        rule = self.rule
        for label, text in zip_longest(labels, texts, fillvalue=Content()):
            label = label.rstrip()
            yield Content.assemble(" " * (self.margin - label.cell_length), label, rule, text)
            rule = self.continuation or rule


class Lines(ScrollView):
    """Draws only the lines in view. A subclass says what each one is."""

    DEFAULT_CSS = "Lines { overflow-x: hidden; scrollbar-gutter: stable; }"

    @property
    def line_width(self) -> int:
        return self.size.width - self.styles.scrollbar_size_vertical

    def line(self, number: int) -> Content:
        raise NotImplementedError

    def render_line(self, y: int) -> Strip:
        number, style = y + self.scroll_offset.y, self.visual_style
        line = self.line(number) if number < self.virtual_size.height else Content()
        return Strip(line.render_segments(style)).adjust_cell_length(
            self.size.width, style.rich_style
        )


class Page(Lines):
    DEFAULT_CSS = "Page { padding-left: 1; }"

    def __init__(self, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self._blocks: Sequence[Block] = ()
        self._lines: list[Content] = []
        self._laid_out_for = 0
        self._sought = ""

    def show(self, blocks: Sequence[Block], *, seek: str = "", keep_place: bool = False) -> None:
        """Replace the text, and bring the first words that have the style `seek` into view."""
        self._blocks, self._sought = blocks, seek
        if not keep_place:
            self.scroll_to(y=0, animate=False, force=True)
        self._lay_out()

    def line(self, number: int) -> Content:
        return self._lines[number]

    def turn(self, pages: int) -> None:
        self.scroll_to(y=self.scroll_offset.y + pages * (self.size.height - 2), animate=False)

    def on_resize(self) -> None:
        if self.line_width != self._laid_out_for:
            self._lay_out()

    def on_show(self) -> None:
        self.on_resize()

    def _lay_out(self) -> None:
        self._laid_out_for = width = self.line_width
        if width <= 0:  # Hidden; it is laid out when it is shown.
            return
        self._lines = [line for block in self._blocks for line in block.lines(width - 1)]
        self.virtual_size = Size(width, len(self._lines))
        self._seek()
        self.refresh()

    def _seek(self) -> None:
        sought, self._sought = self._sought, ""
        styles = ({span.style for span in line.spans} for line in self._lines if sought)
        number = next((number for number, used in enumerate(styles) if sought in used), None)
        top, height = self.scroll_offset.y, self.size.height
        if number is not None and not top <= number < top + height * 3 // 4:
            self.scroll_to(y=number - height // 3, animate=False, force=True)
