"""The question bank."""

from collections import Counter

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static, Tab, Tabs

from db.jobs import JobKind, JobState
from db.questions import Question, QuestionKind, Topic
from pipeline.evaluation import questions
from pipeline.evaluation.asking.order import lacking
from pipeline.evaluation.question_files import Imported
from pipeline.jobs import control
from studio.dialogs.dialog import Dialog, Notice
from studio.screens.scores.question_forms import KINDS, GenerateForm, ImportForm, QuestionForm
from studio.text import one_line
from studio.widgets.base import Live
from studio.widgets.content import content

_PURPOSES = {
    QuestionKind.SINGLE: "Each is asked by itself, and judged.",
    QuestionKind.MULTI: "Each opens an interview that the interviewer model carries on.",
    QuestionKind.HELD_OUT: "Every checkpoint answers these, to choose by. Never scored.",
}


class QuestionBank(Dialog[None], Live):
    DEFAULT_CSS = """
    QuestionBank > .frame { width: 130; height: 100%; max-height: 44; padding: 0 1; }
    QuestionBank > .frame > Footer { margin-top: 0; }
    QuestionBank #purpose { padding: 0 1; color: $text-muted; height: 1; }
    QuestionBank OptionList {
        height: 1fr; max-height: 100%; background: $surface;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    QuestionBank #chosen { height: 4; padding: 0 1; border-top: solid $panel; }
    """
    AUTO_FOCUS = "OptionList"
    BINDINGS = [
        Binding("n", "new", "New", tooltip="Type a question"),
        Binding("e", "edit", "Edit", tooltip="Reword this question; its interviews stay"),
        Binding("x", "remove", "Delete", tooltip="Take this question out of the bank"),
        Binding("u", "undo", "Undo", tooltip="Put back the question last deleted"),
        Binding("g", "generate", "Generate", tooltip="Fill the bank from the sources"),
        Binding("i", "import", "Import", tooltip="Read questions from a file"),
        Binding(
            "right,l,tab",
            "kind(1)",
            "Kind",
            key_display="←→",
            tooltip="Show the next kind",
            priority=True,
        ),
        Binding(
            "left,h",
            "kind(-1)",
            "Previous kind",
            show=False,
            tooltip="Show the kind before",
            priority=True,
        ),
        Binding("j", "step(1)", "Down", show=False, tooltip="Go to the next question"),
        Binding("k", "step(-1)", "Up", show=False, tooltip="Go to the previous question"),
    ]

    def __init__(self) -> None:
        super().__init__(f"Questions for {one_line(self.character.title)}")
        self._kind = QuestionKind.SINGLE
        self._shown: list[Question] = []
        self._removed: list[Question] = []
        self._tabs = Tabs(*(Tab(title, id=kind) for kind, title in KINDS.items()))
        self._tabs.can_focus = False
        self._purpose, self._chosen = Static(id="purpose"), Static(id="chosen")
        self._list = OptionList(compact=True)

    def compose_body(self) -> ComposeResult:
        yield from (self._tabs, self._purpose, self._list, self._chosen)

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        if not self._shown or event.tab.id != self._kind:
            self._kind = QuestionKind(event.tab.id or "")
            self.reload(row=0)

    def on_option_list_option_highlighted(self) -> None:
        if question := self._selected:
            origin = content(f"  {one_line(question.origin)}", "$text-muted")
            self._chosen.update(content(one_line(question.text)) + origin)

    def on_option_list_option_selected(self) -> None:
        self.action_edit()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "undo" or bool(self._removed)

    def action_kind(self, by: int) -> None:
        kinds = list(KINDS)
        self._tabs.active = kinds[(kinds.index(self._kind) + by) % len(kinds)]

    def action_step(self, by: int) -> None:
        self._list.highlighted = max(0, (self._list.highlighted or 0) + by)

    def action_new(self) -> None:
        topic = self._selected.topic if self._selected else Topic.PAST
        self.app.push_screen(QuestionForm(Question(self._kind, topic, "")), self._go_to)

    def action_edit(self) -> None:
        if question := self._selected:
            self.app.push_screen(QuestionForm(question), self._go_to)

    def action_remove(self) -> None:
        if question := self._selected:
            questions.remove(self.workspace, self.character, [question])
            self._removed.append(question)
            self.reload()

    def action_undo(self) -> None:
        questions.restore(self.workspace, self.character, self._removed[-1:])
        self._go_to(self._removed.pop())

    def action_generate(self) -> None:
        if lacking(self.workspace, self.character):
            self.app.push_screen(GenerateForm())
        else:
            self.studio.tell("The bank is full. Delete questions to have others written.")

    def action_import(self) -> None:
        def report(imported: Imported | None) -> None:
            if imported and imported.skipped:
                self.app.push_screen(Notice("Imported", str(imported)))
            elif imported:
                self.studio.tell(str(imported))

        self.app.push_screen(ImportForm(), report)

    @property
    def _selected(self) -> Question | None:
        row = self._list.highlighted
        return None if row is None else self._shown[row]

    def _go_to(self, question: Question | None) -> None:
        if question:
            self._tabs.active = self._kind = question.kind
            self.reload()
            texts = [each.text for each in self._shown]
            self._list.highlighted = texts.index(question.text)

    def reload(self, row: int | None = None) -> None:
        bank = questions.bank(self.workspace, self.character)
        counts = Counter(each.kind for each in bank)
        for kind, title in KINDS.items():
            self._tabs.query_one(f"#{kind}", Tab).label = f"{title} {counts[kind]:,}"
        by_topic = sorted(bank, key=lambda each: list(Topic).index(each.topic))
        shown = [each for each in by_topic if each.kind is self._kind]
        if shown != self._shown:
            row = self._list.highlighted or 0 if row is None else row
            self._shown = shown
            self._list.set_options(map(_line, shown)).highlighted = min(row, len(shown) - 1)
        self._purpose.update(self._status())
        self.on_option_list_option_highlighted()
        self.refresh_bindings()

    def _status(self) -> Content:
        for job in control.every(self.workspace, JobState.RUNNING):
            if (job.kind, job.character_id) == (JobKind.QUESTIONS, self.character.id):
                done = f"{job.done} of {job.total} · " if job.total else ""
                return content(done + one_line(job.message), "$accent")
        if all(each.origin == questions.GENERAL for each in self._shown):
            return content("These suit anybody. Press g to write the character's own.", "$warning")
        return content(_PURPOSES[self._kind])


def _line(question: Question) -> Content:
    return content(f" {question.topic:<15}", "$foreground 60%") + content(one_line(question.text))
