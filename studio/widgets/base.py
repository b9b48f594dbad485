"""How a screen, a dialog or a pane reaches the workspace."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar, cast

from textual.widget import Widget

from db.records import Character
from pipeline import faults
from pipeline.errors import StudioError
from pipeline.workspace import Workspace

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


class Live(InStudio):
    """A screen or dialog that follows what this and other processes do to the workspace."""

    def reload(self) -> None:
        """Read the workspace again, leaving the reader's place alone.

        Called when the screen comes to the front and, while it is there, whenever the database
        has changed: twice a second under a running job, so it must be quick.
        """

    def on_screen_resume(self) -> None:
        self.call_later(self.studio.poll, force=True)


def _call(callback: Callable[[T], object], value: T) -> None:
    """Textual awaits what a callback returns, and awaiting a screen's own dismissal is an error."""
    callback(value)
