"""The Scenes screen."""

from textual.app import ComposeResult

from studio.screens.base import StudioScreen
from studio.widgets.empty import Empty


class ScenesScreen(StudioScreen):
    NAME = "scenes"

    def compose_body(self) -> ComposeResult:
        yield Empty()
