"""The contestants of the training benchmarks. Each runs in a process of its own.

TRL's arms run under another interpreter, one that has TRL, so imports here are left until needed.
"""

import json
import os
import resource
import sys
import tempfile
import time
from dataclasses import asdict, dataclass
from typing import Any

from pipeline.training.recipe import PRESETS
from pipeline.training.shape import Shape
from pipeline.training.sizing import GB, Layout, fit
from pipeline.training.template import Example
from pipeline.training.trainer.runtime import tune_runtime

RANK, ALPHA, RATE, MAX_TOKENS = 16, 32, 2e-4, 2048
TRL_SCENES_A_PASS = 8  # Its default.
# Unlike `packing=True`, this leaves each step its own scenes, and no row short.
_PACKED = {"padding_free": True, "max_length": None}
_TRL_VARIANTS: dict[str, dict[str, Any]] = {
    "trl-no-autocast": {"bf16": False},
    "trl-packed": _PACKED,
    "trl-liger": {**_PACKED, "use_liger_kernel": True},
}


@dataclass(frozen=True)
class Trial:
    model: str | dict[str, Any]
    """A folder, or the configuration of a Llama to give random weights."""
    batches: list[list[tuple[list[int], int]]]
    """For each step, each scene's tokens and the length of its prompt."""
    warm_up_steps: int
    bf16: bool


@dataclass(frozen=True)
class Outcome:
    speed: float
    """Real tokens a second, after the warm-up."""
    warm_up_seconds: float
    memory_gb: float
    loss: float
    """Of the first timed step. Arms that do the same work agree on it."""
    layout: str = ""
    """For our arms: how sizing fitted the run to the machine, and the memory it expected."""
    estimated_gb: float = 0.0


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


def ours(trial: Trial, clock: Clock, arm: str) -> Layout:
    from pipeline.training.trainer.learner import Learner
    from pipeline.training.trainer.team import Team

    team = Team()
    machine = team.machine()
    compiled = machine.device == "cuda" and arm != "ours-eager"  # As a long run would be.
    recipe = PRESETS["paper" if arm == "ours-paper" else "lora"]
    recipe = recipe.adjusted({"compile": "on" if compiled else "off"})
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
    return layout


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
    from peft.helpers import disable_input_dtype_casting
    from tokenizers import Tokenizer, models
    from transformers import PreTrainedTokenizerFast, TrainerCallback
    from trl import SFTConfig, SFTTrainer

    from pipeline.training.trainer.attention import PER_SCENE

    class Ticking(TrainerCallback):
        def on_step_begin(self, *_: Any, **__: Any) -> None:
            clock.tick()

        def on_log(self, *_: Any, logs: dict[str, float], **__: Any) -> None:
            if "loss" in logs:
                clock.losses.append(logs["loss"])

    on_gpu, scenes, tuned = torch.cuda.is_available(), len(trial.batches[0]), arm != "trl"
    model = load(trial, bf16=tuned and trial.bf16)  # By default TRL loads fp32.
    size = 1 if arm in ("trl-tuned", "trl-no-autocast") else min(scenes, TRL_SCENES_A_PASS)
    tuning = {"gradient_checkpointing": False, **_TRL_VARIANTS.get(arm, {})} if tuned else {}
    if arm == "trl-liger":
        # On a GPU this is torch's build of FlashAttention 2, so flash-attn need not be compiled.
        model.set_attn_implementation(PER_SCENE)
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
            lr_scheduler_type="constant",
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
        # PEFT would widen each adapter's input to fp32, only for autocast to narrow it again.
        with disable_input_dtype_casting(trainer.model, active=arm == "trl-liger"):
            trainer.train()


def _lora() -> Any:
    from peft import LoraConfig

    return LoraConfig(r=RANK, lora_alpha=ALPHA, target_modules="all-linear", task_type="CAUSAL_LM")


def _labels(ids: list[int], prompt_length: int) -> list[int]:
    return [-100] * prompt_length + ids[prompt_length:]


def measure(arm: str, trial: Trial) -> Outcome:
    os.environ["HF_HUB_OFFLINE"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    if arm.startswith("ours") or arm == "trl-liger":  # Its allocator setting helps any GPU run.
        tune_runtime()
    clock, sizing = Clock(), {}
    if arm.startswith("ours"):
        layout = ours(trial, clock, arm)
        sizing = {"layout": str(layout), "estimated_gb": layout.memory_gb}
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
    began, warm, ended = (clock.times[step] for step in (0, trial.warm_up_steps, -1))
    loss = clock.losses[trial.warm_up_steps]
    return Outcome(tokens / (ended - warm), warm - began, memory / GB, loss, **sizing)


if __name__ == "__main__":
    print(json.dumps(asdict(measure(sys.argv[1], Trial(**json.load(sys.stdin))))))
