"""From what the user asked for to a run that is settled but not yet written."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from db import scenes
from db.records import Character, Kind, Scene, Status
from pipeline import hardware
from pipeline.characters import hint
from pipeline.chat.memory.life import Life
from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from pipeline.evaluation.overlap import screen
from pipeline.evaluation.questions import held_out
from pipeline.hardware import Gpu
from pipeline.jobs import control
from pipeline.models.choice import base_model
from pipeline.scenes import rehearsal
from pipeline.training.folder import FrozenScene, Interview, Spec
from pipeline.training.recipe import PRESETS, Recipe
from pipeline.training.sizing import Machine
from pipeline.training.template import Template
from pipeline.wording import counted
from pipeline.workspace import Workspace

# With this many scenes, one epoch is enough for `quick`, and `lora` has the steps it needs.
_MANY_SCENES = 200


@dataclass(frozen=True)
class Options:
    """What the user asked for. Whatever is left out follows from the hardware and the preset."""

    preset: str | None = None
    base: str | None = None
    max_steps: int | None = None
    batch_size: int | None = None
    processes: int | None = None
    devices: str | None = None
    """"cpu", "all", or GPUs by number, as in "0,1"."""
    settings: Mapping[str, object] = field(default_factory=dict)
    """Further fields of `Recipe`."""


@dataclass(frozen=True)
class Devices:
    gpus: tuple[Gpu, ...]
    processes: int

    @property
    def machine(self) -> Machine:
        if self.gpus:
            return Machine.gpu(self.processes, min(gpu.memory_gb for gpu in self.gpus))
        return Machine.cpu(self.processes, self.processes)


@dataclass(frozen=True)
class Draft:
    spec: Spec
    template: Template
    scenes: Sequence[FrozenScene]
    script_ids: Sequence[int]
    withheld: str = ""
    """Which approved scenes were left out, and why."""


def draw_up(workspace: Workspace, character: Character, options: Options) -> Draft:
    refuse_without_scenes(workspace, character)
    screened = screen(
        workspace, character, scenes.every(workspace.db, character.id, Status.APPROVED)
    )
    if not (approved := screened.kept):
        raise StudioError(f"Nothing is left to train on. {screened.note}")
    if not any(t.speaker == character.label for scene in approved for t in scene.script.turns):
        raise StudioError(
            f"{character.label} has no turn in any approved scene, so would learn no part. "
            "If the scenes use another name, make that the label with "
            f"{hint(workspace, 'character', character, '--label', 'NAME')}."
        )
    preset = options.preset or default_preset(len(approved))
    recipe = preset_for(preset, len(approved))
    named = {"max_steps": options.max_steps, "batch_size": options.batch_size}
    recipe = recipe.adjusted({k: v for k, v in named.items() if v is not None})
    recipe = recipe.adjusted(options.settings)

    base = options.base or base_model(workspace.settings)
    if (folder := Path(base).expanduser()).is_dir():
        base = str(folder.resolve())  # Chat may be opened from any other folder.
    setting, questions = Setting.default(character), held_out(workspace, character)
    interview = Interview(setting.location, setting.status, setting.visitor, questions)
    validation = _validation_scenes(approved, recipe)
    statuses = rehearsal.statuses(Life.of(workspace, character), approved)
    return Draft(
        Spec(preset, base, recipe, interview, tuple(s.script_id for s, _ in screened.left_out)),
        Template.for_character(workspace, character),
        [
            FrozenScene(scene.id, scene.script, scene.id in validation, statuses.get(scene.id))
            for scene in approved
        ],
        [scene.script_id for scene in approved],
        screened.note,
    )


def refuse_without_scenes(workspace: Workspace, character: Character) -> None:
    if scenes.count(workspace.db, character.id, status=Status.APPROVED):
        return
    if scenes.count(workspace.db, character.id, status=Status.PENDING):
        step = f"Review them on screen 2, or run {hint(workspace, 'approve', character, '--all')}."
    else:
        step = f"Write some on screen 1, or run {hint(workspace, 'generate', character)}."
    raise StudioError(f"No approved scenes for {character.name}. {step}")


def default_preset(approved: int) -> str:
    return "lora" if hardware.detect().gpus and approved >= _MANY_SCENES else "quick"


def preset_for(name: str, approved: int) -> Recipe:
    if name not in PRESETS:
        raise StudioError(f'There is no preset "{name}". Choose among: {", ".join(PRESETS)}.')
    is_long = name == "quick" and approved >= _MANY_SCENES
    return replace(PRESETS[name], epochs=1) if is_long else PRESETS[name]


def pick_devices(workspace: Workspace, options: Options) -> Devices:
    """By default one free GPU, every free one for a full fine-tune, or else the CPU."""
    every, count = hardware.detect().gpus, options.processes
    wanted = (options.devices or "").strip().lower()
    if count is not None and count < 1:
        raise StudioError("A run needs at least one process.")
    if wanted == "cpu" or (not every and wanted in ("", "all")):
        return Devices((), count or 1)
    if wanted in ("", "all"):
        gpus = control.idle_gpus(workspace)
        if not gpus:
            raise StudioError(
                "Every GPU is in use by a run. Wait for one, or name the devices to share."
            )
        gpus = gpus[: count or (None if wanted or options.preset == "paper" else 1)]
    else:
        numbered = {str(gpu.index): gpu for gpu in every}
        numbers = dict.fromkeys(wanted.replace(",", " ").split())
        if not numbers or numbers.keys() - numbered.keys():
            choices = ", ".join(["cpu", *numbered])
            raise StudioError(f'There is no device "{wanted}" here. Choose among: {choices}.')
        gpus = [numbered[number] for number in numbers]
    if count and count != len(gpus):
        raise StudioError(
            f"Each process needs a GPU of its own: that is {count} for "
            f"{counted(len(gpus), 'GPU')}. Make the two agree."
        )
    return Devices(tuple(gpus), len(gpus))


def _validation_scenes(approved: Sequence[Scene], recipe: Recipe) -> set[int]:
    """Never a protective scene, and never a chunk's last: the model would not learn its facts."""
    wanted = min(recipe.validation_scenes, len(approved) // 20)
    ordinary = [scene for scene in approved if scene.kind is Kind.ORDINARY]
    left = Counter(scene.chunk_id for scene in ordinary)
    chosen: set[int] = set()
    for scene in random.Random(recipe.seed).sample(ordinary, len(ordinary)):
        if len(chosen) < wanted and left[scene.chunk_id] > 1:
            left[scene.chunk_id] -= 1
            chosen.add(scene.id)
    return chosen
