"""Fitting a run to a machine: precision, tokens a pass, recomputation and sharding.

The launch form and the trainer both ask here, as a run may train far from where it was prepared.
"""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from pipeline import hardware
from pipeline.errors import StudioError
from pipeline.training.recipe import PRESETS, Recipe
from pipeline.training.shape import Shape
from pipeline.wording import counted

GB = 2**30
_RUNTIME_GB = {"cpu": 0.6, "cuda": 2.0}
_MICRO_TOKENS = {"cpu": (1024,), "cuda": (8192, 4096, 2048)}
LOSS_ROWS = {"cpu": 128, "cuda": 2048}
"""How many tokens' logits exist at once."""

# Compiling takes about as long as training on this many tokens times parameters would save.
_WORTH_COMPILING = 1e16


@dataclass(frozen=True)
class Machine:
    device: str
    processes: int
    memory_gb: float
    """What each process may use."""
    has_bf16: bool

    @classmethod
    def cpu(cls, processes: int, on_this_host: int) -> "Machine":
        memory_gb = 0.8 * hardware.detect().memory_gb / on_this_host
        return cls("cpu", processes, memory_gb, _cpu_has_bf16())

    @classmethod
    def gpu(cls, processes: int, free_gb: float, has_bf16: bool = True) -> "Machine":
        return cls("cuda", processes, 0.9 * free_gb, has_bf16)  # The rest goes to fragmentation.


@dataclass(frozen=True)
class Layout:
    machine: Machine
    precision: str
    is_packed: bool
    is_compiled: bool
    is_sharded: bool
    micro_tokens: int
    """Scenes share a forward pass up to this length; a longer one has a pass to itself."""
    recomputed_layers: int
    memory_gb: float = 0.0
    """An estimate of each process's peak."""

    def __str__(self) -> str:
        count, on_gpu = self.machine.processes, self.machine.device == "cuda"
        where = counted(count, "GPU") if on_gpu else f"{count} CPU processes"
        parts = [
            where if on_gpu or count > 1 else "CPU",
            "FSDP2" if self.is_sharded else "DDP" if count > 1 else "",
            self.precision,
            f"{self.micro_tokens:,} tokens a pass" if self.is_packed else "one scene a pass",
            f"{counted(self.recomputed_layers, 'block')} recomputed" * bool(self.recomputed_layers),
            "compiled" * self.is_compiled,
        ]
        return ", ".join(filter(None, parts))


def fit(recipe: Recipe, shape: Shape, machine: Machine, longest: int, tokens: int) -> Layout:
    """The fastest layout that fits, for a run of `tokens` in all and scenes up to `longest`."""
    layouts = list(_layouts(recipe, shape, machine, longest, tokens))
    for layout in layouts:
        if layout.memory_gb <= machine.memory_gb:
            return layout
    remedies = [*_remedies(recipe, shape, machine, longest), "a smaller base model"]
    raise StudioError(
        f"This run needs about {min(each.memory_gb for each in layouts):.1f} GB "
        f"{'a GPU' if machine.device == 'cuda' else 'a process'}, and can have "
        f"{machine.memory_gb:.1f} GB. It would fit with {', or '.join(remedies)}."
    )


def disk_gb(recipe: Recipe, shape: Shape, layout: Layout, checkpoints: int) -> float:
    """At the fullest: optimizer state is pruned only once the next checkpoint is complete."""
    width = 2 if layout.precision == "bf16" and not recipe.lora_rank else 4
    states = min(2, max(1, checkpoints - 1))
    return shape.trained_parameters(recipe.lora_rank) * (width * checkpoints + 12 * states) / GB


def _layouts(
    recipe: Recipe, shape: Shape, machine: Machine, longest: int, tokens: int
) -> Iterator[Layout]:
    """Those that the recipe allows, fastest first."""
    precision = {"auto": "bf16" if machine.has_bf16 else "fp32"}.get(recipe.precision)
    packed = shape.can_pack(longest)
    is_long = tokens * shape.parameters / machine.processes > _WORTH_COMPILING
    compiled = {"auto": packed and is_long and machine.device == "cuda", "on": True, "off": False}
    sharding = {"auto": (False, True), "ddp": (False,), "fsdp": (True,)}[recipe.parallel]
    recomputing = {"auto": range(shape.layers + 1), "none": (0,), "all": (shape.layers,)}
    lengths = (recipe.micro_tokens,) if recipe.micro_tokens else _MICRO_TOKENS[machine.device]
    for sharded in sharding if machine.processes > 1 else (False,):
        for recomputed in recomputing[recipe.recompute]:
            for length in lengths if packed else (0,):
                layout = Layout(
                    machine,
                    precision or recipe.precision,
                    packed,
                    compiled[recipe.compile],
                    sharded,
                    length,
                    recomputed,
                )
                yield replace(layout, memory_gb=_memory_gb(recipe, shape, layout, longest))


def _memory_gb(recipe: Recipe, shape: Shape, layout: Layout, longest: int) -> float:
    machine, tokens = layout.machine, max(layout.micro_tokens, longest)
    width = 2 if layout.precision == "bf16" else 4
    kept_layers = shape.layers - layout.recomputed_layers

    # A trained weight comes with a gradient and AdamW's two moments, all in fp32.
    trained = shape.trained_parameters(recipe.lora_rank)
    state = 16 * trained + (width * shape.parameters if recipe.lora_rank else 0)
    if layout.is_sharded:
        outside_blocks = shape.parameters - shape.layers * shape.block_parameters
        state = state // machine.processes + 10 * (outside_blocks + 2 * shape.block_parameters)
    elif machine.processes > 1:
        state += 4 * trained  # DDP's buckets.
    if not recipe.lora_rank and width == 2 and not layout.is_sharded:
        state += 2 * (kept_layers + 1) * shape.block_parameters  # Autocast's copies.

    # FlashAttention is given a copy of the keys and values for each query head.
    key_width = shape.query_width if machine.device == "cuda" else shape.key_width
    attention = 3 * shape.query_width + 2 * key_width
    if recipe.lora_rank and layout.is_packed and shape.is_gated:
        # The compiler keeps the gate's product, which the lean pass works out again.
        feed_forward = (2 + layout.is_compiled) * shape.feed_forward
        block = width * (4 * shape.hidden + attention + feed_forward)
    else:
        block = width * (14 * shape.hidden + attention + 5 * shape.feed_forward)
    activations = tokens * ((kept_layers + 2) * block + layout.recomputed_layers * 4 * shape.hidden)
    logits = 14 * shape.vocabulary * (LOSS_ROWS[machine.device] if layout.is_packed else tokens)
    return (state + activations + logits) / GB + _RUNTIME_GB[machine.device]


def _remedies(recipe: Recipe, shape: Shape, machine: Machine, longest: int) -> Iterator[str]:
    def fits(recipe: Recipe = recipe, machine: Machine = machine, longest: int = longest) -> bool:
        layouts = _layouts(recipe, shape, machine, longest, 0)
        return any(layout.memory_gb <= machine.memory_gb for layout in layouts)

    if fits(replace(recipe, micro_tokens=0, precision="auto", recompute="auto", parallel="auto")):
        yield "micro_tokens, precision, recompute and parallel left to the hardware"
    if not recipe.lora_rank and fits(PRESETS["lora"]):
        yield 'the "lora" preset'
    if machine.device == "cuda":
        counts = (n for n in (2, 4, 8, 16, 32) if fits(machine=replace(machine, processes=n)))
        if count := next(counts, None):
            yield f"{count} such GPUs"
    elif machine.processes > 1 and fits(machine=Machine.cpu(1, 1)):
        yield "one process"
    lengths = (n for n in (1024, 512) if fits(replace(recipe, micro_tokens=n), longest=n))
    if length := next(lengths, None):
        yield f"max_tokens={length} and micro_tokens={length}"


def _cpu_has_bf16() -> bool:
    """Without the instructions, bf16 products are emulated and several times slower than fp32."""
    cpuinfo = Path("/proc/cpuinfo")
    allowed = os.environ.get("ATEN_CPU_CAPABILITY", "avx512") == "avx512"
    return allowed and cpuinfo.exists() and "avx512_bf16" in cpuinfo.read_text()
