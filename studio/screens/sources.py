"""The Sources screen."""

from textual.app import ComposeResult

from studio.screens.base import StudioScreen
from studio.widgets.empty import Empty


class SourcesScreen(StudioScreen):
    NAME = "sources"

    def compose_body(self) -> ComposeResult:
        yield Empty()
