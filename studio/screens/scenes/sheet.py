"""A dialog large enough to read a scene in."""

from typing import TypeVar

from textual.binding import Binding

from studio.dialogs.dialog import Dialog
from studio.widgets.page import Page

T = TypeVar("T")


class Sheet(Dialog[T]):
    DEFAULT_CSS = """
    Sheet > .frame { width: 110; height: 40; padding: 0 1; }
    Sheet.-tall > .frame { padding: 1 2 0 2; }
    Sheet Page { height: 1fr; margin-top: 1; background: $background; }
    Sheet.-tall Page { padding: 1 0 0 1; }
    Sheet.-short > .frame > Footer { margin-top: 0; }
    """
    BINDINGS = [
        Binding("pagedown", "turn_page(1)", show=False, priority=True),
        Binding("pageup", "turn_page(-1)", show=False, priority=True),
    ]

    def __init__(self, heading: str) -> None:
        super().__init__(heading)
        self.page = Page()

    def action_turn_page(self, by: int) -> None:
        self.page.turn(by)
