"""The GPU path's checks and benchmark, on a LLaMA 7B shape with random weights. Downloads nothing.

    python -m benchmarks.training_gpu [--only PART ...] [--trl-python PYTHON] [--tiny]

It needs torch, transformers, accelerate and peft, and nothing else of the studio's. `--tiny` runs
the same code on a small shape, to prove the command where there is no GPU.
"""

import argparse
import sys

import torch
from transformers import LlamaConfig

from benchmarks import training_checks as checks
from benchmarks.training_arms import MAX_TOKENS, Outcome, Trial
from benchmarks.training_rounds import compare
from pipeline.errors import StudioError
from pipeline.training.recipe import PRESETS
from pipeline.training.shape import Shape
from pipeline.training.sizing import fit
from pipeline.training.trainer.team import Team

PARTS = ("gradients", "runs", "lora", "paper")
LLAMA_7B = {"hidden_size": 4096, "intermediate_size": 11008, "num_hidden_layers": 32}


def gradients() -> list[bool]:
    return [
        checks.matches_a_padded_pass(precision="fp32"),
        checks.matches_a_padded_pass(precision="bf16"),
        checks.matches_a_padded_pass(precision="bf16", lora_rank=0, recompute="all"),
        checks.matches_a_padded_pass(precision="bf16", compile="on", micro_tokens=400),
        checks.matches_a_padded_pass(precision="bf16", compile="on", lora_rank=0, recompute="all"),
    ]


def runs(processes: int) -> list[bool]:
    passed = [checks.resuming_changes_nothing(precision="bf16", lora_rank=rank) for rank in (4, 0)]
    if processes > 1:
        passed += [checks.several_processes_match_one(processes, way) for way in ("ddp", "fsdp")]
    return passed


def paper_fits(shape: dict[str, int]) -> bool:
    dimensions = Shape.of(LlamaConfig.from_dict(shape).to_dict())
    try:
        fit(PRESETS["paper"], dimensions, Team().machine(), MAX_TOKENS, 0)
    except StudioError as refusal:
        print(f"\nThe paper preset is left out. {refusal}")
        return False
    return True


def estimate_holds(outcomes: list[Outcome]) -> bool:
    if not outcomes:
        return checks.report(False, "It did not train.")
    worst = max(outcomes, key=lambda each: each.memory_gb)
    finding = f"Peak of {worst.memory_gb:.1f} GB, estimated at {worst.estimated_gb:.1f}"
    return checks.report(worst.memory_gb <= worst.estimated_gb, f"{finding} ({worst.layout})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--trl-python", help="an interpreter that has TRL and liger-kernel")
    parser.add_argument("--tiny", action="store_true")
    parser.add_argument("--rounds", type=int, default=1)
    options = parser.parse_args()
    gpus = torch.cuda.device_count()
    if not gpus and not options.tiny:
        sys.exit("There is no GPU here. --tiny runs the same code on a small shape.")
    print(torch.cuda.get_device_name() if gpus else "CPU", f"torch {torch.__version__}")

    shape, shrink = (checks.SMALL, 16) if options.tiny else (LLAMA_7B, 1)
    passed = []
    if "gradients" in options.only:
        passed += gradients()
        torch.cuda.empty_cache()
    if "runs" in options.only:
        passed += runs(gpus or 2)
    if "lora" in options.only:
        print("\nLoRA, 16 scenes a step")
        # The timed steps repeat the warm-up's, so that no arm is charged for meeting a new length.
        trial = Trial(shape, checks.batches(4, 16, shrink) * 2, 4, bf16=True)
        arms = ["padded", "trl", "trl-liger" if gpus else "trl-tuned", "ours-eager", "ours"]
        results = compare(trial, arms, options.rounds, options.trl_python)
        passed += [estimate_holds(results[arm]) for arm in ("ours-eager", "ours")]
    if "paper" in options.only and paper_fits(shape):
        print("\nEvery weight, 64 scenes a step")
        trial = Trial(shape, checks.batches(5, 64, shrink), 2, bf16=True)
        passed.append(estimate_holds(compare(trial, ["ours-paper"], 1, None)["ours-paper"]))
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
