"""A dialog's list of one-line things to pick from."""

from textual.binding import Binding
from textual.widgets import OptionList


class Picks(OptionList):
    DEFAULT_CSS = """
    Picks, Picks:focus {
        max-height: 55vh; padding: 0; border: none;
        background: $surface; background-tint: transparent;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    """
    BINDINGS = [
        Binding("enter", "select", "Choose", tooltip="Take the highlighted line"),
        Binding("j", "cursor_down", "Down", show=False),
        Binding("k", "cursor_up", "Up", show=False),
    ]
