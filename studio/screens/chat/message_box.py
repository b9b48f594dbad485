"""Where a message, or a better reply, is typed."""

from dataclasses import dataclass

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.message import Message
from textual.widgets import TextArea

from studio.text import plain
from studio.widgets.masthead import SCREENS

_SCREEN_KEYS = {str(number) for number in range(1, len(SCREENS) + 1)}


class MessageBox(TextArea):
    """Grows with its text. Enter sends it."""

    DEFAULT_CSS = """
    MessageBox.pane, MessageBox.pane:focus { height: auto; max-height: 8; padding: 0 1; }
    """
    BINDINGS = [Binding("enter", "send", "Send")]

    @dataclass
    class Sent(Message):
        text: str

    class LeftUpwards(Message):
        pass

    just_arrived = False
    """Until a key is typed, someone only passing through the screen can still press 1 to 5."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, classes="pane", highlight_cursor_line=False)
        self.cursor_blink = False
        self.hold(text)

    def hold(self, text: str) -> None:
        self.load_text(text)
        self.move_cursor(self.document.end)

    def get_line(self, line_index: int) -> Text:
        line = super().get_line(line_index)
        line.plain = plain(line.plain)
        return line

    def check_consume_key(self, key: str, character: str | None = None) -> bool:
        return not self._is_for_the_app(key) and super().check_consume_key(key, character)

    def on_key(self, event: events.Key) -> None:
        if self._is_for_the_app(event.key):
            event.prevent_default()
            return
        self.just_arrived = False
        if event.key == "enter":
            # Here, and not through the binding, so that keys just behind it are not sent too.
            event.stop().prevent_default()
            self.action_send()

    def action_send(self) -> None:
        self.post_message(self.Sent(self.text))

    def action_cursor_up(self, select: bool = False) -> None:
        if self.text:
            super().action_cursor_up(select)
        else:
            self.post_message(self.LeftUpwards())

    def _is_for_the_app(self, key: str) -> bool:
        return self.just_arrived and key in _SCREEN_KEYS


class Composer(MessageBox):
    """The box under a conversation. A draft waits aside while an earlier question is reworded."""

    rewording: int | None = None
    """The turn whose question the box holds."""
    _draft = ""

    def reword(self, turn: int, question: str) -> None:
        if self.rewording is None:
            self._draft = self.text
        self.rewording = turn
        self.border_title = f"Rewording turn {turn + 1}"
        self.border_subtitle = "esc leaves it as it was"
        self.hold(question)

    def stop_rewording(self) -> None:
        if self.rewording is not None:
            self.rewording = self.border_title = self.border_subtitle = None
            self.hold(self._draft)

    def give_back(self, question: str) -> None:
        self.stop_rewording()
        self.hold(f"{question} {self.text}".strip())
