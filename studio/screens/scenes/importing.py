"""Importing scenes, and the report of what arrived."""

from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from db.records import Kind
from pipeline.errors import StudioError
from pipeline.scenes.exchange.importing import import_files
from pipeline.scenes.exchange.report import Report
from studio.dialogs.dialog import Notice
from studio.dialogs.form import Answers, Field
from studio.dialogs.stoppable import StoppableForm
from studio.widgets.content import content

_KINDS = {
    "As each file says": None,
    "All ordinary": Kind.ORDINARY,
    "All protective": Kind.PROTECTIVE,
}
_MOST_EXAMPLES = 100


class ImportForm(StoppableForm[Report]):
    STOPPED = "Stopped. What arrived is kept; press enter to import the rest."

    def __init__(self) -> None:
        fields = [
            Field("path", "From", hint="A file, a folder, or a pattern: *.jsonl", is_path=True),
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
        paths, kind = [Path(answers["path"])], _KINDS[answers["kind"]]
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
