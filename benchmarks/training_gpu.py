"""The GPU path's checks and benchmark, on a LLaMA 7B shape with random weights. Downloads nothing.

    python -m benchmarks.training_gpu [--trl-python PYTHON] [--tiny]

It needs torch, transformers, accelerate and peft, and nothing else of the studio's. `--tiny` runs
the same code on a small shape, to prove the command where there is no GPU.
"""

import argparse
import copy
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import torch
from peft import get_peft_model

from benchmarks.training_arms import Trial, compare, load, padded_inputs
from pipeline import processes
from pipeline.training.recipe import PRESETS
from pipeline.training.shape import Shape
from pipeline.training.sizing import fit
from pipeline.training.template import Example
from pipeline.training.trainer.learner import Learner
from pipeline.training.trainer.team import Team
from tests.pipeline.training.miniature import make_run, save_base, weights

LLAMA_7B = {"hidden_size": 4096, "intermediate_size": 11008, "num_hidden_layers": 32}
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
    return report(f"Gradient against a padded pass ({layout})", error, 0.03 if narrow else 0.001)


def several_processes_match_one(count: int) -> bool:
    """Whole runs of a miniature, through torchrun, with their checkpoints and answers."""
    with tempfile.TemporaryDirectory() as scratch:
        base = save_base(Path(scratch) / "base")

        def train(parallel: str, ranks: int) -> dict[str, torch.Tensor]:
            folder = make_run(Path(scratch) / parallel, base, parallel=parallel, epsilon=1e-4)
            torchrun = [f"--nproc-per-node={ranks}", "--master-addr=127.0.0.1", "-m"]
            trainer = ["pipeline.training.trainer", folder.path]
            command = processes.command("torch.distributed.run", *torchrun, *trainer)
            ended = subprocess.run(command, capture_output=True, text=True)
            if ended.returncode:
                sys.exit(ended.stderr)
            return weights(folder.checkpoint(9))

        alone, passed = train("auto", 1), True
        for parallel in ("ddp", "fsdp") if count > 1 else ():
            together = train(parallel, count)
            error = max((together[name] - each).abs().max().item() for name, each in alone.items())
            passed &= report(
                f"Weights of {count} processes under {parallel} against one", error, 1e-4
            )
    return passed


def report(what: str, error: float, limit: float) -> bool:
    print(f"{'ok' if error < limit else 'FAILED':<7}{what}: off by {error:.1e}", flush=True)
    return error < limit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trl-python", help="an interpreter that has TRL and liger-kernel")
    parser.add_argument("--tiny", action="store_true")
    parser.add_argument("--rounds", type=int, default=1)
    options = parser.parse_args()
    gpus = torch.cuda.device_count()
    if not gpus and not options.tiny:
        sys.exit("There is no GPU here. --tiny runs the same code on a small shape.")
    print(torch.cuda.get_device_name() if gpus else "CPU", f"torch {torch.__version__}\n")

    passed = [
        matches_a_padded_pass(precision="fp32"),
        matches_a_padded_pass(precision="bf16"),
        matches_a_padded_pass(precision="bf16", lora_rank=0, recompute="all"),
        matches_a_padded_pass(precision="bf16", compile="on", micro_tokens=400),
        several_processes_match_one(gpus or 2),
    ]
    torch.cuda.empty_cache()

    shape, shrink = (SMALL, 16) if options.tiny else (LLAMA_7B, 1)
    print("\nLoRA, 16 scenes a step")
    trial = Trial(shape, batches(5, 16, shrink), warm_up_steps=2, bf16=True, compiled=bool(gpus))
    compare(trial, ["padded", "trl", "trl-tuned", "ours"], options.rounds, options.trl_python)
    print("\nEvery weight, 64 scenes a step")
    trial = Trial(shape, batches(3, 64, shrink), warm_up_steps=1, bf16=True, compiled=bool(gpus))
    compare(trial, ["ours-paper"], 1, None)
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
