"""What the five screens have in common."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.screen import Screen

from db.jobs import Job
from studio.widgets.base import Live
from studio.widgets.keys import KeyBar
from studio.widgets.masthead import Masthead


class StudioScreen(Live, Screen[None]):
    """One of the five. It is made when first shown, and made anew for another character."""

    NAME: ClassVar[str]
    HELP = ""

    def compose(self) -> ComposeResult:
        yield Masthead(self.NAME)
        yield from self.compose_body()
        yield KeyBar()

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def go_to(self, item_id: int) -> None:
        """Open one of the things that the screen lists, on arriving from another screen."""
        raise NotImplementedError

    def show_jobs(self, running: list[Job]) -> None:
        self.query_one(Masthead).show(self.character, running)
