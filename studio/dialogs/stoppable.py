"""A form for long work on files."""

from threading import Event
from typing import TypeVar

from textual.content import Content
from textual.widgets import Static

from pipeline.errors import StudioError
from studio.dialogs.form import Field, Form
from studio.widgets.content import bar, content

T = TypeVar("T")


class StoppableForm(Form[T]):
    """Its work reports to `show_progress`, and so stops on escape."""

    STOPPED = ""

    def __init__(self, heading: str, fields: list[Field], note: str) -> None:
        super().__init__(heading, fields, note)
        self._stop = Event()

    def on_unmount(self) -> None:
        self._stop.set()

    def action_submit(self) -> None:
        self._stop.clear()
        super().action_submit()

    def action_cancel(self) -> None:
        self._stop.set()
        super().action_cancel()

    def show_progress(self, done: int, total: int, message: str) -> None:
        if self._stop.is_set():
            raise StudioError(self.STOPPED)
        line = Content.assemble(bar(done / total, 16), " ", content(message))
        self.call_later(lambda: self.query_one(".outcome", Static).update(line))
