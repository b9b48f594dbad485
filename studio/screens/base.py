"""What the five screens and every dialog have in common."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, ClassVar, TypeVar, cast

from textual.app import ComposeResult
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer

from db.jobs import Job
from db.records import Character
from pipeline import faults
from pipeline.errors import StudioError
from pipeline.workspace import Workspace
from studio.widgets.masthead import Masthead

if TYPE_CHECKING:
    from studio.app import Studio

T = TypeVar("T")


class InStudio(Widget):
    """A screen or widget that works on the open workspace and character."""

    @property
    def studio(self) -> "Studio":
        return cast("Studio", self.app)

    @property
    def workspace(self) -> Workspace:
        return self.studio.workspace

    @property
    def character(self) -> Character:
        assert self.studio.character is not None
        return self.studio.character

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        """Show a `StudioError` as a dialog. Actions have this already; handlers ask for it."""
        try:
            with faults.explained():
                yield
        except StudioError as error:
            self.studio.report(error)

    def in_background(
        self,
        work: Callable[[], T],
        then: Callable[[T], object],
        failed: Callable[[StudioError], object] | None = None,
    ) -> None:
        """Do slow work in a thread, and hand its result or error to the interface."""
        studio = self.studio

        def run() -> None:
            try:
                with faults.explained():
                    result = work()
            except StudioError as error:
                self.call_later(_call, failed or studio.report, error)
            else:
                self.call_later(_call, then, result)

        self.run_worker(run, thread=True)


def _call(callback: Callable[[T], object], value: T) -> None:
    """Textual awaits what a callback returns, and awaiting a screen's own dismissal is an error."""
    callback(value)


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
