"""The Chat screen."""

from textual.app import ComposeResult

from studio.screens.base import StudioScreen
from studio.widgets.empty import Empty


class ChatScreen(StudioScreen):
    NAME = "chat"

    def compose_body(self) -> ComposeResult:
        yield Empty()
