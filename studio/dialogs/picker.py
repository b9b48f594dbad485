"""Choosing one of a list."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList

from studio.dialogs.dialog import Dialog
from studio.text import one_line
from studio.widgets.content import content


class Picker(Dialog[int]):
    """Dismissed with the index of the line chosen."""

    DEFAULT_CSS = """
    Picker OptionList {
        height: auto; max-height: 60vh; background: $surface;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    """
    # The arrows have priority too, or in a burst of keys enter would overtake them.
    BINDINGS = [
        Binding("enter", "choose", "Choose", priority=True),
        Binding("down", "move(True)", show=False, priority=True),
        Binding("up", "move(False)", show=False, priority=True),
    ]

    def __init__(self, heading: str, lines: Sequence[str], current: int = 0) -> None:
        super().__init__(heading)
        self._list = OptionList(*(content(f" {one_line(line)}") for line in lines), compact=True)
        self._list.highlighted = current

    def compose_body(self) -> ComposeResult:
        yield self._list

    def action_move(self, down: bool) -> None:
        (self._list.action_cursor_down if down else self._list.action_cursor_up)()

    def action_choose(self) -> None:
        self.dismiss(self._list.highlighted)

    def on_option_list_option_selected(self) -> None:
        self.action_choose()
