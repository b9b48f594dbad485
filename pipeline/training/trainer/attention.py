"""Attention within each scene of a packed pass, with no mask and no work across scenes."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.attention import SDPBackend, sdpa_kernel
from transformers import AttentionInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward

PER_SCENE = "per_scene"

# cuDNN's kernel, the default on recent GPUs, builds a plan for every new length.
KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


@torch.compiler.disable  # type: ignore[untyped-decorator]
def _per_scene(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: None,
    *,
    scene_lengths: Tensor,
    scaling: float | None = None,
    **_: Any,
) -> tuple[Tensor, None]:
    # Split with tokens outermost, as they lie in memory, so that the gradients join that way too.
    parts = (each.transpose(1, 2).split(scene_lengths.tolist(), 1) for each in (query, key, value))
    outputs = []
    with sdpa_kernel(KERNELS):
        for scene in zip(*parts, strict=True):
            q, k, v = (each.transpose(1, 2) for each in scene)
            outputs.append(sdpa_attention_forward(module, q, k, v, None, scaling=scaling)[0])
    return torch.cat(outputs, 1) if len(outputs) > 1 else outputs[0], None


AttentionInterface.register(PER_SCENE, _per_scene)
