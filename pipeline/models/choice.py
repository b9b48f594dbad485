"""Deciding which model plays a role: flags first, then settings, then the hardware."""

from collections.abc import Mapping

from pydantic import ValidationError

from pipeline import hardware
from pipeline.errors import StudioError
from pipeline.settings import ModelChoice, Role, Settings, explain

SMALL, MEDIUM, LARGE = (f"HuggingFaceTB/SmolLM2-{s}-Instruct" for s in ("135M", "360M", "1.7B"))
BUILT_IN = "built-in"
"""The model name that picks the built-in judge over one in the settings."""


def choose(
    settings: Settings,
    role: Role,
    model: str | None = None,
    base_url: str | None = None,
    **overrides: str | float | None,
) -> ModelChoice:
    """The model for `role`. Overrides are fields of `ModelChoice`; None leaves one as it is set."""
    configured: ModelChoice = getattr(settings, role)
    fields = configured.model_dump()
    if base_url is not None and base_url.rstrip("/") != configured.base_url:
        # A key goes only to the endpoint it was set for.
        fields = {"base_url": base_url}
    if model and model != fields.get("model"):
        fields |= {"model": model, "input_price": None, "output_price": None}
    fields |= {name: value for name, value in overrides.items() if value is not None}
    choice = validated(role, fields)
    if choice.is_local and not choice.model:
        return ModelChoice(model=default_local_model())
    return choice


def judge_named(
    settings: Settings,
    model: str | None = None,
    base_url: str | None = None,
    **overrides: str | float | None,
) -> ModelChoice | None:
    """None for the built-in judge, which serves unless a flag or a setting names another."""
    wanted = model or settings.judge.model
    if not base_url and (wanted == BUILT_IN or (not wanted and settings.judge.is_local)):
        return None
    return choose(settings, Role.JUDGE, model, base_url, **overrides)


def validated(role: Role, fields: Mapping[str, object]) -> ModelChoice:
    try:
        return ModelChoice.model_validate(fields)
    except ValidationError as error:
        raise StudioError(f"The {role}'s {explain(error)}.") from None


def default_local_model() -> str:
    """The largest model that writes at a bearable speed here. 135M cannot hold a scene together."""
    machine = hardware.detect()
    roomy_gpu = any(gpu.memory_gb >= 6 for gpu in machine.gpus)
    return LARGE if roomy_gpu or (machine.cores >= 12 and machine.memory_gb >= 24) else MEDIUM


def base_model(settings: Settings) -> str:
    """The model to fine-tune: as set, or the largest that trains here in minutes."""
    machine = hardware.detect()
    if settings.base_model:
        return settings.base_model
    if any(gpu.memory_gb >= 10 for gpu in machine.gpus):
        return LARGE
    return MEDIUM if machine.gpus or machine.cores >= 8 else SMALL
