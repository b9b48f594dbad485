"""A form that names a model, which may be at an endpoint."""

from typing import TypeVar

from textual.widgets import Input

from pipeline.errors import StudioError
from pipeline.models import catalogue
from pipeline.settings import ModelChoice
from studio.dialogs.form import Form
from studio.dialogs.picker import Picker

T = TypeVar("T")

FROM_ITS_LIST = "leave empty to choose from its list"


class ModelForm(Form[T]):
    """Its field "model" may be left empty, to choose among those that the endpoint lists."""

    def require_model(self, choice: ModelChoice) -> None:
        if choice.base_url and not choice.model:
            if names := catalogue.models(choice):
                self.call_later(self._offer, names)
            raise StudioError(f"Name a model at {choice.base_url}.")

    def _offer(self, names: list[str]) -> None:
        def chosen(index: int | None) -> None:
            if index is not None:
                self.query_one("#model", Input).value = names[index]
                self.action_submit()

        self.app.push_screen(Picker("The endpoint's models", names), chosen)
