"""The dialogs that import and export scenes."""

from pathlib import Path
from threading import Event
from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Input, Static

from db.records import Kind, Status
from pipeline.errors import StudioError
from pipeline.scenes.exchange.exporting import Exported, export_scenes
from pipeline.scenes.exchange.importing import import_files
from pipeline.scenes.exchange.paths import destination
from pipeline.scenes.exchange.report import Report
from studio.screens.dialogs import Confirm, Notice
from studio.screens.form import Answers, Field, Form
from studio.widgets.content import bar, content
from studio.widgets.paths import PathSuggester

T = TypeVar("T")

_KINDS = {
    "As each file says": None,
    "All ordinary": Kind.ORDINARY,
    "All protective": Kind.PROTECTIVE,
}
_STATUSES = {**{status.title(): status for status in Status}, "All": None}
_FORMATS = {
    "paper: prompt and output, as the authors train": "paper",
    "messages: system, user and assistant": "messages",
    "sharegpt: system, human and gpt": "sharegpt",
}
_MOST_EXAMPLES = 100


class _FileForm(Form[T]):
    """Completes the path as it is typed, shows progress, and stops on escape."""

    STOPPED = ""

    def __init__(self, heading: str, fields: list[Field], note: str) -> None:
        super().__init__(heading, fields, note)
        self._stop = Event()

    def on_mount(self) -> None:
        self.query_one("#path", Input).suggester = PathSuggester()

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


class ImportForm(_FileForm[Report]):
    STOPPED = "Stopped. What arrived is kept; press enter to import the rest."

    def __init__(self) -> None:
        fields = [
            Field("path", "From", hint="A file, a folder, or a pattern such as *.jsonl"),
            Field("kind", "Kind of scene", choices=list(_KINDS)),
        ]
        note = (
            "Reads the paper's files and raw replies, instruction and output rows, ShareGPT and "
            "messages. Scenes arrive pending, and never twice."
        )
        super().__init__("Import scenes", fields, note)

    def submit(self, answers: Answers) -> Report:
        if not answers["path"]:
            raise StudioError("Type the path of a file to import.")
        paths, kind = [_path(answers)], _KINDS[answers["kind"]]
        return import_files(self.workspace, self.character, paths, kind, self.show_progress)

    def submitted(self, result: Report) -> None:
        self.dismiss(result)
        if result.details():
            self.app.push_screen(ReportDialog(result))
        else:
            self.studio.tell(result.headline)


class ReportDialog(Notice):
    """A line for each thing that happened; space adds the records concerned."""

    DEFAULT_CSS = """
    ReportDialog .records { display: none; margin: 0 0 1 2; color: $text-muted; }
    ReportDialog.-unfolded .records { display: block; }
    """
    BINDINGS = [Binding("space", "unfold", "Details", tooltip="Show or hide the records concerned")]

    def __init__(self, report: Report) -> None:
        super().__init__(report.headline.rstrip("."), "")
        self._details = report.details(_MOST_EXAMPLES)

    def compose_body(self) -> ComposeResult:
        with VerticalScroll(classes="prose"):
            for detail in self._details:
                heading, *records = detail.split("\n  ")
                yield Static(content(heading))
                if records:
                    yield Static(content("\n".join(records)), classes="records")

    def action_unfold(self) -> None:
        self.toggle_class("-unfolded")


class ExportForm(_FileForm[Exported | Path]):
    """Its work comes to a `Path` when that file is in the way."""

    STOPPED = "Stopped. Nothing was written."

    def __init__(self) -> None:
        fields = [
            Field("path", "To", hint="A file or folder; empty for the current folder"),
            Field("format", "Format", choices=list(_FORMATS)),
            Field("status", "Scenes", "Approved", choices=list(_STATUSES)),
        ]
        note = "Writes JSON Lines, or one JSON list if the name ends in .json."
        super().__init__("Export scenes", fields, note)
        self._may_replace: Path | None = None

    def submit(self, answers: Answers) -> Exported | Path:
        format = _FORMATS[answers["format"]]
        path = destination(_path(answers), self.character, format)
        overwrite, self._may_replace = path == self._may_replace, None
        if path.exists() and not overwrite:
            return path
        return export_scenes(
            self.workspace,
            self.character,
            format,
            path,
            status=_STATUSES[answers["status"]],
            overwrite=overwrite,
            progress=self.show_progress,
        )

    def submitted(self, result: Exported | Path) -> None:
        if isinstance(result, Exported):
            self.studio.tell(result.message)
            self.dismiss(result)
            return

        def replace(agreed: bool | None) -> None:
            if agreed:
                self._may_replace = result
                self.action_submit()

        self.app.push_screen(Confirm("Replace the file?", f"{result} already exists."), replace)


def _path(answers: Answers) -> Path:
    # A file dropped on a terminal arrives in quotes.
    return Path(answers["path"].strip("'\""))
