"""The frame that every dialog sits in, and the two plainest dialogs."""

from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Footer, Static

from studio.widgets.base import InStudio
from studio.widgets.content import content

T = TypeVar("T")


class Dialog(InStudio, ModalScreen[T | None]):
    """A titled frame, with its keys along the bottom. Escape dismisses it with None."""

    SCOPED_CSS = False
    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 70%; }
    Dialog > .frame {
        width: 76; max-width: 100%; height: auto; max-height: 100%; padding: 1 2 0 2;
        background: $surface; border: round $primary; border-title-style: bold;
    }
    Dialog > .frame > Footer { margin-top: 1; background: $surface; }
    Dialog > .frame > Footer FooterKey { background: $surface; }
    Dialog .prose { height: auto; max-height: 70vh; }
    Dialog.-error > .frame { border: round $error; }
    """
    BINDINGS = [Binding("escape", "cancel", "Close", tooltip="Close this dialog")]

    def __init__(self, heading: str, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self._heading = heading

    def compose(self) -> ComposeResult:
        with Vertical(classes="frame") as frame:
            frame.border_title = content(self._heading)
            yield from self.compose_body()
            yield Footer(compact=True, show_command_palette=False)

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def action_cancel(self) -> None:
        self.dismiss(None)


class Notice(Dialog[bool]):
    """Something to read. Dismissed with True by enter."""

    BINDINGS = [Binding("enter", "accept", "OK")]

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
