"""That the trainer is right on the device at hand, on models small enough to check exactly."""

import copy
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import torch
from peft import get_peft_model

from benchmarks.training_arms import Trial, load, padded_inputs
from pipeline import processes
from pipeline.training.folder import RunFolder
from pipeline.training.heartbeat import Heartbeat, RunState
from pipeline.training.recipe import PRESETS
from pipeline.training.shape import Shape
from pipeline.training.sizing import fit
from pipeline.training.template import Example
from pipeline.training.trainer.learner import Learner
from pipeline.training.trainer.team import Team
from tests.pipeline.training.miniature import make_run, save_base, weights

_TRAINER = "pipeline.training.trainer"

SMALL = {"hidden_size": 256, "intermediate_size": 512, "num_hidden_layers": 3, "vocab_size": 512}
SMALL |= {"num_attention_heads": 4, "num_key_value_heads": 2}

# Evenly spaced quantiles of the real Beethoven scenes' lengths, in SmolLM2's tokens.
LENGTHS = (501, 629, 711, 770, 824, 896, 969, 1051, 1120, 1206, 1288, 1445, 1719, 2013)


def batches(steps: int, size: int, shrink: int) -> list[list[tuple[list[int], int]]]:
    chance = random.Random(0)

    def scene() -> tuple[list[int], int]:
        length = chance.choice(LENGTHS) // shrink
        return chance.choices(range(1, 512), k=length), length // 10

    return [[scene() for _ in range(size)] for _ in range(steps)]


def matches_a_padded_pass(**settings: Any) -> bool:
    """The gradient is within rounding of a padded fp32 pass: 3% in bf16, 0.1% in fp32."""
    [batch], team = batches(1, 4, shrink=8), Team()
    exact = load(Trial(SMALL, [], 0, True), bf16=True).float()
    recipe = PRESETS["lora"].adjusted(settings)
    layout = fit(recipe, Shape.of(exact.config.to_dict()), team.machine(), 256, 0)
    narrow = layout.precision == "bf16"
    model = copy.deepcopy(exact)
    for weight in model.parameters():
        weight.data = weight.data.bfloat16() if narrow else weight.data
    learner = Learner(model, recipe, layout, team)
    trained = learner.student.trained()
    if recipe.lora_rank:
        for weight in trained.values():
            torch.nn.init.normal_(weight, std=0.02)
        exact = get_peft_model(exact, learner.student.saveable.peft_config["default"])
        exact.load_state_dict(trained, strict=False)
    learner.accumulate([Example(*scene) for scene in batch])
    exact(**padded_inputs(batch, 256, team.device.type)).loss.backward()
    ours = torch.cat([each.grad.flatten() for each in trained.values()])
    theirs = torch.cat([each.grad.flatten() for each in exact.parameters() if each.requires_grad])
    error = ((ours - theirs).norm() / theirs.norm()).item()
    method = "an adapter" if recipe.lora_rank else "every weight"
    return _within(
        f"Gradient of {method} against a padded pass ({layout})", error, 0.03 if narrow else 0.001
    )


def resuming_changes_nothing(**settings: Any) -> bool:
    """Whole runs of a miniature: one straight through, and one stopped, saved and resumed."""
    with tempfile.TemporaryDirectory() as scratch:
        base = save_base(Path(scratch) / "base")
        straight, halted = (
            make_run(Path(scratch) / name, base, epochs=20, **settings) for name in "ab"
        )
        reference, first_half = _start(straight), _start(halted)
        while first_half.poll() is None and not halted.steps():
            time.sleep(0.01)
        Heartbeat(halted.path).request_stop()
        _wait_for(first_half, halted, RunState.STOPPED)
        [stopped_at] = halted.checkpoint_steps()
        _wait_for(_start(halted), halted)
        _wait_for(reference, straight)
        error = _difference(halted, straight)
        return _within(f"Weights resumed at step {stopped_at} ({_layout(halted)})", error, 1e-4)


def several_processes_match_one(count: int, parallel: str) -> bool:
    """Whole runs of a miniature, with their checkpoints and answers."""
    with tempfile.TemporaryDirectory() as scratch:
        base = save_base(Path(scratch) / "base")
        alone, together = (
            make_run(Path(scratch) / name, base, parallel=parallel, epsilon=1e-4) for name in "ab"
        )
        torchrun = [f"--nproc-per-node={count}", "--master-addr=127.0.0.1"]
        _wait_for(_start(alone), alone)
        _wait_for(_start(together, "torch.distributed.run", *torchrun, "-m"), together)
        error = _difference(together, alone)
        return _within(f"Weights against one process ({_layout(together)})", error, 1e-4)


def _start(folder: RunFolder, *launcher: str) -> subprocess.Popen[bytes]:
    command = processes.command(*launcher, _TRAINER, folder.path)
    with folder.log_file.open("a") as log:
        return subprocess.Popen(command, stdout=log, stderr=log)


def _wait_for(
    trainer: subprocess.Popen[bytes], folder: RunFolder, ending: RunState = RunState.DONE
) -> None:
    if trainer.wait() or Heartbeat(folder.path).state()[0] is not ending:
        sys.exit("\n".join([f"A run did not end as {ending}:", *folder.log_tail()]))


def _layout(folder: RunFolder) -> str:
    beat = Heartbeat(folder.path).last()
    assert beat
    return beat.layout


def _difference(*runs: RunFolder) -> float:
    """The largest between any weight of two runs, at their ends."""
    ours, theirs = (weights(run.checkpoint(run.checkpoint_steps()[-1])) for run in runs)
    return max(float((ours[name] - each).abs().max()) for name, each in theirs.items())


def _within(what: str, error: float, limit: float) -> bool:
    return report(error < limit, f"{what}: off by {error:.1e}")


def report(passed: bool, finding: str) -> bool:
    print(f"{'ok' if passed else 'FAILED':<7}{finding}", flush=True)
    return passed
