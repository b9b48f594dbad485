"""The settings of a run, and the three presets."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from pipeline.errors import StudioError


def _setting(default: Any, about: str, low: float = 0, below: float = math.inf) -> Any:
    return field(default=default, metadata={"about": about, "low": low, "below": below})


def _choice(about: str, *choices: str) -> Any:
    return field(default="auto", metadata={"about": about, "choices": ("auto", *choices)})


@dataclass(frozen=True)
class Recipe:
    """The defaults are the paper's. Those left at "auto" are settled where the run trains."""

    epochs: int = _setting(10, "passes over the scenes", low=1)
    max_steps: int = _setting(0, "steps in all; 0 goes by epochs")
    batch_size: int = _setting(64, "scenes a step, over all processes", low=1)
    learning_rate: float = _setting(2e-5, "at its peak", low=1e-12)
    lora_rank: int = _setting(0, "0 trains every weight")
    lora_alpha: float = _setting(32.0, "the adapter is scaled by this over its rank", low=1e-6)
    max_tokens: int = _setting(2048, "longer scenes are cut at a turn's end", low=16)
    warmup: float = _setting(0.04, "share of the steps; then the rate falls linearly", below=1)
    weight_decay: float = _setting(0.1, "on matrices, not on biases and norms")
    beta1: float = _setting(0.9, "AdamW", below=1)
    beta2: float = _setting(0.999, "AdamW", below=1)
    epsilon: float = _setting(1e-8, "AdamW", low=1e-30)
    max_grad_norm: float = _setting(1.0, "gradients are clipped to this", low=1e-6)
    validation_scenes: int = _setting(16, "held out, up to a twentieth of the scenes")
    checkpoints: int = _setting(2, "evenly spaced, the last at the end", low=1)
    answer_tokens: int = _setting(256, "limit of a held-out answer; 0 asks no questions")
    seed: int = _setting(0, "of the adapter and the order of scenes", below=2**32)
    micro_tokens: int = _setting(0, "tokens a forward pass; 0 goes by memory")
    precision: str = _choice("of matrix products and frozen weights", "bf16", "fp32")
    recompute: str = _choice("blocks run again in the backward pass", "none", "all")
    parallel: str = _choice("how several processes share the model", "ddp", "fsdp")
    compile: str = _choice("torch.compile each block; auto: long runs on a GPU", "on", "off")

    def adjusted(self, changes: Mapping[str, object]) -> "Recipe":
        """A copy with `changes`, which may be text as it was typed."""
        return replace(self, **{name: _checked(name, value) for name, value in changes.items()})

    def steps_per_epoch(self, scenes: int) -> int:
        return math.ceil(scenes / self.batch_size)

    def steps(self, scenes: int) -> int:
        return self.max_steps or self.epochs * self.steps_per_epoch(scenes)

    def checkpoint_steps(self, steps: int) -> set[int]:
        # A trial of a few steps has nothing to compare.
        count = min(self.checkpoints, math.ceil(steps / 4))
        return {math.ceil(steps * number / count) for number in range(1, count + 1)}

    def rate_at(self, step: int, steps: int) -> float:
        """For the update numbered `step`, from 1. The ramps touch zero just outside the run."""
        peak = math.ceil(self.warmup * steps) or 1
        return self.learning_rate * min(step / peak, (steps + 1 - step) / (steps + 1 - peak))


SETTINGS = {each.name: each for each in fields(Recipe)}

PRESETS = {
    "quick": Recipe(
        epochs=2,
        batch_size=1,
        learning_rate=1e-3,
        lora_rank=64,
        lora_alpha=128.0,
        warmup=0.08,
        weight_decay=0.0,
        validation_scenes=0,
        answer_tokens=96,
    ),
    "lora": Recipe(batch_size=16, learning_rate=2e-4, lora_rank=16, checkpoints=5),
    "paper": Recipe(),
}


def read_settings(pairs: Iterable[str]) -> dict[str, str]:
    """Settings as they are typed, each like "epochs=3"."""
    parts = (pair.partition("=") for pair in pairs)
    return {name.strip().replace("-", "_"): value.strip() for name, _, value in parts}


def _checked(name: str, value: object) -> Any:
    if name not in SETTINGS:
        raise StudioError(f'There is no setting "{name}". Choose among: {", ".join(SETTINGS)}.')
    kind, limits = type(getattr(Recipe, name)), SETTINGS[name].metadata
    if kind is str:
        if value in limits["choices"]:
            return value
        raise StudioError(f'{name} must be one of {", ".join(limits["choices"])}, not "{value}".')
    try:
        number = kind(str(value))
    except ValueError:
        number = math.nan
    if limits["low"] <= number < limits["below"]:
        return number
    wanted = f"{'a whole' if kind is int else 'a'} number, at least {limits['low']:g}"
    if limits["below"] < math.inf:
        wanted += f" and below {limits['below']:,}"
    raise StudioError(f'{name} must be {wanted}, not "{value}".')
