"""Writing the evaluation on screen as an HTML report."""

from pathlib import Path

from pipeline.evaluation.report.page import report_path, write_report
from pipeline.evaluation.scores import Comparison
from studio.dialogs.dialog import Confirm
from studio.dialogs.form import Answers, Field, Form


class ReportForm(Form[Path]):
    def __init__(self, comparison: Comparison) -> None:
        field = Field("path", "To", hint="A file or folder; empty for the current folder")
        super().__init__("Write a report", [field], "One HTML page with every chart and answer.")
        self._comparison = comparison

    def submit(self, answers: Answers) -> Path:
        return report_path(Path(answers["path"].strip("'\"")), self.character)

    def submitted(self, result: Path) -> None:
        def write(agreed: bool | None = True) -> None:
            if agreed:
                self.work(
                    lambda: write_report(self.workspace, self.character, result, self._comparison),
                    self._written,
                )

        if result.exists():
            self.app.push_screen(Confirm("Replace the file?", f"{result} already exists."), write)
        else:
            write()

    def _written(self, path: Path) -> None:
        self.studio.tell(f"Wrote {path}.")
        self.dismiss(path)
