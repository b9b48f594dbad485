"""Choosing who answers."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from pydantic import ValidationError

from pipeline.chat import contender
from pipeline.chat.contender import Contender
from pipeline.errors import StudioError
from pipeline.settings import ModelChoice, explain
from studio.screens.dialogs import Confirm
from studio.screens.form import Answers, Field, Form
from studio.screens.picker import Picker

if TYPE_CHECKING:
    from studio.app import Studio


class EndpointForm(Form[Contender]):
    def __init__(self) -> None:
        fields = [
            Field("base_url", "Address", hint="http://localhost:11434/v1"),
            Field("model", "Model"),
            Field("key_env", "Key variable", hint="such as OPENAI_API_KEY, if it needs one"),
        ]
        note = "It is sent the profile's opening, the conversation and any passages recalled."
        super().__init__("An endpoint", fields, note)

    def submit(self, answers: Answers) -> Contender:
        if not (answers["base_url"] and answers["model"]):
            raise StudioError("Give the endpoint's address, and the name of a model there.")
        try:
            choice = ModelChoice.model_validate(answers)
        except ValidationError as error:
            raise StudioError(f"{explain(error)}.") from None
        return contender.at_endpoint(self.workspace, self.character, choice)


def choose(
    studio: "Studio",
    heading: str,
    choices: Sequence[Contender | None],
    current: Contender | None,
    then: Callable[[Contender | None], None],
) -> None:
    """Offers `choices`, where None is nobody, and any endpoint. Asks before one that may charge."""

    def chosen(speaker: Contender | None) -> None:
        if speaker and (warning := contender.cost_warning(speaker)):
            asking = Confirm("This may cost money", f"{warning}\n\nGo ahead?")
            studio.push_screen(asking, lambda agreed: then(speaker) if agreed else None)
        else:
            then(speaker)

    def picked(index: int | None) -> None:
        if index == len(choices):
            studio.push_screen(EndpointForm(), lambda speaker: chosen(speaker) if speaker else None)
        elif index is not None:
            chosen(choices[index])

    lines = [each.description if each else "Nobody: stop comparing" for each in choices]
    position = choices.index(current) if current in choices else 0
    studio.push_screen(Picker(heading, [*lines, "Another endpoint…"], position), picked)
