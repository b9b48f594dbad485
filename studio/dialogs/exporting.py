"""Exporting scenes, a model or scores."""

from pathlib import Path
from typing import TYPE_CHECKING

from textual import on
from textual.containers import HorizontalGroup
from textual.widgets import Input, Select, Static

from db.records import Status
from pipeline.chat.export import destination as folder
from pipeline.chat.export import launch
from pipeline.chat.export.launch import Format
from pipeline.scenes.exchange.exporting import export_scenes
from pipeline.scenes.exchange.paths import destination, slug
from pipeline.scenes.exchange.rows import FORMATS as SCENE_FORMATS
from pipeline.training import runs
from pipeline.training.runs import Checkpoint
from studio.dialogs.dialog import Confirm
from studio.dialogs.form import Answers, Field
from studio.dialogs.stoppable import StoppableForm

if TYPE_CHECKING:
    from pipeline.evaluation.scores import Comparison

_STATUSES = {**{status.title(): status for status in Status}, "All": None}
_FORMATS = {
    "paper: scenes as prompt and output": "paper",
    "messages: scenes as system, user and assistant": "messages",
    "sharegpt: scenes as system, human and gpt": "sharegpt",
    "model: merged weights, for transformers": "model",
    "adapter: the LoRA alone, for PEFT": "adapter",
    "ollama: a model with its Modelfile": "ollama",
    "report: the scores, as a web page": "report",
}
_FILE_HINT = "A file or folder; empty for the current folder"
_SCENES_NOTE = "Writes JSON Lines, or one JSON list if the name ends in .json."
_REPORT_NOTE = "Writes one HTML page with every chart and answer."
_MODEL_NOTE = (
    "Writes a folder with a model card, then checks its replies against the studio's. "
    "The passages that memory recalls stay behind."
)


class ExportForm(StoppableForm[str | Path]):
    """Its work comes to a message, or to a `Path` when that is in the way."""

    STOPPED = "Stopped. Nothing was written."

    def __init__(
        self,
        format: str = "paper",
        checkpoint: Checkpoint | None = None,
        comparison: "Comparison | None" = None,
    ) -> None:
        """By default a model is the chosen checkpoint, and a report is of the latest scores."""
        workspace, character = self.workspace, self.character
        self._comparison = comparison
        first = checkpoint or runs.chosen_checkpoint(workspace, character)
        checkpoints = runs.checkpoints(workspace, character)
        self._checkpoints = {each.title: each for each in reversed(checkpoints)}
        shown = next(title for title, each in _FORMATS.items() if each == format)
        titles = list(self._checkpoints) or ["None yet"]
        fields = [
            Field("path", "To", is_path=True),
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
        path = destination(Path(answers["path"]), self.character, format)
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

        path = report_path(Path(answers["path"]), self.character)
        if path.exists() and path != agreed:
            return path
        written = write_report(self.workspace, self.character, path, self._comparison)
        return f"Wrote the report to {written}."

    def _start_job(self, answers: Answers, format: Format, agreed: Path | None) -> str | Path:
        workspace, character = self.workspace, self.character
        picked = self._checkpoints.get(answers["checkpoint"])
        place = (picked.run_id, picked.step) if picked else ()
        checkpoint = launch.checkpoint_for(workspace, character, format, *place)
        typed = Path(answers["path"] or self._folder_name(format))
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
