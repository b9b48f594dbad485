"""Where a chat message is typed."""

from textual import events
from textual.binding import Binding
from textual.widgets import Input

from studio.widgets.masthead import SCREENS

_SCREEN_KEYS = {str(number) for number in range(1, len(SCREENS) + 1)}


class MessageBox(Input):
    """Ready for typing on arrival, yet someone only passing through can still press 1 to 5."""

    DEFAULT_CSS = "MessageBox.pane { padding: 0 1; height: 3; }"
    BINDINGS = [Binding("enter", "submit", "Send")]

    def __init__(self) -> None:
        super().__init__(classes="pane", select_on_focus=False)
        self.just_arrived = True

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return not self._is_for_the_app(key) and super().check_consume_key(key, character)

    def on_key(self, event: events.Key) -> None:
        if self._is_for_the_app(event.key):
            event.prevent_default()
        else:
            self.just_arrived = False

    def _is_for_the_app(self, key: str) -> bool:
        return self.just_arrived and key in _SCREEN_KEYS
