"""The Scores screen."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList, Static

from db.jobs import Job, JobKind
from db.questions import Question, QuestionKind
from pipeline.evaluation.scores import UNVALIDATED, Comparison, latest
from studio.screens.base import StudioScreen
from studio.screens.evaluate import EvaluateDialog
from studio.text import one_line
from studio.widgets.answers import AnswersView
from studio.widgets.content import content
from studio.widgets.empty import Empty
from studio.widgets.score_bars import ScoreBars


class ScoresScreen(StudioScreen):
    NAME = "scores"
    HELP = """The chosen checkpoint beside the same base model prompted with the profile, judged
    from 1 to 7. Higher is better on every dimension. A dot is the mean and the heavy line its 95%
    interval. Stability comes from multi-turn interviews (⋯) alone."""
    DEFAULT_CSS = """
    ScoresScreen {
        #caveat { padding: 0 1; color: $warning; }
        OptionList { width: 1fr; height: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
        AnswersView { width: 2fr; }
        &.-narrow AnswersView { display: none; }
        &.-reading AnswersView { display: block; }
        &.-reading ScoreBars, &.-reading #caveat, &.-reading.-narrow OptionList { display: none; }
    }
    """
    BINDINGS = [
        Binding("g", "evaluate", "Evaluate", tooltip="Interview and judge the contenders"),
        Binding("enter", "read", "Answers", priority=True, tooltip="Read answers and reasoning"),
        Binding("escape", "overview", "Back", tooltip="Go back to the scores"),
        Binding("j,right", "step(1)", "Next", tooltip="Go to the next question"),
        Binding("k,left", "step(-1)", "Previous", tooltip="Go to the previous question"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._comparison: Comparison | None = None
        self._questions: list[Question] = []
        self._empty = Empty()
        self._bars = ScoreBars()
        self._list = OptionList(classes="pane")
        self._answers = AnswersView(classes="pane")
        self._results = Vertical(
            self._bars,
            Static(f"⚠ {UNVALIDATED}", id="caveat"),
            Horizontal(self._list, self._answers),
        )
        self._results.display = False
        self._list.border_title, self._answers.border_title = "Questions", "Answers"

    def compose_body(self) -> ComposeResult:
        yield self._empty
        yield self._results

    def show_jobs(self, running: list[Job]) -> None:
        super().show_jobs(running)
        if any(
            (job.kind, job.character_id) == (JobKind.EVALUATE, self.character.id) for job in running
        ):
            self._empty.say(
                "The interviews are under way", "Scores appear as the judge gives them."
            )
        else:
            self._empty.say(
                "No scores yet",
                "The trained character and the same base model, prompted with the profile, "
                "are interviewed and judged on five dimensions.",
                ("g", "interview and judge"),
            )

    def reload(self) -> None:
        comparison = latest(self.workspace, self.character)
        if comparison is None or comparison == self._comparison:
            return
        self._comparison = comparison
        self._empty.display, self._results.display = False, True
        self._bars.show(comparison.scores())
        self._bars.border_title = content(f"Judged 1 to 7 by {comparison.judge}")
        missing = comparison.verdicts_missing
        self._bars.border_subtitle = (
            f"{missing:,} verdicts to come" if missing else "━●━ 95% interval"
        )
        questions = list(dict.fromkeys(each.question for each in comparison.interviews))
        if questions != self._questions:
            self._questions = questions
            self._list.set_options(map(_line, questions)).highlighted = 0
            self._list.focus()
        self._show_answers()
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        reading = self.has_class("-reading")
        allowed = {"read": not reading, "overview": reading, "step": True}
        return action not in allowed or (allowed[action] and self._comparison is not None)

    def on_resize(self) -> None:
        self._bars.refresh(layout=True)

    def on_option_list_option_highlighted(self) -> None:
        self._show_answers()
        self._answers.scroll_home(animate=False)

    def on_option_list_option_selected(self) -> None:
        if self.has_class("-narrow"):
            self.action_read()

    def action_evaluate(self) -> None:
        self.app.push_screen(EvaluateDialog())

    def action_read(self) -> None:
        self.add_class("-reading")
        self._show_answers()
        self._answers.focus()

    def action_overview(self) -> None:
        self.remove_class("-reading")
        self._show_answers()
        self._list.focus()

    def action_step(self, by: int) -> None:
        self._list.highlighted = ((self._list.highlighted or 0) + by) % len(self._questions)

    def _show_answers(self) -> None:
        if self._comparison and (at := self._list.highlighted) is not None:
            self._answers.show(self._comparison, self._questions[at].id, self.has_class("-reading"))
            self._answers.border_subtitle = f"{at + 1} of {len(self._questions)}"


def _line(question: Question) -> Content:
    mark = "⋯" if question.kind is QuestionKind.MULTI else " "
    topic = content(f"{mark}{one_line(question.topic)[:13]:<14}", "$foreground 70%")
    return topic + content(one_line(question.text))
