"""The drill-down: questions, worst first, beside the answers to the one in hand."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import OptionList

from db.evaluations import Dimension
from db.questions import QuestionKind
from pipeline.errors import StudioError
from pipeline.evaluation.comparison.questions import Case, worst_first
from pipeline.evaluation.comparison.related import related_scenes
from pipeline.evaluation.scores import Comparison
from studio.dialogs.picker import Picker
from studio.screens.scores.answers import AnswersView
from studio.text import one_line
from studio.widgets.badge import GLYPHS
from studio.widgets.base import InStudio
from studio.widgets.content import content

_POOR, _FAIR = 3, 5


class Reader(Horizontal, InStudio):
    DEFAULT_CSS = """
    Reader {
        OptionList { width: 1fr; height: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
        AnswersView { width: 5fr; }
        &.-reading OptionList { display: none; }
    }
    .-wide Reader OptionList { width: 2fr; }
    .-narrow Reader AnswersView { display: none; }
    .-narrow Reader.-reading AnswersView { display: block; }
    """
    SCOPED_CSS = False
    BINDINGS = [
        Binding(
            "enter", "read", "Read", priority=True, tooltip="Give the answers the whole screen"
        ),
        Binding("escape", "back", "Back", tooltip="Go back to the list of questions"),
        Binding("j", "step(1)", "Next", show=False, tooltip="Go to the next question"),
        Binding("k", "step(-1)", "Previous", show=False, tooltip="Go to the previous question"),
        Binding("w", "whose", "Whose", tooltip="Rank the questions by the next contender's marks"),
        Binding("d", "dimension", "Dimension", tooltip="Rank the questions by the next dimension"),
        Binding("s", "scenes", "Scenes", tooltip="Go to a scene that bears on this question"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._comparison: Comparison | None = None
        self._cases: list[Case] = []
        self._whose = 0
        self._dimension: Dimension | None = None
        self._list = OptionList(classes="pane")
        self._answers = AnswersView()
        self._answers.border_title = "Answers"

    @property
    def comparison(self) -> Comparison:
        assert self._comparison is not None
        return self._comparison

    @property
    def case(self) -> Case:
        return self._cases[self._list.highlighted or 0]

    def compose(self) -> ComposeResult:
        yield from (self._list, self._answers)

    def show(self, comparison: Comparison) -> None:
        """As verdicts come in, the ranking changes and the question in hand stays."""
        earlier, self._comparison = self._comparison, comparison
        if earlier is None or earlier.evaluation != comparison.evaluation:
            self._whose, self._dimension = 0, None
            self._rank()
        elif earlier is not comparison:
            self._rank(keep=self.case)

    def take_keyboard(self) -> None:
        """At once, unlike `focus`, so that the next key of a burst finds the right pane."""
        self.screen.set_focus(self._answers if self.has_class("-reading") else self._list)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        reading = self.has_class("-reading")
        return {"read": not reading, "back": reading}.get(action, True)

    def on_option_list_option_highlighted(self) -> None:
        self._show_answers()

    def on_option_list_option_selected(self) -> None:
        if self.screen.has_class("-narrow"):
            self.action_read()

    def action_read(self) -> None:
        self.add_class("-reading").take_keyboard()

    def action_back(self) -> None:
        self.remove_class("-reading").take_keyboard()

    def action_step(self, by: int) -> None:
        self._list.highlighted = ((self._list.highlighted or 0) + by) % len(self._cases)

    def action_whose(self) -> None:
        self._whose = (self._whose + 1) % len(self.comparison.contenders)
        self._rank()

    def action_dimension(self) -> None:
        judged = {each for verdicts in self.comparison.verdicts.values() for each in verdicts}
        order = [None, *(each for each in Dimension if each in judged or each is self._dimension)]
        self._dimension = order[(order.index(self._dimension) + 1) % len(order)]
        self._rank()

    def action_scenes(self) -> None:
        found = related_scenes(self.workspace, self.character, self.comparison, self.case)
        if not found:
            raise StudioError("No scene bears on this question yet. Generate more on screen 2.")

        async def chosen(index: int | None) -> None:
            if index is not None:
                await self.studio.go_to("scenes", found[index].id)

        lines = [f"{GLYPHS[each.status]} {each.location}: {each.background}" for each in found]
        self.app.push_screen(Picker("Related scenes", lines), chosen)

    def _rank(self, keep: Case | None = None) -> None:
        contender = self.comparison.contenders[self._whose]
        self._cases = worst_first(self.comparison, contender, self._dimension)
        questions = [case.question for case in self._cases]
        self._list.set_options(map(_line, self._cases))
        self._list.highlighted = questions.index(keep.question) if keep else 0
        self._list.border_title = content(f"Worst first: {one_line(contender)}")
        self._list.border_subtitle = f"by {self._dimension or 'mean mark'}"
        self._show_answers()

    def _show_answers(self) -> None:
        self._answers.show(self.comparison, self.case)
        place = f"{(self._list.highlighted or 0) + 1} of {len(self._cases)}"
        self._answers.border_subtitle = f"{self.case.question.topic} · {place} · j k"


def _line(case: Case) -> Content:
    if case.mark is None:
        mark = content("  –", "$text-muted")
    else:
        colour = "$error" if case.mark < _POOR else "$warning" if case.mark < _FAIR else "$success"
        mark = content(f"{case.mark:.1f}", colour)
    kind = " ⋯ " if case.question.kind is QuestionKind.MULTI else "   "
    return Content.assemble(mark, kind, content(one_line(case.question.text)))
