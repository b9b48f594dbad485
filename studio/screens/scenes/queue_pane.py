"""The list of scenes. It reads from the database only the rows in view."""

from typing import NamedTuple

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message

from db.records import Status
from db.search import Row
from pipeline.scenes.checks.names import CHECKS
from pipeline.scenes.review.queue import Queue
from studio.text import one_line
from studio.widgets.badge import badge
from studio.widgets.content import content
from studio.widgets.page import Lines, Page

_ROOM_FOR_ONE_LINE = 60
_LOOK_AHEAD = 3
_LONGEST_TEXT = 200


def row_lines(row: Row, marked: bool = False, digits: int = 0) -> tuple[Content, Content]:
    """A scene's number, state and location; and what is flagged in it, or else its background."""
    signs = [
        content(f"⚑{len(row.checks)} " * bool(row.checks), "$warning"),
        content("✎ " * row.has_draft, "$accent"),
        content("↻ " * row.has_proposal, "$secondary"),
    ]
    place = one_line(row.location[:_LONGEST_TEXT]) or "No location"
    heading = Content.assemble(
        ("▌", "$secondary") if marked else " ",
        badge(row.status),
        (f" {row.id:>{digits}} ", "$text-muted"),
        *signs,
        content(place, "" if row.status is Status.PENDING else "$foreground 60%"),
    )
    if row.checks and row.status is Status.PENDING:
        titles = (title for check, title in CHECKS.items() if check in row.checks)
        return heading, content(", ".join(titles), "$warning 65%")
    return heading, content(one_line(row.background[:_LONGEST_TEXT]), "$foreground 50%")


class _Entry(NamedTuple):
    """All that decides how a row looks."""

    row: Row
    is_marked: bool
    is_current: bool
    digits: int


class QueuePane(Lines):
    BINDINGS = [
        Binding("down", "move(1)", show=False),
        Binding("up", "move(-1)", show=False),
        Binding("pagedown", "turn_page(1)", show=False),
        Binding("pageup", "turn_page(-1)", show=False),
        Binding("home", "jump(0)", show=False),
        Binding("end", "jump(-1)", show=False),
    ]

    class Moved(Message):
        """The cursor has been moved from within this pane."""

    def __init__(self, queue: Queue, script: Page) -> None:
        super().__init__(classes="pane")
        self.border_title = "Queue"
        self._queue, self._script = queue, script
        self._entries: dict[int, _Entry] = {}
        self._followed: int | None = None

    def show(self, queue: Queue) -> None:
        """Redraw the rows that have changed. The list scrolls only if the cursor has moved."""
        moved = queue is not self._queue or queue.cursor != self._followed
        self._queue = queue
        if not (self.display and self.line_width):
            return
        height, drawn = self._row_height, self._entries
        self.set_line_count(len(queue.ids) * height)
        if moved:
            self._follow_cursor()
        self._read_rows(self.scroll_offset.y // height)
        for index in drawn.keys() | self._entries.keys():
            if drawn.get(index) != self._entries.get(index):
                self.refresh_lines(index * height, height)

    def fit(self) -> None:
        self._followed = None
        self.show(self._queue)
        self.refresh()  # The rows are the same, but were drawn for the old width.

    def line(self, number: int) -> Content:
        index, part = divmod(number, self._row_height)
        if index not in self._entries:
            self._read_rows(min(index, self.scroll_offset.y // self._row_height))
        if (entry := self._entries.get(index)) is None:
            return Content()
        heading, background = row_lines(entry.row, entry.is_marked, entry.digits)
        if self._row_height == 1:
            line = Content.assemble(heading, "  ", background)
        else:
            line = background.pad_left(entry.digits + 4) if part else heading
        line = line.truncate(self.line_width, ellipsis=True, pad=True)
        if not entry.is_current:
            return line
        lit = "$block-cursor-background" if self.has_focus else "$block-cursor-blurred-background"
        return line.stylize_before(f"on {lit}")

    def on_click(self, event: events.Click) -> None:
        if offset := event.get_content_offset(self):
            index = (offset.y + self.scroll_offset.y) // self._row_height
            self.action_move(index - self._queue.cursor)

    def action_move(self, by: int) -> None:
        self._queue.move(by)
        self.post_message(self.Moved())

    def action_turn_page(self, by: int) -> None:
        """Of the script if that is in view, so that reading needs no change of pane."""
        if self._script.display:
            self._script.turn(by)
        else:
            self.action_move(by * self.size.height)

    def action_jump(self, end: int) -> None:
        self.action_move(len(self._queue.ids) * (1 if end else -1))

    def _follow_cursor(self) -> None:
        """In leaps, so that most moves redraw two rows and not all of them."""
        self._followed = self._queue.cursor
        line, height = self._followed * self._row_height, self.size.height
        if not 0 <= line - self.scroll_offset.y < height - _LOOK_AHEAD * self._row_height:
            top = line - height // 3 // self._row_height * self._row_height
            self.scroll_to(y=top, animate=False, force=True)

    def _read_rows(self, first: int) -> None:
        queue, digits = self._queue, len(str(self._queue.newest))
        rows = queue.rows(first, first + self.size.height // self._row_height + 2)
        self._entries = {
            index: _Entry(row, row.id in queue.marked, index == queue.cursor, digits)
            for index, row in enumerate(rows, first)
        }

    @property
    def _row_height(self) -> int:
        return 1 if self.line_width >= _ROOM_FOR_ONE_LINE else 2
