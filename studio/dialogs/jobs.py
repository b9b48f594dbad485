"""Every job in the workspace, to stop, resume or read the log of."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import DataTable, Static

from db import characters
from db.jobs import Job, JobState
from pipeline.jobs import control
from studio.dialogs.dialog import Dialog, Notice
from studio.text import JOB_GLYPHS, one_line
from studio.widgets.base import Live
from studio.widgets.content import content

_LOG_TAIL_CHARACTERS = 6000


class JobLog(Notice):
    def __init__(self, job_id: int) -> None:
        file = control.log_file(self.workspace, job_id)
        log = file.read_text(errors="replace") if file.exists() else ""
        super().__init__(f"Log of job {job_id}", log[-_LOG_TAIL_CHARACTERS:] or "The log is empty.")

    def on_mount(self) -> None:
        self.query_one(".prose").anchor()  # What went wrong is at the end.


class JobsDialog(Dialog[None], Live):
    DEFAULT_CSS = """
    JobsDialog DataTable { height: auto; max-height: 45vh; }
    JobsDialog .message { margin-top: 1; }
    """
    BINDINGS = [
        Binding("s", "stop", "Stop", tooltip="Stop the job, keeping its work"),
        Binding("r", "resume", "Resume", tooltip="Carry on from where the job ended"),
        Binding("l", "log", "Log", tooltip="Read the end of the job's log"),
    ]

    def __init__(self) -> None:
        super().__init__("Jobs")
        self._jobs: list[Job] = []
        self._table: DataTable[Text] = DataTable(cursor_type="row")
        self._message = Static("No job has run yet.", classes="message")

    def compose_body(self) -> ComposeResult:
        yield self._table
        yield self._message

    def on_mount(self) -> None:
        self._table.add_columns("Job", "Work", "Character", "State", "Done")
        self.reload()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        state = self._selected.state if self._selected else None
        if action == "stop":
            return state is JobState.RUNNING
        if action == "resume":
            return state not in (None, JobState.RUNNING, JobState.DONE)
        return state is not None or action != "log"

    def on_data_table_row_highlighted(self) -> None:
        if job := self._selected:
            self._message.update(content(job.message))
        self.refresh_bindings()

    def action_stop(self) -> None:
        if job := self._selected:
            control.stop(self.workspace, job.id)

    def action_resume(self) -> None:
        if job := self._selected:
            control.resume(self.workspace, job.id)

    def action_log(self) -> None:
        if job := self._selected:
            self.app.push_screen(JobLog(job.id))

    @property
    def _selected(self) -> Job | None:
        return self._jobs[self._table.cursor_row] if self._jobs else None

    def reload(self) -> None:
        newest_first = control.every(self.workspace)[::-1]
        if newest_first == self._jobs:
            return
        self._jobs, row = newest_first, self._table.cursor_row
        labels = {each.id: each.label for each in characters.every(self.workspace.db)}
        self._table.clear()
        for job in self._jobs:
            state = f"{JOB_GLYPHS[job.state]} {job.state}"
            done = f"{job.done / job.total:.0%}" if job.total else ""
            cells = (str(job.id), job.kind, one_line(labels[job.character_id]), state, done)
            self._table.add_row(*map(Text, cells))
        self._table.move_cursor(row=row)
        self.on_data_table_row_highlighted()
