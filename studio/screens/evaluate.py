"""The dialog that starts an evaluation."""

from dataclasses import dataclass
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input, SelectionList

from pipeline.chat import contender
from pipeline.chat.contender import Contender
from pipeline.evaluation import answer_files, contenders
from pipeline.evaluation.lineup import Lineup, Size, to_interview, usual_size
from pipeline.evaluation.plan import Plan
from pipeline.settings import ModelChoice
from studio.screens.form import Answers, Field
from studio.screens.quoted import Offer, QuotedForm
from studio.text import one_line
from studio.widgets.content import content
from studio.widgets.paths import PathSuggester

_MEMORY = {"without": (False,), "with": (True,), "with and without": (True, False)}


@dataclass(frozen=True)
class _PlannedOffer(Offer):
    about: str

    def __str__(self) -> str:
        return f"{self.about}\n{super().__str__()}".strip()


class _Choices(SelectionList[int], inherit_bindings=False):
    """Enter is left to the form, and down leaves the list at its end."""

    BINDINGS = [
        Binding("space", "select", "Mark", tooltip="Take this contender in or out"),
        Binding("down", "step(1)", show=False),
        Binding("up", "step(-1)", show=False),
    ]

    def action_step(self, by: int) -> None:
        row = (self.highlighted or 0) + by
        if row < self.option_count:
            self.highlighted = max(row, 0)
        else:
            self.screen.focus_next()


class EvaluateDialog(QuotedForm):
    DEFAULT_CSS = """
    EvaluateDialog SelectionList {
        height: auto; max-height: 3; margin-bottom: 1; background: $surface;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    EvaluateDialog.-tall SelectionList { max-height: 10; }
    """
    AUTO_FOCUS = "SelectionList"
    BINDINGS = [Binding("enter", "submit", show=False)]

    def __init__(self) -> None:
        workspace, character = self.workspace, self.character
        usual = contenders.usual(workspace, character)
        self._contenders = list(dict.fromkeys([*usual, *contender.every(workspace, character)]))
        rows = [
            (content(one_line(each.description)), number, each in usual)
            for number, each in enumerate(self._contenders)
        ]
        self._choices = _Choices(*rows, compact=True)
        self._interviewer = contenders.interviewer_named(workspace.settings, None)
        judge = contenders.judge_named(workspace.settings)
        self._judges: dict[str, ModelChoice | None] = {judge.title: judge} if judge else {}
        self._judges[contenders.BUILT_IN] = None
        size = usual_size(judge)
        fields = [
            Field("questions", "Single questions", str(size.questions or ""), hint="all"),
            Field("topics", "Multi-turn ones", str(size.topics), hint="all"),
            Field("rounds", "Rounds in each", str(size.rounds)),
            Field("judge", "Judge", choices=list(self._judges)),
            Field("answers", "Or judge files", hint="a file, folder or pattern of transcripts"),
        ]
        if contender.has_sources(workspace, character):
            fields.insert(0, Field("memory", "Memory", choices=list(_MEMORY)))
        if any(each.endpoint for each in self._contenders):
            fields.append(Field("max_cost", "Cost cap ($)", hint="none"))
        super().__init__("Interview and judge", fields)

    def compose_body(self) -> ComposeResult:
        yield self._choices
        yield from super().compose_body()

    def on_mount(self) -> None:
        self.query_one("#answers", Input).suggester = PathSuggester()

    def on_selection_list_selected_changed(self) -> None:
        self.on_input_changed()

    def on_select_changed(self) -> None:
        self.on_input_changed()

    @property
    def answers(self) -> Answers:
        answers = super().answers
        answers["contenders"] = " ".join(map(str, sorted(self._choices.selected)))
        return answers

    def submit(self, answers: Answers) -> Offer:
        lineup = self._lineup(answers)
        cap = answers.number("max_cost") if "max_cost" in answers else None
        plan = Plan(self.workspace, self.character, lineup, self._judges[answers["judge"]], cap)
        return _PlannedOffer(plan.quotes(), plan.start, "\n".join([plan.summary, *lineup.notes]))

    def _lineup(self, answers: Answers) -> Lineup:
        size = Size(
            answers.count("questions"), answers.count("topics"), answers.count("rounds") or 0
        )
        if answers["answers"]:
            return answer_files.to_judge(self.character, [Path(answers["answers"])], size)
        chosen: list[Contender] = [
            self._contenders[int(number)].remembering(memory)
            for number in answers["contenders"].split()
            for memory in _MEMORY[answers.get("memory", "without")]
        ]
        return to_interview(self.workspace, self.character, chosen, self._interviewer, size)
