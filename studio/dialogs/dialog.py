"""The frame that every dialog sits in, and the two plainest dialogs."""

from collections.abc import Callable
from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from pipeline.errors import StudioError
from studio.widgets.base import InStudio
from studio.widgets.content import content
from studio.widgets.keys import KeyBar

T = TypeVar("T")
R = TypeVar("R")


class Dialog(InStudio, ModalScreen[T | None]):
    """A titled frame, with its keys along the bottom. Escape dismisses it with None."""

    SCOPED_CSS = False
    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 70%; }
    Dialog.-stacked { background: $background; }
    Dialog > .frame {
        width: 76; max-width: 100%; height: auto; max-height: 100%; padding: 1 2 0 2;
        background: $surface; border: round $primary; border-title-style: bold;
        border-subtitle-color: $warning;
    }
    Dialog > .frame > Footer { margin-top: 1; padding: 0; background: $surface; }
    Dialog > .frame > Footer FooterKey { background: $surface; }
    Dialog .prose { height: auto; max-height: 70vh; }
    Dialog.-error > .frame { border: round $error; }
    """
    BINDINGS = [Binding("escape", "cancel", "Close", tooltip="Close this dialog")]

    def __init__(self, heading: str, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self._heading = heading
        self.is_working = False
        self.set_class(isinstance(self.app.screen, Dialog), "-stacked", update=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="frame") as frame:
            frame.border_title = content(self._heading)
            yield from self.compose_body()
            yield KeyBar()

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def work(self, task: Callable[[], R], then: Callable[[R], object]) -> None:
        """Run `task` in a thread. Until it ends, the dialog takes no other and stays open."""

        def succeeded(result: R) -> None:
            self._set_working(False)
            then(result)

        def failed(error: StudioError) -> None:
            self._set_working(False)
            self.failed(error)

        if not self.is_working:
            self._set_working(True)
            self.in_background(task, succeeded, failed)

    def failed(self, error: StudioError) -> None:
        self.studio.report(error)

    def action_cancel(self) -> None:
        if not self.is_working:  # Closing would hide the work without undoing it.
            self.dismiss(None)

    def _set_working(self, is_working: bool) -> None:
        self.is_working = is_working
        self.query_one(".frame").border_subtitle = "Working…" * is_working


class Notice(Dialog[bool]):
    """Something to read. Dismissed with True by enter."""

    BINDINGS = [Binding("enter", "accept", show=False)]

    def __init__(self, heading: str, message: str, classes: str | None = None) -> None:
        super().__init__(heading, classes)
        self.message = message

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(Static(content(self.message)), classes="prose")

    def action_accept(self) -> None:
        self.dismiss(True)


class Confirm(Notice):
    """Asked before spending money or destroying work. Only `y` agrees: enter is too easy to hit."""

    BINDINGS = [
        Binding("y", "accept", "Yes"),
        Binding("n", "cancel", "No"),
        Binding("enter", "", show=False),
    ]
