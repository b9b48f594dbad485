"""The question bank's dialogs: typing one, importing some, and having a model write them."""

from pathlib import Path

from textual.widgets import Input

from db.questions import Question, QuestionKind, Topic
from pipeline.errors import StudioError
from pipeline.evaluation import questions
from pipeline.evaluation.asking import order
from pipeline.evaluation.question_files import Imported, import_files
from pipeline.models.choice import choose
from pipeline.settings import Role
from pipeline.wording import counted
from studio.dialogs.form import Answers, Field, Form
from studio.dialogs.quoted import Offer, QuotedForm

KINDS = {
    QuestionKind.SINGLE: "Single",
    QuestionKind.MULTI: "Multi-turn",
    QuestionKind.HELD_OUT: "Held out",
}
_BY_TITLE = {title: kind for kind, title in KINDS.items()}


class QuestionForm(Form[Question]):
    def __init__(self, question: Question) -> None:
        """One with no text is new."""
        self._old = question
        fields = [
            Field("text", "Question", question.text),
            Field("topic", "Topic", question.topic, choices=list(Topic)),
            Field("kind", "Kind", KINDS[question.kind], choices=list(_BY_TITLE)),
        ]
        super().__init__("Edit question" if question.text else "New question", fields)

    def on_mount(self) -> None:
        self.query_one("#text", Input).select_on_focus = False

    def submit(self, answers: Answers) -> Question:
        new = Question(_BY_TITLE[answers["kind"]], Topic(answers["topic"]), answers["text"])
        if self._old.text:
            return questions.edit(self.workspace, self.character, self._old, new)
        return questions.add(self.workspace, self.character, new)


class ImportForm(Form[Imported]):
    def __init__(self) -> None:
        fields = [
            Field("path", "File or folder", is_path=True),
            Field("kind", "Kind", choices=["As the file says", *_BY_TITLE]),
        ]
        note = "JSON as the paper's authors released it, or text with one question to a line."
        super().__init__("Import questions", fields, note)

    def submit(self, answers: Answers) -> Imported:
        if not answers["path"]:
            raise StudioError("Type the path of a file or a folder.")
        kind = _BY_TITLE.get(answers["kind"])
        return import_files(self.workspace, self.character, [Path(answers["path"])], kind)


class GenerateForm(QuotedForm):
    def __init__(self) -> None:
        settings = self.workspace.settings
        models = (choose(settings, role) for role in (Role.INTERVIEWER, Role.WRITER))
        self._models = {each.title: each for each in models}
        fields = []
        if not all(each.is_local for each in self._models.values()):
            fields.append(Field("max_cost", "Cost cap ($)", hint="none"))
        if len(self._models) > 1:
            fields.append(Field("model", "Model", choices=list(self._models)))
        lacking = order.lacking(self.workspace, self.character).total()
        note = f"Adds {counted(lacking, 'question')} from the sources. Those in the bank stay."
        super().__init__("Write questions", fields, note)

    def on_mount(self) -> None:
        self.requote()  # It may have no field to do so.

    def submit(self, answers: Answers) -> Offer:
        workspace, character = self.workspace, self.character
        cap = answers.number("max_cost") if "max_cost" in answers else None
        title = answers.get("model") or next(iter(self._models))
        wanted = order.Order(model=self._models[title], max_cost=cap)
        quote = order.quote(workspace, character, wanted)
        return Offer([quote], lambda: order.start(workspace, character, wanted))
