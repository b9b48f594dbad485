"""The line of keys at the foot of a screen or dialog, and the keys that it has no room for."""

from textual.binding import Binding
from textual.widgets import Footer


class KeyBar(Footer):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    KeyBar { padding-left: 1; }
    KeyBar.-compact FooterKey { margin-right: 2; }
    StudioScreen.-narrow KeyBar.-compact FooterKey { margin-right: 1; }
    """

    def __init__(self) -> None:
        super().__init__(compact=True, show_command_palette=False)


def unlisted(keys: str, action: str, name: str, tooltip: str) -> Binding:
    """It is in the help and the command palette, but not in the bar."""
    return Binding(keys, action, name, show=False, tooltip=tooltip)
