"""Choosing the model for each role."""

from textual import on
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Input, OptionList, Static

from pipeline import hardware
from pipeline.models.choice import (
    BUILT_IN,
    base_model,
    choose,
    default_local_model,
    judge_named,
    validated,
)
from pipeline.settings import ModelChoice, Role, Settings, save_settings
from studio.dialogs.dialog import Dialog
from studio.dialogs.endpoint import FROM_ITS_LIST, ModelForm
from studio.dialogs.form import Answers, Field, Form
from studio.widgets.content import content

_DUTIES = {
    Role.WRITER: "writes outlines and scripts",
    Role.INTERVIEWER: "leads multi-turn interviews",
    Role.JUDGE: "scores the answers",
}


class SettingsDialog(Dialog[None]):
    DEFAULT_CSS = """
    SettingsDialog OptionList { height: auto; margin-bottom: 1; background: $surface; }
    """

    def __init__(self) -> None:
        super().__init__("Settings")
        self._settings = self.workspace.settings
        self._list = OptionList(compact=True)

    def compose_body(self) -> ComposeResult:
        yield self._list
        where = f"Enter changes a model. This machine: {hardware.detect().title}.\n"
        yield Static(content(f"{where}Saved in {self.workspace.settings_file}"), classes="muted")

    def on_mount(self) -> None:
        self._show(self._settings)
        self._list.highlighted = 0

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        forms = [*(RoleForm(self._settings, role) for role in Role), BaseModelForm(self._settings)]
        self.app.push_screen(forms[event.option_index], self._show)

    def _show(self, settings: Settings | None) -> None:
        self._settings = settings or self._settings
        rows = [(r.title(), _title(self._settings, r), _DUTIES[r]) for r in Role]
        rows.append(("Base model", base_model(self._settings), "is fine-tuned"))
        highlighted = self._list.highlighted
        self._list.set_options(
            Content.assemble(
                (f" {name:<13}", "bold"), content(model), (f"\n{'':<14}{duty}", "$foreground 70%")
            )
            for name, model, duty in rows
        )
        self._list.highlighted = highlighted


class RoleForm(ModelForm[Settings]):
    def __init__(self, settings: Settings, role: Role) -> None:
        choice: ModelChoice = getattr(settings, role)
        self._role, self._base_url = role, choice.base_url
        self._usual = BUILT_IN if role is Role.JUDGE else default_local_model()
        fields = [
            Field("base_url", "Endpoint", choice.base_url, "none, or http://localhost:11434/v1"),
            Field("model", "Model", choice.model, self._usual),
            Field("key_env", "Key variable", choice.key_env, "none, or OPENAI_API_KEY"),
            Field("input_price", "Input price", _shown(choice.input_price), "$ a million tokens"),
            Field("output_price", "Output price", _shown(choice.output_price), "the same"),
        ]
        note = "With no endpoint, the model runs here and no text leaves the machine."
        super().__init__(role.title(), fields, note)

    @on(Input.Changed, "#base_url")
    def _forget_the_old_endpoint(self, event: Input.Changed) -> None:
        """A key goes only to the endpoint that it was set for."""
        if self._base_url and event.value != self._base_url:
            self._base_url = ""
            for name in ("key_env", "input_price", "output_price"):
                self.query_one(f"#{name}", Input).clear()

    @on(Input.Changed, "#base_url")
    def _say_what_no_model_means(self, event: Input.Changed) -> None:
        self.query_one("#model", Input).placeholder = FROM_ITS_LIST if event.value else self._usual

    def submit(self, answers: Answers) -> Settings:
        prices = {name: answers.number(name) for name in ("input_price", "output_price")}
        choice = validated(self._role, {**answers, **prices})
        self.require_model(choice)
        settings = self.workspace.settings.model_copy(update={self._role.value: choice})
        save_settings(self.workspace.settings_file, settings)
        return settings


class BaseModelForm(Form[Settings]):
    def __init__(self, settings: Settings) -> None:
        field = Field("base_model", "Base model", settings.base_model, base_model(Settings()))
        note = "A Hugging Face name or a folder. Left empty, it follows the hardware."
        super().__init__("Base model", [field], note)

    def submit(self, answers: Answers) -> Settings:
        settings = self.workspace.settings.model_copy(update=answers)
        save_settings(self.workspace.settings_file, settings)
        return settings


def _title(settings: Settings, role: Role) -> str:
    choice = judge_named(settings) if role is Role.JUDGE else choose(settings, role)
    return choice.title if choice else BUILT_IN


def _shown(price: float | None) -> str:
    return "" if price is None else f"{price:g}"
