"""The Train screen."""

from textual.app import ComposeResult

from studio.screens.base import StudioScreen
from studio.widgets.empty import Empty


class TrainScreen(StudioScreen):
    NAME = "train"

    def compose_body(self) -> ComposeResult:
        yield Empty()
