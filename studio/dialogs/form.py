"""A dialog of labelled fields."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.widgets import Input, Label, Select, Static

from pipeline.errors import StudioError
from studio.dialogs.dialog import Dialog
from studio.widgets.content import content
from studio.widgets.paths import PathSuggester

T = TypeVar("T")

_QUOTED = re.compile(r"""^(['"])(.*)\1$""")


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    value: str = ""
    hint: str = ""
    """Shown while the field is empty."""
    choices: Sequence[str] = ()
    """If given, the value is one of these."""
    is_path: bool = False
    """It is then completed as it is typed."""

    def read(self, typed: str) -> str:
        # A file dropped on a terminal arrives in quotes.
        return _QUOTED.sub(r"\2", typed.strip()) if self.is_path else typed.strip()


class Answers(dict[str, str]):
    """What was typed, by field name."""

    def __init__(self, fields: Sequence[Field], typed: Sequence[str]) -> None:
        super().__init__((f.name, f.read(text)) for f, text in zip(fields, typed, strict=True))
        self._labels = {field.name: field.label for field in fields}

    def number(self, name: str) -> float | None:
        """The field as a number that is not negative; None if it was left empty."""
        if not self[name]:
            return None
        try:
            number = float(self[name])
        except ValueError:
            number = math.nan
        if not 0 <= number < math.inf:
            raise StudioError(f'{self._labels[name]} must be a number, not "{self[name]}".')
        return number

    def count(self, name: str) -> int | None:
        number = self.number(name)
        if number is not None and not number.is_integer():
            raise StudioError(f"{self._labels[name]} must be a whole number.")
        return None if number is None else int(number)


class _TextField(Input, inherit_bindings=False):
    """Leaves enter to the form."""

    BINDINGS = [key for key in Binding.make_bindings(Input.BINDINGS) if key.key != "enter"]


class _PathField(_TextField):
    BINDINGS = [Binding("right", "cursor_right", "Complete")]


class _ChoiceField(Select[str], inherit_bindings=False):
    """Leaves the arrows to the form."""

    BINDINGS = [Binding("enter,space", "show_overlay", "Change")]


class Form(Dialog[T]):
    """Enter runs `submit` in a thread. An error is shown in place, with all that was typed kept."""

    DEFAULT_CSS = """
    Form .fields { height: auto; max-height: 65vh; }
    Form .fields Label { padding-right: 3; color: $text-muted; }
    /* Textual restyles a row on a change of focus only if a rule has the row as its subject. */
    Form .fields HorizontalGroup:focus-within { text-style: none; }
    Form .fields HorizontalGroup:focus-within > Label { color: $accent; text-style: bold; }
    Form .fields Input, Form .fields Select { width: 1fr; }
    Form .fields Input, Form .fields SelectCurrent { background: $panel; }
    Form .fields SelectOverlay, Form .fields SelectOverlay:focus {
        background: $background; background-tint: $primary 30%;
    }
    Form.-tall .fields > HorizontalGroup { margin-bottom: 1; }
    Form .note { margin-bottom: 1; }
    Form .outcome { margin-top: 1; display: none; }
    Form.-tall .outcome { margin-top: 0; }
    """
    AUTO_FOCUS = "Input, Select"
    BINDINGS = [
        Binding("enter,ctrl+s", "submit", "OK", tooltip="Accept the form"),
        # With priority, keys that arrive in one burst over SSH still reach the right field.
        Binding("tab", "next_field", "Next field", priority=True),
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
    ]

    def __init__(self, heading: str, fields: Sequence[Field], note: str = "") -> None:
        super().__init__(heading)
        self._fields = fields
        self._note = note
        self._inputs = [_input(field) for field in fields]
        self._outcome = Static(classes="outcome")

    def submit(self, answers: Answers) -> T:
        """Do what the form is for; raise `StudioError` to keep it open."""
        raise NotImplementedError

    def submitted(self, result: T) -> None:
        self.dismiss(result)

    def compose_body(self) -> ComposeResult:
        if self._note:
            yield Static(content(self._note), classes="note")
        width = max((len(field.label) for field in self._fields), default=0)
        with VerticalScroll(classes="fields", can_focus=False):
            for field, widget in zip(self._fields, self._inputs, strict=True):
                yield HorizontalGroup(Label(content(field.label.ljust(width))), widget)
        yield self._outcome

    @property
    def answers(self) -> Answers:
        return Answers(self._fields, [str(widget.value) for widget in self._inputs])

    def say(self, message: str, style: str = "$text-muted") -> None:
        self._outcome.display = bool(message)
        self._outcome.update(content(message, style))

    def failed(self, error: StudioError) -> None:
        self.say(f"✗ {error}", "$error")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next_field" or len(self.focus_chain) > 1

    def action_next_field(self) -> None:
        self.focus_next()

    def action_submit(self) -> None:
        answers = self.answers

        def succeeded(result: T) -> None:
            self.say("")
            self.submitted(result)

        self.work(lambda: self.submit(answers), succeeded)


def _input(field: Field) -> Input | Select[str]:
    if field.is_path:
        paths = PathSuggester()
        return _PathField(field.value, field.hint, suggester=paths, id=field.name, compact=True)
    if not field.choices:
        return _TextField(field.value, field.hint, id=field.name, compact=True)
    options = [(content(choice), choice) for choice in field.choices]
    value = field.value or field.choices[0]
    return _ChoiceField(options, value=value, allow_blank=False, id=field.name, compact=True)
