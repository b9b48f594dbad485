"""Queue, script and source side by side; as many of them as the terminal has room for."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widget import Widget

from pipeline.scenes.review.queue import Queue
from studio.screens.scenes.queue_pane import QueuePane
from studio.screens.scenes.script_pane import ScriptPane
from studio.screens.scenes.source_pane import SourcePane

_ROOM_FOR_TWO, _ROOM_FOR_THREE = 100, 140


class Panes(Horizontal):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    Panes {
        QueuePane { width: 9fr; }
        ScriptPane { width: 20fr; }
        SourcePane { width: 11fr; }
    }
    .-tall Panes Page { padding: 1 0 0 1; }
    """

    def __init__(self, queue: Queue) -> None:
        super().__init__()
        self.script, self.source = ScriptPane(), SourcePane()
        self.queue = QueuePane(queue, self.script)
        self._row: list[Widget] = [self.queue, self.script, self.source]
        self._current: Widget = self.script

    def compose(self) -> ComposeResult:
        yield from self._row

    def on_mount(self) -> None:
        self._current = self.queue if self.app.size.width >= _ROOM_FOR_THREE else self.script
        self.arrange_panes()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self._current = event.widget

    def enter(self, pane: Widget | None = None) -> None:
        """Give the keyboard to `pane`, or back to the one that had it last."""
        self._current = pane or self._current
        self.arrange_panes()
        self.screen.set_focus(self._current)

    def step(self, by: int) -> None:
        self.enter(self._row[(self._row.index(self._current) + by) % len(self._row)])

    def arrange_panes(self) -> None:
        width, current = self.app.size.width, self._current
        shown = [current]
        if width >= _ROOM_FOR_THREE:
            shown = self._row
        elif width >= _ROOM_FOR_TWO:
            shown = [self.script, self.queue if current is self.queue else self.source]
        for pane in self._row:
            pane.display = pane in shown
