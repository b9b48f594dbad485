"""What a run would train on and what it would need, worked out before it starts."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from db.records import Character
from pipeline.errors import StudioError
from pipeline.files import read_text
from pipeline.models.download import fetch_settings
from pipeline.training import sizing
from pipeline.training.draft import Devices, Draft, Options, draw_up, pick_devices
from pipeline.training.examples import Examples
from pipeline.training.shape import Shape
from pipeline.training.vocabulary import Vocabulary
from pipeline.wording import counted
from pipeline.workspace import Workspace


@dataclass(frozen=True)
class Plan:
    draft: Draft
    devices: Devices
    facts: dict[str, str]
    """For people, by heading."""
    figures: dict[str, float]
    """For scripts."""
    refusal: str = ""
    """Why it cannot train on this machine. It can still be prepared for another."""
    prompt: str = ""
    supervised: str = ""
    """One example, decoded from its tokens: those that carry no loss, then those that do."""


def make_plan(workspace: Workspace, character: Character, options: Options) -> Plan:
    draft, devices = draw_up(workspace, character, options), pick_devices(workspace, options)
    spec, recipe = draft.spec, draft.spec.recipe
    folder = fetch_settings(spec.base)
    method = f"LoRA of rank {recipe.lora_rank}" if recipe.lora_rank else "every weight"
    facts = {"Model": f"{Path(spec.base).name}, {method} ({spec.preset})"}
    if draft.withheld:
        facts["Withheld"] = draft.withheld
    if not (folder / "tokenizer.json").exists():
        facts["Scenes"] = f"{len(draft.scenes):,}; this tokenizer counts them only once it starts"
        return Plan(draft, devices, facts, {"scenes": len(draft.scenes)})

    try:
        shape = Shape.of(json.loads(read_text(folder / "config.json")))
        vocabulary = Vocabulary(folder)
    except Exception as error:  # The tokenizers library raises nothing narrower.
        raise StudioError(
            f"The settings or tokenizer in {folder} are damaged: {error}. Fetch the model again."
        ) from error
    limit = shape.token_limit(recipe.max_tokens)
    examples = Examples.of(draft.scenes, draft.template, vocabulary, limit)
    steps, tokens = recipe.steps(len(examples.training)), examples.tokens_in(recipe)
    facts |= _describe(draft, examples, limit)
    figures: dict[str, float] = {
        "scenes": len(examples.training),
        "validation_scenes": len(examples.validation),
        "trimmed": examples.trimmed,
        "left_out": examples.left_out,
        "tokens": examples.tokens,
        "steps": steps,
    }

    refusal = ""
    try:
        layout = sizing.fit(recipe, shape, devices.machine, examples.longest, tokens)
    except StudioError as error:
        refusal = str(error)
    else:
        checkpoints = len(recipe.checkpoint_steps(steps))
        disk_gb = sizing.disk_gb(recipe, shape, layout, checkpoints)
        free_gb = _free_gb(workspace.runs_folder)
        figures |= {"memory_gb": layout.memory_gb, "disk_gb": disk_gb}
        needed = f"about {layout.memory_gb:.1f} GB" + " a process" * (devices.processes > 1)
        facts |= {
            "Hardware": str(layout),
            "Memory": f"{needed}, of {layout.machine.memory_gb:.0f} GB",
            "Disk": f"about {max(disk_gb, 0.1):,.1f} GB for {counted(checkpoints, 'checkpoint')}, "
            f"of {free_gb:,.0f} GB free",
        }
        if disk_gb > free_gb:
            refusal = (
                f"This run needs about {disk_gb:,.1f} GB in {workspace.runs_folder}, which has "
                f"{free_gb:,.1f} GB free. Free some, point runs_folder at another disk, "
                "or save less with checkpoints=1 or LoRA."
            )

    example = min(
        examples.training, key=lambda each: (bool(each.unscored), abs(len(each.ids) - 400))
    )
    ids = list(example.ids)
    prompt = vocabulary.decode(ids[: example.prompt_length])
    supervised = vocabulary.decode(ids).removeprefix(prompt)
    return Plan(draft, devices, facts, figures, refusal, prompt, supervised)


def _describe(draft: Draft, examples: Examples, limit: int) -> dict[str, str]:
    recipe, scenes = draft.spec.recipe, len(examples.training)
    steps = recipe.steps(scenes)
    epochs = round(steps / recipe.steps_per_epoch(scenes), 3)
    supervised = sum(each.supervised for each in examples.training) / examples.tokens
    held_out = f", and {len(examples.validation)} for validation" * bool(examples.validation)
    trimmed = f"{counted(examples.trimmed, 'scene')} cut at a turn's end to fit {limit:,} tokens"
    if not examples.trimmed:
        trimmed = f"none; the longest scene has {examples.longest:,} of {limit:,} tokens"
    if examples.left_out:
        trimmed += f"; {examples.left_out:,} left out, as not one turn fits"
    return {
        "Scenes": f"{scenes:,}{held_out}",
        "Tokens": f"{examples.tokens:,} an epoch; {supervised:.0%} carry loss",
        "Trimmed": trimmed,
        "Steps": f"{steps:,} of {counted(min(recipe.batch_size, scenes), 'scene')} "
        f"({epochs:,g} epoch{'s' * (epochs != 1)}), at a rate of up to {recipe.learning_rate:g}",
    }


def _free_gb(folder: Path) -> float:
    existing = next(each for each in (folder, *folder.parents) if each.exists())
    return shutil.disk_usage(existing).free / sizing.GB
