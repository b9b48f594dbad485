"""Running the arms of a training benchmark in turn, and the table of how they did."""

import json
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path
from statistics import median

from benchmarks.training_arms import Outcome, Trial
from pipeline import processes
from pipeline.training.trainer.runtime import LAUNCH_ENVIRONMENT

TITLES = {
    "padded": "Authors' settings (padded, recomputed)",
    "trl": "TRL at its defaults",
    "trl-tuned": "TRL tuned",
    "trl-no-autocast": "TRL tuned, without autocast",
    "trl-batched": "TRL tuned, a step in one padded pass",
    "trl-packed": "TRL tuned, padding-free",
    "trl-liger": "TRL with packing, FlashAttention and Liger",
    "ours-eager": "Character Studio, not compiled",
    "ours": "Character Studio",
    "ours-paper": "Character Studio, paper preset",
}
_ROOT = Path(__file__).parents[1]


def compare(
    trial: Trial, arms: list[str], rounds: int, trl_python: str | None
) -> dict[str, list[Outcome]]:
    """Run the arms in turn, `rounds` times over, and print a table of medians."""
    results: dict[str, list[Outcome]] = {
        arm: [] for arm in arms if trl_python or not arm.startswith("trl")
    }
    for _ in range(rounds):
        for arm, outcomes in results.items():
            python = trl_python if trl_python and arm.startswith("trl") else sys.executable
            if outcome := _in_a_process(python, arm, trial):
                print(f"{TITLES[arm]}: {outcome.speed:,.0f} tokens/s", flush=True)
                outcomes.append(outcome)
    print("\n| | Real tokens/s | Range | Warm-up, s | Peak memory, GB | Loss |")
    print("|---|---|---|---|---|---|")
    for arm, outcomes in results.items():
        if outcomes:
            print(f"| {TITLES[arm]} | {' | '.join(_cells(outcomes))} |", flush=True)
    return results


def _in_a_process(python: str, arm: str, trial: Trial) -> Outcome | None:
    command, given = [python, "-m", "benchmarks.training_arms", arm], json.dumps(asdict(trial))
    # Each as its users get it: ours with the environment that a job gives it.
    env = processes.environment(**LAUNCH_ENVIRONMENT, PYTHONPATH=str(_ROOT))
    ended = subprocess.run(
        command,
        input=given,
        capture_output=True,
        text=True,
        cwd=_ROOT,
        env=env if arm.startswith("ours") else None,
    )
    if ended.returncode:
        why = ended.stderr.strip().rpartition("\n")[2] or f"exit {ended.returncode}"
        print(f"{TITLES[arm]} failed: {why}", flush=True)
        return None
    return Outcome(**json.loads(ended.stdout.splitlines()[-1]))


def _cells(outcomes: list[Outcome]) -> list[str]:
    speeds = [each.speed for each in outcomes]
    return [
        f"{median(speeds):,.0f}",
        f"{min(speeds):,.0f} to {max(speeds):,.0f}",
        f"{outcomes[0].warm_up_seconds:.0f}",
        f"{max(each.memory_gb for each in outcomes):.2f}",
        f"{outcomes[0].loss:.3f}",
    ]
