"""The dialogs that import scenes, and export scenes, models and scores."""

from pathlib import Path
from threading import Event
from typing import TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Select, Static

from db.records import Character, Kind, Status
from pipeline.chat.export import destination as folder
from pipeline.chat.export import launch
from pipeline.chat.export.launch import Format
from pipeline.errors import StudioError
from pipeline.scenes.exchange.exporting import export_scenes
from pipeline.scenes.exchange.importing import import_files
from pipeline.scenes.exchange.paths import destination, slug
from pipeline.scenes.exchange.report import Report
from pipeline.scenes.exchange.rows import FORMATS as SCENE_FORMATS
from pipeline.training import runs
from pipeline.training.runs import Checkpoint
from pipeline.workspace import Workspace
from studio.dialogs.dialog import Confirm, Notice
from studio.dialogs.form import Answers, Field, Form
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
    "paper: scenes as prompt and output": "paper",
    "messages: scenes as system, user and assistant": "messages",
    "sharegpt: scenes as system, human and gpt": "sharegpt",
    "model: merged weights, for transformers": "model",
    "adapter: the LoRA alone, for PEFT": "adapter",
    "ollama: a model with its Modelfile": "ollama",
    "report: the latest scores, as a web page": "report",
}
_FILE_HINT = "A file or folder; empty for the current folder"
_SCENES_NOTE = "Writes JSON Lines, or one JSON list if the name ends in .json."
_REPORT_NOTE = "Writes one HTML page with every chart and answer."
_MODEL_NOTE = (
    "Writes a folder with a model card, then checks its replies against the studio's. "
    "The passages that memory recalls stay behind."
)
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


class ExportForm(_FileForm[str | Path]):
    """Its work comes to a message, or to a `Path` when that is in the way."""

    STOPPED = "Stopped. Nothing was written."

    def __init__(
        self,
        workspace: Workspace,
        character: Character,
        format: str = "paper",
        checkpoint: Checkpoint | None = None,
    ) -> None:
        first = checkpoint or runs.chosen_checkpoint(workspace, character)
        checkpoints = runs.checkpoints(workspace, character)
        self._checkpoints = {each.title: each for each in reversed(checkpoints)}
        shown = next(title for title, each in _FORMATS.items() if each == format)
        titles = list(self._checkpoints) or ["None yet"]
        fields = [
            Field("path", "To"),
            Field("format", "Format", shown, choices=list(_FORMATS)),
            Field("status", "Scenes", "Approved", choices=list(_STATUSES)),
            Field("checkpoint", "Checkpoint", first.title if first else "", choices=titles),
        ]
        super().__init__("Export", fields, _SCENES_NOTE)
        self._may_replace: Path | None = None

    @on(Select.Changed, "#format")
    def _show_what_applies(self) -> None:
        format = _FORMATS[self.answers["format"]]
        is_model, is_scenes = format in list(Format), format in SCENE_FORMATS
        note = _MODEL_NOTE if is_model else _SCENES_NOTE if is_scenes else _REPORT_NOTE
        self.query_one(".note", Static).update(note)
        hint = f"A new folder; empty for {self._folder_name(format)}" if is_model else _FILE_HINT
        self.query_one("#path", Input).placeholder = hint
        for name, applies in (("status", is_scenes), ("checkpoint", is_model)):
            self.query_one(f"#{name}").query_ancestor(HorizontalGroup).display = applies
        self.say("")

    def submit(self, answers: Answers) -> str | Path:
        format = _FORMATS[answers["format"]]
        agreed, self._may_replace = self._may_replace, None
        if format in list(Format):
            return self._start_job(answers, Format(format), agreed)
        if format not in SCENE_FORMATS:
            return self._write_report(answers, agreed)
        path = destination(_path(answers), self.character, format)
        if path.exists() and path != agreed:
            return path
        return export_scenes(
            self.workspace,
            self.character,
            format,
            path,
            status=_STATUSES[answers["status"]],
            overwrite=path == agreed,
            progress=self.show_progress,
        ).message

    def _write_report(self, answers: Answers, agreed: Path | None) -> str | Path:
        from pipeline.evaluation.report.page import report_path, write_report  # Brings numpy.

        path = report_path(_path(answers), self.character)
        if path.exists() and path != agreed:
            return path
        return f"Wrote the report to {write_report(self.workspace, self.character, path)}."

    def _start_job(self, answers: Answers, format: Format, agreed: Path | None) -> str | Path:
        workspace, character = self.workspace, self.character
        picked = self._checkpoints.get(answers["checkpoint"])
        place = (picked.run_id, picked.step) if picked else ()
        checkpoint = launch.checkpoint_for(workspace, character, format, *place)
        typed = _path(answers) if answers["path"] else Path(self._folder_name(format))
        path = folder.checked(workspace, typed)
        if folder.is_taken(path) and path != agreed:
            return path
        launch.start(workspace, character, checkpoint, format, path, replace=path == agreed)
        return f"Exporting {checkpoint.title} to {path}. J lists the jobs."

    def _folder_name(self, format: str) -> str:
        return f"{slug(self.character.label)}-{format}"

    def submitted(self, result: str | Path) -> None:
        if isinstance(result, str):
            self.studio.tell(result)
            self.dismiss(result)
            return

        def replace(agreed: bool | None) -> None:
            if agreed:
                self._may_replace = result
                self.action_submit()

        question = f"Replace the {'earlier export' if result.is_dir() else 'file'}?"
        self.app.push_screen(Confirm(question, f"{result} already exists."), replace)


def _path(answers: Answers) -> Path:
    # A file dropped on a terminal arrives in quotes.
    return Path(answers["path"].strip("'\""))
