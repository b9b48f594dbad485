"""The model under training: loaded, given adapters, and laid out over the devices."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from torch import Tensor, nn
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard, register_fsdp_forward_method
from torch.nn.attention import sdpa_kernel
from torch.utils.checkpoint import checkpoint
from transformers import (
    AutoConfig,
    AutoModelForCausalLM,
    GenerationConfig,
    LogitsProcessorList,
    RepetitionPenaltyLogitsProcessor,
)
from transformers.pytorch_utils import Conv1D

from pipeline.chat.setting import CHAT_SAMPLING
from pipeline.training.recipe import Recipe
from pipeline.training.sizing import Layout
from pipeline.training.trainer.attention import KERNELS, PER_SCENE
from pipeline.training.trainer.lora import make_lean, make_plain
from pipeline.training.trainer.loss import packed_loss, plain_loss

DTYPES = {"bf16": torch.bfloat16, "fp32": torch.float32}


def load_base(base: str, recipe: Recipe, layout: Layout) -> Any:
    config = AutoConfig.from_pretrained(base, trust_remote_code=False)
    # The paper trains without dropout, and a resumed run then has no random state to restore.
    for name, value in config.to_dict().items():
        if isinstance(value, float) and name.endswith(("dropout", "pdrop", "layerdrop")):
            setattr(config, name, 0.0)
    # Weights that are to be trained widen to fp32 later, a block at a time on their device.
    dtype = DTYPES[layout.precision] if recipe.lora_rank else "auto"
    return AutoModelForCausalLM.from_pretrained(
        base, config=config, dtype=dtype, trust_remote_code=False
    )


class Student(nn.Module):
    """A causal model whose forward pass is the loss, so that DDP and FSDP see all of it."""

    def __init__(self, model: Any, recipe: Recipe, layout: Layout, device: torch.device) -> None:
        super().__init__()
        self.layout, self.device = layout, device
        self.is_adapter = recipe.lora_rank > 0
        self.saveable = _with_adapters(model, recipe) if self.is_adapter else model
        if layout.is_packed:
            model.set_attn_implementation(PER_SCENE)
            if self.is_adapter:
                (make_plain if layout.is_compiled else make_lean)(model)
        self._lay_out()
        self.train()

    @property
    def model(self) -> Any:
        """The transformers model, with any adapters inside it."""
        return self.saveable.get_base_model() if self.is_adapter else self.saveable

    def trained(self) -> dict[str, nn.Parameter]:
        return {name: each for name, each in self.saveable.named_parameters() if each.requires_grad}

    def forward(self, ids: list[int], lengths: list[int], supervised: list[int]) -> Tensor:
        tokens = torch.tensor(ids, device=self.device)
        places = torch.tensor(supervised, dtype=torch.long, device=self.device)
        with self._autocast():
            if self.layout.is_packed:
                return packed_loss(self.model, tokens, lengths, places)
            return plain_loss(self.model, tokens, places)

    @torch.no_grad()
    def continue_greedily(
        self, prompts: Sequence[list[int]], stop: int, limit: int
    ) -> list[list[int]]:
        """What follows each prompt, with its `stop` if it came to one."""
        width = max(map(len, prompts))
        ids = [[stop] * (width - len(prompt)) + prompt for prompt in prompts]
        mask = [[0] * (width - len(prompt)) + [1] * len(prompt) for prompt in prompts]
        penalty = RepetitionPenaltyLogitsProcessor(
            CHAT_SAMPLING.repetition_penalty, prompt_ignore_length=width
        )
        model = self.model
        # The base's own settings may ask for sampling or penalties.
        own, model.generation_config = model.generation_config, GenerationConfig()
        self._use_attention("sdpa")
        self.eval()
        with self._autocast(), sdpa_kernel(KERNELS), torch.compiler.set_stance("force_eager"):
            output = model.generate(
                torch.tensor(ids, device=self.device),
                attention_mask=torch.tensor(mask, device=self.device),
                max_new_tokens=limit,
                eos_token_id=stop,
                pad_token_id=stop,
                logits_processor=LogitsProcessorList([penalty]),
                synced_gpus=self.layout.is_sharded,
            )
        self.train()
        self._use_attention(PER_SCENE)
        model.generation_config = own
        rows = output[:, width:].tolist()
        return [row[: row.index(stop) + 1] if stop in row else row for row in rows]

    def _use_attention(self, name: str) -> None:
        if self.layout.is_packed:
            self.model.set_attn_implementation(name)

    def _autocast(self) -> torch.autocast:
        # A frozen base is held in bf16 already. The cache would hold a second copy of the model.
        mixed = self.layout.precision == "bf16" and not self.is_adapter
        return torch.autocast(self.device.type, torch.bfloat16, mixed, cache_enabled=False)

    def _lay_out(self) -> None:
        layout, model = self.layout, self.model
        stacks = (each for each in model.modules() if isinstance(each, nn.ModuleList))
        blocks = max(stacks, key=lambda stack: sum(p.numel() for p in stack.parameters()))
        if layout.is_compiled and self.is_adapter:
            model.enable_input_require_grads()  # Or the first block would be compiled separately.
        for number, block in enumerate(blocks):
            if layout.is_compiled:
                block.forward = _compiled(block.forward)
            if number < layout.recomputed_layers:
                block.forward = partial(checkpoint, block.forward, use_reentrant=False)
        sharding: dict[str, Any] = {}
        if layout.is_sharded:
            # torch's own FSDP2 rather than accelerate's, which would be DDP in the CPU tests.
            sharding["mesh"] = init_device_mesh(self.device.type, (layout.machine.processes,))
            sharding["mp_policy"] = MixedPrecisionPolicy(
                param_dtype=DTYPES[layout.precision],
                reduce_dtype=torch.float32,
                cast_forward_inputs=False,
            )
        for part in (*blocks, self):
            part.to(self.device, None if self.is_adapter else torch.float32)
            if layout.is_sharded:
                fully_shard(part, **sharding, reshard_after_forward=True)
        if layout.is_sharded:
            register_fsdp_forward_method(self, "continue_greedily")


def _compiled(forward: Callable[..., Any]) -> Any:
    """Once for passes of any length. Were floats left to vary too, it would trace all twice."""
    return torch._dynamo.config.patch(specialize_float=True)(torch.compile(forward, dynamic=True))


def _with_adapters(model: Any, recipe: Recipe) -> Any:
    torch.manual_seed(recipe.seed)  # The same first adapters in every process.
    config = LoraConfig(
        r=recipe.lora_rank,
        lora_alpha=recipe.lora_alpha,  # type: ignore[arg-type]
        target_modules="all-linear",
        fan_in_fan_out=any(isinstance(each, Conv1D) for each in model.modules()),
        task_type="CAUSAL_LM",
    )
    return get_peft_model(model, config)
