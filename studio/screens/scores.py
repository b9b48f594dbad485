"""The Scores screen."""

from textual.app import ComposeResult

from studio.screens.base import StudioScreen
from studio.widgets.empty import Empty


class ScoresScreen(StudioScreen):
    NAME = "scores"

    def compose_body(self) -> ComposeResult:
        yield Empty()
