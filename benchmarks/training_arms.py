"""The contestants of the training benchmarks. Each runs in a process of its own.

TRL's arms run under another interpreter, one that has TRL, so imports here are left until needed.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import asdict, dataclass
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from typing import Any

from pipeline import processes
from pipeline.training.trainer.runtime import LAUNCH_ENVIRONMENT, tune_runtime

RANK, ALPHA, RATE, MAX_TOKENS = 16, 32, 2e-4, 2048
TITLES = {
    "padded": "Authors' settings (padded, recomputed)",
    "trl": "TRL at its defaults",
    "trl-tuned": "TRL tuned",
    "trl-no-autocast": "TRL tuned, without autocast",
    "trl-batched": "TRL tuned, a step in one padded pass",
    "trl-packed": "TRL tuned, padding-free",
    "ours": "Character Studio",
    "ours-paper": "Character Studio, paper preset",
}
_TRL_VARIANTS: dict[str, dict[str, Any]] = {
    "trl-no-autocast": {"bf16": False},
    "trl-packed": {"padding_free": True, "max_length": None},
}


@dataclass(frozen=True)
class Trial:
    model: str | dict[str, Any]
    """A folder, or the configuration of a Llama to give random weights."""
    batches: list[list[tuple[list[int], int]]]
    """For each step, each scene's tokens and the length of its prompt."""
    warm_up_steps: int
    bf16: bool
    compiled: bool = False


def compare(trial: Trial, arms: list[str], rounds: int, trl_python: str | None) -> None:
    """Run the arms in turn, `rounds` times over, and print a table of medians."""
    results: dict[str, list[dict[str, float]]] = {
        arm: [] for arm in arms if trl_python or not arm.startswith("trl")
    }
    for _ in range(rounds):
        for arm, outcomes in results.items():
            python = trl_python if trl_python and arm.startswith("trl") else sys.executable
            command = [python, "-m", "benchmarks.training_arms", arm]
            given = json.dumps(asdict(trial))
            root = Path(__file__).parents[1]
            # Each as its users get it: ours with the environment that a job gives it.
            own = processes.environment(**LAUNCH_ENVIRONMENT, PYTHONPATH=str(root))
            env = own if arm.startswith("ours") else None
            ended = subprocess.run(
                command, input=given, capture_output=True, text=True, cwd=root, env=env
            )
            if ended.returncode:
                why = ended.stderr.strip().rpartition("\n")[2] or f"exit {ended.returncode}"
                print(f"{TITLES[arm]} failed: {why}")
            else:
                outcomes.append(json.loads(ended.stdout.splitlines()[-1]))
    print("| | Real tokens/s | Range | Peak memory, GB | Loss |\n|---|---|---|---|---|")
    for arm, outcomes in results.items():
        if speeds := [outcome["speed"] for outcome in outcomes]:
            memory = max(outcome["memory_gb"] for outcome in outcomes)
            spread = f"{min(speeds):,.0f} to {max(speeds):,.0f}"
            loss = outcomes[0]["loss"]
            print(
                f"| {TITLES[arm]} | {median(speeds):,.0f} | {spread} | {memory:.2f} | {loss:.3f} |"
            )


def load(trial: Trial, bf16: bool) -> Any:
    import torch
    from transformers import AutoModelForCausalLM, LlamaConfig

    dtype = torch.bfloat16 if bf16 else torch.float32
    if isinstance(trial.model, str):
        return AutoModelForCausalLM.from_pretrained(trial.model, dtype=dtype)
    torch.manual_seed(0)
    with torch.device("cuda" if torch.cuda.is_available() else "cpu"):
        return AutoModelForCausalLM.from_config(LlamaConfig(**trial.model), dtype=dtype)


class Clock:
    def __init__(self) -> None:
        self.times: list[float] = []
        self.losses: list[float] = []

    def tick(self) -> None:
        import torch

        if torch.cuda.is_available():
            torch.cuda.synchronize()
        self.times.append(time.perf_counter())


def ours(trial: Trial, clock: Clock, preset: str) -> None:
    tune_runtime()
    from pipeline.training.recipe import PRESETS
    from pipeline.training.shape import Shape
    from pipeline.training.sizing import fit
    from pipeline.training.template import Example
    from pipeline.training.trainer.learner import Learner
    from pipeline.training.trainer.team import Team

    team = Team()
    machine = team.machine()
    recipe = PRESETS[preset].adjusted({"compile": "on" if trial.compiled else "off"})
    model = load(trial, trial.bf16)
    longest = max(len(ids) for batch in trial.batches for ids, _ in batch)
    layout = fit(recipe, Shape.of(model.config.to_dict()), machine, longest, 0)
    learner = Learner(model, recipe, layout, team)
    for batch in trial.batches:
        clock.tick()
        loss = learner.accumulate([Example(*scene) for scene in batch])
        assert loss is not None
        learner.update(loss, recipe.learning_rate)
        clock.losses.append(loss)


def padded(trial: Trial, clock: Clock) -> None:
    import torch
    from peft import get_peft_model

    device = "cuda" if torch.cuda.is_available() else "cpu"
    model = get_peft_model(load(trial, trial.bf16), _lora()).to(device).train()
    model.gradient_checkpointing_enable({"use_reentrant": False})
    optimizer = torch.optim.AdamW([each for each in model.parameters() if each.requires_grad], RATE)
    size = 4 if device == "cuda" else 1
    for step, batch in enumerate(trial.batches):
        clock.tick()
        width = MAX_TOKENS if step >= trial.warm_up_steps else max(len(ids) for ids, _ in batch)
        supervised, total = sum(len(ids) - prompt for ids, prompt in batch), 0.0
        for start in range(0, len(batch), size):
            inputs = padded_inputs(batch[start : start + size], width, device)
            with torch.autocast(device, torch.bfloat16, trial.bf16):
                loss = model(**inputs, use_cache=False, num_items_in_batch=supervised).loss
            loss.backward()
            total += loss.item()
        optimizer.step()
        optimizer.zero_grad()
        clock.losses.append(total)


def padded_inputs(scenes: list[tuple[list[int], int]], width: int, device: str) -> dict[str, Any]:
    import torch

    def rows(values: list[list[int]], filler: int) -> Any:
        return torch.tensor([row + [filler] * (width - len(row)) for row in values], device=device)

    return {
        "input_ids": rows([ids for ids, _ in scenes], 0),
        "attention_mask": rows([[1] * len(ids) for ids, _ in scenes], 0),
        "labels": rows([_labels(*scene) for scene in scenes], -100),
    }


def trl(trial: Trial, clock: Clock, arm: str) -> None:
    import torch
    from datasets import Dataset
    from tokenizers import Tokenizer, models
    from transformers import PreTrainedTokenizerFast, TrainerCallback
    from trl import SFTConfig, SFTTrainer

    class Ticking(TrainerCallback):
        def on_step_begin(self, *_: Any, **__: Any) -> None:
            clock.tick()

        def on_log(self, *_: Any, logs: dict[str, float], **__: Any) -> None:
            if "loss" in logs:
                clock.losses.append(logs["loss"])

    on_gpu, scenes, tuned = torch.cuda.is_available(), len(trial.batches[0]), arm != "trl"
    model = load(trial, bf16=tuned and trial.bf16)  # By default TRL loads fp32.
    size = min(scenes, 8 if arm in ("trl", "trl-batched", "trl-packed") else 4 if on_gpu else 1)
    tuning = {"gradient_checkpointing": False, **_TRL_VARIANTS.get(arm, {})} if tuned else {}
    if tuned and on_gpu:
        # Packing that keeps each step's scenes. Flex attention needs no download.
        tuning |= {"padding_free": True, "max_length": None, "use_liger_kernel": True}
        model.set_attn_implementation(
            "flash_attention_2" if find_spec("flash_attn") else "flex_attention"
        )
    rows = [{"input_ids": s[0], "labels": _labels(*s)} for batch in trial.batches for s in batch]
    # The scenes are tokens already, so this only has to name the padding.
    words = Tokenizer(models.WordLevel({"<pad>": 0}, unk_token="<pad>"))
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=words, pad_token="<pad>", eos_token="<pad>"
    )
    with tempfile.TemporaryDirectory() as folder:
        config = SFTConfig(
            folder,
            per_device_train_batch_size=size,
            gradient_accumulation_steps=scenes // size,
            train_sampling_strategy="sequential",
            max_steps=len(trial.batches),
            learning_rate=RATE,
            use_cpu=not on_gpu,
            logging_steps=1,
            save_strategy="no",
            report_to="none",
            **{"max_length": MAX_TOKENS, "bf16": trial.bf16} | tuning,
        )
        trainer = SFTTrainer(
            model,
            config,
            train_dataset=Dataset.from_list(rows),
            processing_class=tokenizer,
            peft_config=_lora(),
            callbacks=[Ticking()],
        )
        trainer.train()


def _lora() -> Any:
    from peft import LoraConfig

    return LoraConfig(r=RANK, lora_alpha=ALPHA, target_modules="all-linear", task_type="CAUSAL_LM")


def _labels(ids: list[int], prompt_length: int) -> list[int]:
    return [-100] * prompt_length + ids[prompt_length:]


def main(arm: str, trial: Trial) -> None:
    os.environ["HF_HUB_OFFLINE"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    clock = Clock()
    if arm.startswith("ours"):
        ours(trial, clock, "paper" if arm == "ours-paper" else "lora")
    elif arm.startswith("trl"):
        trl(trial, clock, arm)
    else:
        padded(trial, clock)
    clock.tick()

    import torch

    tokens = sum(len(ids) for batch in trial.batches[trial.warm_up_steps :] for ids, _ in batch)
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
    if torch.cuda.is_available():
        memory = torch.cuda.max_memory_reserved()
    speed = tokens / (clock.times[-1] - clock.times[trial.warm_up_steps])
    loss = clock.losses[trial.warm_up_steps]
    print(json.dumps({"speed": speed, "memory_gb": memory / 2**30, "loss": loss}))


if __name__ == "__main__":
    main(sys.argv[1], Trial(**json.load(sys.stdin)))
