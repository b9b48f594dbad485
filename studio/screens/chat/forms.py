"""The Chat screen's forms: the scene, the sampling, and the correction of a reply."""

from collections.abc import Sequence
from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from db.records import Exchange, Kind
from pipeline.chat.setting import CHAT_SAMPLING, Setting, sampling_with
from pipeline.models.interface import Sampling
from studio.dialogs.form import Answers, Field, Form
from studio.screens.chat.message_box import MessageBox
from studio.text import one_line
from studio.widgets.content import content

_KINDS = {
    "an ordinary scene": Kind.ORDINARY,
    "a protective scene: the question lies beyond them": Kind.PROTECTIVE,
}
_ALONE, _WITH_EARLIER = "this exchange", "the conversation up to here"


class SettingForm(Form[Setting]):
    def __init__(self, setting: Setting) -> None:
        fields = [
            Field("visitor", "You are", setting.visitor),
            Field("location", "Location", setting.location),
            Field("status", "Situation", setting.status),
        ]
        super().__init__("Set the scene", fields, "This starts a new conversation.")

    def submit(self, answers: Answers) -> Setting:
        setting = Setting(**answers)
        setting.check(self.character.label)
        return setting


class SamplingForm(Form[Sampling]):
    def __init__(self, sampling: Sampling) -> None:
        labels = {
            "temperature": "Temperature",
            "top_p": "Top-p",
            "max_tokens": "Most tokens",
            "repetition_penalty": "Repeat penalty",
            "seed": "Seed",
        }
        fields = [
            Field(name, label, _spelled(sampling, name), _spelled(CHAT_SAMPLING, name) or "random")
            for name, label in labels.items()
        ]
        note = "For this conversation. At temperature 0 a question always gets the same reply."
        super().__init__("Sampling", fields, note)

    def submit(self, answers: Answers) -> Sampling:
        return sampling_with(
            temperature=answers.number("temperature"),
            top_p=answers.number("top_p"),
            max_tokens=answers.count("max_tokens"),
            repetition_penalty=answers.number("repetition_penalty"),
            seed=answers.count("seed"),
        )


class _ReplyBox(MessageBox):
    BINDINGS = [Binding("enter", "submit", "OK")]  # As the form names it.


class CorrectionForm(Form[tuple[int, str]]):
    """Dismissed with the new scene's id, and the reply as corrected."""

    DEFAULT_CSS = """
    CorrectionForm .asked { max-height: 3; }
    CorrectionForm MessageBox { margin: 1 0; min-height: 5; }
    """
    AUTO_FOCUS = "MessageBox"

    def __init__(self, setting: Setting, exchanges: Sequence[Exchange]) -> None:
        """The last of `exchanges` is the one to correct."""
        extents = [_ALONE, _WITH_EARLIER][: len(exchanges)]
        fields = [
            Field("kind", "Save as", choices=list(_KINDS)),
            Field("extent", "Holding", choices=extents),
        ]
        super().__init__("Correct the reply", fields)
        self._setting, self._exchanges = setting, exchanges
        self._reply = _ReplyBox(exchanges[-1].reply)

    def compose_body(self) -> ComposeResult:
        visitor = content(f"{one_line(self._setting.visitor)}  ", "bold $primary")
        yield Static(visitor + content(self._exchanges[-1].question), classes="asked")
        self._reply.border_title = content(f"What {self.character.label} should have said")
        yield self._reply
        yield from super().compose_body()

    def on_mount(self) -> None:
        self._reply.select_all()  # Typing then replaces it, and an arrow key keeps it.

    def on_message_box_sent(self) -> None:
        self.action_submit()

    def submit(self, answers: Answers) -> tuple[int, str]:
        from pipeline.chat.correction import save_as_scene  # The checks are slow to import.

        *earlier, last = self._exchanges
        reply = self._reply.text.strip()
        exchanges = [*earlier * (answers["extent"] == _WITH_EARLIER), replace(last, reply=reply)]
        kind = _KINDS[answers["kind"]]
        return save_as_scene(self.workspace, self.character, self._setting, exchanges, kind), reply


def _spelled(sampling: Sampling, name: str) -> str:
    value = getattr(sampling, name)
    return "" if value is None else str(value)
