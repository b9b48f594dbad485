"""The dialog that starts an evaluation."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from pipeline.chat import contender
from pipeline.chat.contender import Contender
from pipeline.evaluation import answer_files, contenders
from pipeline.evaluation.lineup import Lineup, Size, to_interview, usual_size
from pipeline.evaluation.plan import Plan
from pipeline.models.choice import BUILT_IN, judge_named
from pipeline.settings import ModelChoice
from studio.dialogs.form import Answers, Field
from studio.dialogs.quoted import Offer, QuotedForm
from studio.text import one_line
from studio.widgets.content import content

_MEMORY = {"without": (False,), "with": (True,), "with and without": (True, False)}


@dataclass(frozen=True)
class _PlannedOffer(Offer):
    summary: str
    notes: Sequence[str]

    def __str__(self) -> str:
        return "\n".join(filter(None, [self.summary, super().__str__(), *self.notes]))


class _Roll(OptionList, inherit_bindings=False):
    """Contenders to mark. Textual's own list of choices tells them apart by colour alone."""

    BINDINGS = [
        Binding("space", "select", "Mark", tooltip="Take this contender in or out"),
        Binding("down", "step(1)", show=False),
        Binding("up", "step(-1)", show=False),
    ]

    def __init__(self, every: Sequence[Contender], marked: Sequence[Contender]) -> None:
        self.contenders = list(dict.fromkeys([*marked, *every]))
        self.marked = set(range(len(marked)))
        super().__init__(*map(self._line, range(len(self.contenders))), id="roll", compact=True)

    def toggle(self, row: int) -> None:
        self.marked ^= {row}
        self.replace_option_prompt_at_index(row, self._line(row))

    def action_step(self, by: int) -> None:
        row = (self.highlighted or 0) + by
        if row < self.option_count:
            self.highlighted = max(row, 0)
        else:
            self.screen.focus_next()

    def _line(self, row: int) -> Content:
        mark, style = ("●", "") if row in self.marked else ("○", "$foreground 60%")
        return content(f"{mark} {one_line(self.contenders[row].description)}", style)


class EvaluateDialog(QuotedForm):
    DEFAULT_CSS = """
    EvaluateDialog #roll {
        height: auto; max-height: 3; margin-bottom: 1; background: $surface;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    EvaluateDialog.-tall #roll { max-height: 10; }
    EvaluateDialog .outcome { max-height: 7; overflow-y: auto; }
    EvaluateDialog.-tall .outcome { max-height: 14; }
    """
    AUTO_FOCUS = "#roll"

    def __init__(self) -> None:
        workspace, character = self.workspace, self.character
        usual = contenders.usual(workspace, character)
        self._roll = _Roll(contender.every(workspace, character), usual)
        self._interviewer = contenders.interviewer_named(workspace.settings, None)
        judge = judge_named(workspace.settings)
        self._judges: dict[str, ModelChoice | None] = {judge.title: judge} if judge else {}
        self._judges[BUILT_IN] = None
        size = usual_size(judge)
        fields = [
            Field("questions", "Single questions", str(size.questions or ""), hint="all"),
            Field("topics", "Multi-turn ones", str(size.topics), hint="all"),
            Field("rounds", "Rounds in each", str(size.rounds)),
            Field("judge", "Judge", choices=list(self._judges)),
            Field("answers", "Or judge files", hint="transcripts: a file or folder", is_path=True),
        ]
        if contender.has_sources(workspace, character):
            fields.insert(0, Field("memory", "Memory", choices=list(_MEMORY)))
        if any(each.endpoint for each in self._roll.contenders):
            fields.append(Field("max_cost", "Cost cap ($)", hint="none"))
        super().__init__("Interview and judge", fields)

    def compose_body(self) -> ComposeResult:
        yield self._roll
        yield from super().compose_body()

    @on(OptionList.OptionSelected, "#roll")
    def _toggle(self, event: OptionList.OptionSelected) -> None:
        self._roll.toggle(event.option_index)
        self.requote()

    @property
    def answers(self) -> Answers:
        answers = super().answers
        answers["contenders"] = " ".join(map(str, sorted(self._roll.marked)))
        return answers

    def submit(self, answers: Answers) -> Offer:
        lineup = self._lineup(answers)
        cap = answers.number("max_cost") if "max_cost" in answers else None
        plan = Plan(self.workspace, self.character, lineup, self._judges[answers["judge"]], cap)
        return _PlannedOffer(plan.quotes(), plan.start, plan.summary, lineup.notes)

    def _lineup(self, answers: Answers) -> Lineup:
        size = Size(
            answers.count("questions"), answers.count("topics"), answers.count("rounds") or 0
        )
        if answers["answers"]:
            return answer_files.to_judge(
                self.workspace, self.character, [Path(answers["answers"])], size
            )
        chosen = [
            self._roll.contenders[int(number)].remembering(memory)
            for number in answers["contenders"].split()
            for memory in _MEMORY[answers.get("memory", "without")]
        ]
        return to_interview(self.workspace, self.character, chosen, self._interviewer, size)
