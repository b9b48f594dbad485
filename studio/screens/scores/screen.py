"""The Scores screen: which evaluation and section are in front, and what each key does.

Dialogs that bring in much of the pipeline are imported on use, to keep the first paint quick.
"""

from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

from db import evaluation_history, evaluations
from db.evaluations import Evaluation
from db.jobs import Job, JobKind
from pipeline.errors import StudioError
from pipeline.evaluation.comparison.findings import Findings, Section, findings
from pipeline.evaluation.preferences import BlindTest
from pipeline.evaluation.scores import read
from pipeline.wording import counted
from studio.dialogs.picker import Picker
from studio.screens.base import StudioScreen
from studio.screens.scores.blind import BlindDialog
from studio.screens.scores.panes import ON_AN_EVALUATION, Caveats, ChartPane, SectionBar
from studio.screens.scores.reader import Reader
from studio.widgets.empty import Empty

_ANSWERS = "Answers"
_ROOM_FOR_A_DATE, _ROOM_FOR_TWO = 100, 150
_PAUSE_SECONDS = 2
"""Between readings under a running job, which wants the processor more."""
_NEED_SCORES = ("turn", "section", "answers", "blind", "open", "report")


class ScoresScreen(StudioScreen):
    NAME = "scores"
    HELP = """Contenders answer the same questions, and a judge marks them from 1 to 7. A dot is a
    mean, and the heavy line its 95% interval. To compare two contenders, read Differences rather
    than the overlap of their lines. A dimension is scored only if the judge passed its controls.
    † marks a contender that answered with memory, and ⋯ a multi-turn interview."""
    DEFAULT_CSS = "ScoresScreen #results { display: none; }"
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding(
            "right,l",
            "turn(1)",
            "Section",
            key_display="←→",
            priority=True,
            tooltip="Go round the sections",
        ),
        Binding("left,h", "turn(-1)", show=False, priority=True),
        Binding("enter", "answers", "Answers", tooltip="Read the answers, worst first"),
        Binding("escape", f"section('{Section.SCORES}')", show=False),
        Binding("g", "evaluate", "Evaluate", tooltip="Interview and judge contenders"),
        Binding("b", "bank", "Question bank", show=False, tooltip="See and edit the questions"),
        *(replace(each, show=False) for each in ON_AN_EVALUATION),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._findings: Findings | None = None
        self._earlier: Evaluation | None = None
        """The one that was opened, unless the screen is to follow the latest."""
        self._section: str = Section.SCORES
        self._is_reading = self._is_stale = self._is_evaluating = False
        self._empty, self._sections = Empty(), SectionBar([*Section, _ANSWERS])
        self._pinned, self._pane, self._caveats = ChartPane(), ChartPane(), Caveats()
        self._charts = Vertical(Horizontal(self._pinned, self._pane), self._caveats)
        self._reader = Reader()

    @property
    def findings(self) -> Findings:
        assert self._findings is not None
        return self._findings

    def compose_body(self) -> ComposeResult:
        yield self._empty
        yield Vertical(self._sections, self._charts, self._reader, id="results")

    def show_jobs(self, running: list[Job]) -> None:
        super().show_jobs(running)
        ours = (JobKind.EVALUATE, self.character.id)
        self._is_evaluating = any((job.kind, job.character_id) == ours for job in running)

    def reload(self) -> None:
        """In a thread, one reading at a time: a full evaluation is thousands of verdicts."""
        workspace = self.workspace
        evaluation = self._earlier or evaluations.latest(workspace.db, self.character.id)
        if evaluation is None:
            self._explain_emptiness()
        elif self._is_reading:
            self._is_stale = True
        else:
            self._is_reading, self._is_stale = True, False
            self.in_background(
                lambda: findings(workspace, read(workspace, evaluation)),
                self._arrived,
                self._failed,
            )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "answers" and self._section == _ANSWERS:
            return False
        return action not in _NEED_SCORES or self._findings is not None

    def on_resize(self) -> None:
        if self._findings:
            self._draw()

    def action_turn(self, by: int) -> None:
        offered = self._offered
        self.action_section(offered[(offered.index(self._current) + by) % len(offered)])

    def action_section(self, name: str) -> None:
        self._section = name
        self._draw()
        if name == _ANSWERS:
            self._reader.take_keyboard()
        else:
            self.set_focus(self._pane)

    def action_answers(self) -> None:
        self.action_section(_ANSWERS)

    def action_evaluate(self) -> None:
        from studio.screens.scores.evaluate import EvaluateDialog

        self._earlier = None
        self.app.push_screen(EvaluateDialog())

    def action_bank(self) -> None:
        from studio.screens.scores.questions import QuestionBank

        self.app.push_screen(QuestionBank())

    def action_blind(self) -> None:
        dialog = BlindDialog(
            BlindTest(self.workspace, self.findings.comparison), self.character.label
        )
        self.app.push_screen(dialog, lambda _: self.action_section(Section.JUDGE))

    def action_open(self) -> None:
        entries = evaluation_history.every(self.workspace.db, self.character.id)
        held = [entry.evaluation for entry in entries]
        lines = [
            f"{each.id} · {each.created_at[:10]} · {each.judge_title} · "
            f"{counted(entry.questions, 'question')} · {'; '.join(entry.contenders)}"
            for each, entry in zip(held, entries, strict=True)
        ]

        def chosen(index: int | None) -> None:
            if index is not None:
                latest = evaluations.latest(self.workspace.db, self.character.id)
                self._earlier = None if held[index] == latest else held[index]
                self.reload()

        current = held.index(self.findings.comparison.evaluation)
        self.app.push_screen(Picker("Evaluations", lines, current), chosen)

    def action_report(self) -> None:
        from studio.dialogs.exporting import ExportForm

        self.app.push_screen(ExportForm("report", comparison=self.findings.comparison))

    @property
    def _is_split(self) -> bool:
        """Whether the scores keep a pane of their own, beside the other sections."""
        return self.size.width >= _ROOM_FOR_TWO

    @property
    def _offered(self) -> list[str]:
        return [*Section, _ANSWERS][self._is_split :]

    @property
    def _current(self) -> str:
        return self._section if self._section in self._offered else self._offered[0]

    def _arrived(self, found: Findings) -> None:
        earlier, self._findings = self._findings, found
        if earlier is None:
            self._empty.display, self.query_one("#results").display = False, True
            self.action_section(self._section)
        elif found != earlier:
            self._draw()
        if self._is_evaluating:
            self.set_timer(_PAUSE_SECONDS, self._read_on)
        else:
            self._read_on()

    def _read_on(self) -> None:
        self._is_reading = False
        if self._is_stale:
            self.reload()

    def _failed(self, error: StudioError) -> None:
        self._is_reading = False
        self.studio.report(error)

    def _draw(self) -> None:
        found, current = self.findings, self._current
        evaluation = found.comparison.evaluation
        about = f"Evaluation {evaluation.id}, {evaluation.created_at[:10]}"
        self._sections.show(self._offered, current, about * (self.size.width >= _ROOM_FOR_A_DATE))
        self._reader.display, self._charts.display = current == _ANSWERS, current != _ANSWERS
        if current == _ANSWERS:
            self._reader.show(found.comparison)
            return
        self._pinned.display = self._is_split
        self._pinned.show(found, Section.SCORES)
        self._pane.show(found, Section(current))
        earlier = [f"Evaluation {evaluation.id} is not the latest; o opens another."] * bool(
            self._earlier
        )
        in_sight = self._is_split or current in (Section.SCORES, Section.DIFFERENCES)
        self._caveats.show(earlier + found.caveats * in_sight)

    def _explain_emptiness(self) -> None:
        if self._is_evaluating:
            self._empty.say(
                "The interviews are under way", "Scores appear as the judge gives them."
            )
        else:
            self._empty.say(
                "No scores yet",
                "Checkpoints and prompted models are asked the same questions, "
                "and judged on five dimensions.",
                ("g", "interview and judge"),
                ("b", "see the question bank"),
            )
