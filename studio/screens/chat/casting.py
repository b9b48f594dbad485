"""Choosing who answers, and who answers beside them."""

from collections.abc import Callable, Sequence

from pydantic import ValidationError

from pipeline.chat import contender
from pipeline.chat.contender import Contender
from pipeline.errors import StudioError
from pipeline.settings import ModelChoice, explain
from studio.dialogs.endpoint import FROM_ITS_LIST, ModelForm
from studio.dialogs.form import Answers, Field
from studio.dialogs.picker import Picker
from studio.dialogs.quoted import CostWarning
from studio.screens.chat.stage import Stage


class EndpointForm(ModelForm[Contender]):
    def __init__(self) -> None:
        fields = [
            Field("base_url", "Address", hint="http://localhost:11434/v1"),
            Field("model", "Model", hint=FROM_ITS_LIST),
            Field("key_env", "Key variable", hint="such as OPENAI_API_KEY, if it needs one"),
        ]
        note = "It is sent the profile's opening, the conversation and any passages recalled."
        super().__init__("An endpoint", fields, note)

    def submit(self, answers: Answers) -> Contender:
        if not answers["base_url"]:
            raise StudioError("Give the endpoint's address.")
        try:
            choice = ModelChoice.model_validate(answers)
        except ValidationError as error:
            raise StudioError(f"{explain(error)}.") from None
        self.require_model(choice)
        return contender.at_endpoint(self.workspace, self.character, choice)


def choose_speaker(stage: Stage) -> None:
    speaker, *rivals = stage.speakers
    choices = _choices(stage)

    def use(chosen: Sequence[Contender]) -> None:
        stage.cast([*chosen, *(rival for rival in rivals if rival not in chosen)])

    _offer(stage, "Who answers", choices, choices.index(speaker), use)


def choose_rival(stage: Stage) -> None:
    speaker, *rivals = stage.speakers
    choices: list[Contender | None] = [None] * len(rivals)
    choices += [each for each in _choices(stage) if each != speaker]
    if contender.has_sources(stage.workspace, stage.character):
        choices.append(speaker.remembering(not speaker.memory))
    heading = f"Compare {speaker.name} with"
    _offer(stage, heading, choices, 0, lambda chosen: stage.cast([speaker, *chosen]))


def switch_memory(stage: Stage) -> None:
    if not (stage.speakers[0].memory or contender.has_sources(stage.workspace, stage.character)):
        raise StudioError("There is nothing to remember yet. Add a source on screen 1.")
    stage.cast([each.remembering(not each.memory) for each in stage.speakers])


def _choices(stage: Stage) -> list[Contender]:
    known = [*contender.every(stage.workspace, stage.character), *stage.ever_cast]
    return list(dict.fromkeys(each.remembering(stage.speakers[0].memory) for each in known))


def _offer(
    stage: Stage,
    heading: str,
    choices: Sequence[Contender | None],
    current: int,
    then: Callable[[Sequence[Contender]], None],
) -> None:
    """None is nobody. Any endpoint is offered too, and one that may charge is asked about."""
    studio = stage.studio

    def use(speaker: Contender | None) -> None:
        if speaker and (warning := contender.cost_warning(speaker)):
            asking = CostWarning(warning)
            studio.push_screen(asking, lambda agreed: then([speaker]) if agreed else None)
        else:
            then([speaker] if speaker else [])

    def use_endpoint(speaker: Contender | None) -> None:
        if speaker:
            use(speaker.remembering(stage.speakers[0].memory))

    def picked(index: int | None) -> None:
        if index == len(choices):
            studio.push_screen(EndpointForm(), use_endpoint)
        elif index is not None:
            use(choices[index])

    lines = [f"{each.name} · {each.origin}" if each else "Nobody" for each in choices]
    studio.push_screen(Picker(heading, [*lines, "Another endpoint…"], current), picked)
