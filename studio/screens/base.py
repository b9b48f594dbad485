"""What the five screens have in common."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Footer

from db.jobs import Job
from studio.widgets.base import InStudio
from studio.widgets.masthead import Masthead


class StudioScreen(InStudio, Screen[None]):
    """One of the five. It is made when first shown, and made anew for another character."""

    NAME: ClassVar[str]
    HELP = ""

    def compose(self) -> ComposeResult:
        yield Masthead(self.NAME)
        yield from self.compose_body()
        yield Footer(compact=True, show_command_palette=False)

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def reload(self) -> None:
        """Read the workspace again, leaving the reader's place alone.

        Called when the screen comes to the front and, while it is there, whenever the database
        has changed: twice a second under a running job, so it must be quick.
        """

    def on_screen_resume(self) -> None:
        self.call_later(self.studio.poll, force=True)

    def show_jobs(self, running: list[Job]) -> None:
        self.query_one(Masthead).show(self.character, running)
