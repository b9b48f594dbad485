"""Adding a source, and asking which article an unclear name means."""

from db.records import Character
from pipeline.errors import StudioError
from pipeline.sources import library
from pipeline.sources.choices import Choice, Unclear
from pipeline.sources.library import Added
from studio.dialogs.form import Answers, Field, Form
from studio.dialogs.picker import Picker


class AddingForm(Form[Character]):
    """Offers the other articles when a name proves unclear, and says what was added."""

    _choice: Choice | None = None

    def add(self, answers: Answers, choice: Choice | None) -> Added:
        raise NotImplementedError

    def submit(self, answers: Answers) -> Character:
        choice, self._choice = self._choice, None
        try:
            added = self.add(answers, choice)
        except Unclear as unclear:
            if not unclear.choices:
                raise
            self.call_later(self._offer, unclear)
            raise StudioError(f"{unclear.cause} Change it, or press enter to choose.") from None
        self.studio.tell(added.summary)
        return added.character

    def show_progress(self, done: int, total: int, message: str) -> None:
        self.call_later(self.say, f"{message}…")

    def _offer(self, unclear: Unclear) -> None:
        def chosen(position: int | None) -> None:
            if position is not None:
                self._choice = unclear.choices[position]
                self.action_submit()

        lines = [choice.description for choice in unclear.choices]
        self.app.push_screen(Picker(f"{unclear.cause} Which is meant?", lines), chosen)


class AddSourceForm(AddingForm):
    def __init__(self, character: Character) -> None:
        hint = f"Leave empty for the article {character.name}"
        field = Field("origin", "Source", hint=hint, is_path=True)
        note = "A text, Markdown or HTML file, a web address, or a Wikipedia title."
        super().__init__(f"Add a source to {character.title}", [field], note)

    def add(self, answers: Answers, choice: Choice | None) -> Added:
        origin = choice.address if choice else answers["origin"] or self.character.name
        return library.add_to(self.workspace, self.character, origin, self.show_progress)
