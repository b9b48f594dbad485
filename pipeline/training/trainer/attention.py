"""Attention within each scene of a packed pass, with no mask and no work across scenes."""

from collections.abc import Iterator
from itertools import product
from typing import Any, cast

import torch
from torch import Tensor, nn
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.attention.varlen import varlen_attn
from transformers import AttentionInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward

from pipeline.training.trainer.products import linear

PER_SCENE = "per_scene"
_BAND = 128
_PAST = (-1, 0)  # A window of every token before, and none after.

# cuDNN's kernel, the default on recent GPUs, builds a plan for every new length.
KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


def _per_scene(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: None,
    *,
    cu_seq_lens_q: Tensor,
    max_length_q: int,
    scaling: float,
    **_: Any,
) -> tuple[Tensor, None]:
    """The keywords are transformers' names for the scenes' bounds and the longest's length."""
    # With tokens outermost, as they lie in memory, so that the gradients join that way too.
    q, k, v = (each.transpose(1, 2) for each in (query, key, value))
    if _suits_flash(v):
        return _all_at_once(q[0], k[0], v[0], cu_seq_lens_q, max_length_q, scaling)[None], None
    return _one_by_one(module, q, k, v, cu_seq_lens_q, scaling), None


AttentionInterface.register(PER_SCENE, _per_scene)


def _suits_flash(value: Tensor) -> bool:
    return (
        value.is_cuda
        and value.dtype == torch.bfloat16
        and value.shape[-1] % 8 == 0
        and value.shape[-1] <= 256
        and torch.cuda.get_device_capability(value.device) >= (8, 0)
    )


def _all_at_once(
    query: Tensor, key: Tensor, value: Tensor, bounds: Tensor, longest: int, scale: float
) -> Tensor:
    """One call of FlashAttention, which lets a block compile whole."""
    # torch 2.11 does not promise to share a key head among query heads.
    if (group := query.shape[1] // key.shape[1]) > 1:
        key, value = key.repeat_interleave(group, 1), value.repeat_interleave(group, 1)
    q, k, v = (each.to(value.dtype).contiguous() for each in (query, key, value))
    output = varlen_attn(q, k, v, bounds, bounds, longest, longest, scale=scale, window_size=_PAST)
    return cast(Tensor, output)


@torch.compiler.disable  # type: ignore[untyped-decorator]
def _one_by_one(
    module: nn.Module, query: Tensor, key: Tensor, value: Tensor, bounds: Tensor, scale: float
) -> Tensor:
    lengths = bounds.diff().tolist()
    scenes = zip(*(each.split(lengths, 1) for each in (query, key, value)), strict=True)
    attend = _in_bands if query.is_cpu else fused
    outputs = [attend(module, q, k, v, scale) for q, k, v in scenes]
    return torch.cat(outputs, 1) if len(outputs) > 1 else outputs[0]


def fused(module: nn.Module, query: Tensor, key: Tensor, value: Tensor, scale: float) -> Tensor:
    q, k, v = (each.transpose(1, 2) for each in (query, key, value))
    with sdpa_kernel(KERNELS):
        return sdpa_attention_forward(module, q, k, v, None, scaling=scale)[0]


def _in_bands(module: nn.Module, query: Tensor, key: Tensor, value: Tensor, scale: float) -> Tensor:
    grouped = (query[0] * scale).unflatten(1, (key.shape[2], -1))
    # Under autocast the rotation leaves queries and keys wider than values.
    q, k, v = (
        each.transpose(0, 1).to(value.dtype).contiguous() for each in (grouped, key[0], value[0])
    )
    output: Tensor = _Bands.apply(q, k, v)  # type: ignore[no-untyped-call]
    return output.flatten(1, 2)[None]


class _Bands(torch.autograd.Function):
    """Causal attention as large matrix products, which a CPU runs faster than torch's fused kernel.

    A band is some rows of all the query heads that share a key head, against the keys so far.
    Queries are (key head, token, head in the group, width); keys and values lack the third.
    """

    @staticmethod
    def forward(ctx: Any, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        ctx.save_for_backward(query, key, value)
        output = torch.empty_like(query.transpose(0, 1), memory_format=torch.contiguous_format)
        for head, rows, weights in _band_weights(query, key):
            mixed = linear(weights, value[head, : rows.stop].T)
            output[rows, head] = mixed.view(-1, *query.shape[2:])
        return output

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        query, key, value = ctx.saved_tensors
        grad_query = torch.empty_like(query)
        # Transposed, so that the large operand of each product is used as it lies.
        grad_key, grad_value = torch.zeros(2, *key.mT.shape, dtype=torch.float32)
        for head, rows, weights in _band_weights(query, key):
            q, g, seen = query[head, rows].flatten(0, 1), grad[rows, head].flatten(0, 1), rows.stop
            grad_value[head, :, :seen] += linear(g.T.contiguous(), weights.T)
            grad_weights = linear(g, value[head, :seen])
            grad_scores = torch._softmax_backward_data(grad_weights, weights, -1, weights.dtype)
            grad_key[head, :, :seen] += linear(q.T.contiguous(), grad_scores.T)
            grad_rows = linear(grad_scores, key[head, :seen].T)
            grad_query[head, rows] = grad_rows.view(-1, *query.shape[2:])
        return grad_query, grad_key.mT.to(key.dtype), grad_value.mT.to(value.dtype)


def _band_weights(query: Tensor, key: Tensor) -> Iterator[tuple[int, slice, Tensor]]:
    heads, length, group, _ = query.shape
    future = query.new_full((_BAND, _BAND), -torch.inf).triu(1)[:, None]
    for head, start in product(range(heads), range(0, length, _BAND)):
        size = min(_BAND, length - start)
        rows = slice(start, start + size)
        scores = linear(query[head, rows].flatten(0, 1), key[head, : rows.stop])
        scores.view(size, group, -1)[..., start:] += future[:size, :, :size]
        yield head, rows, scores.softmax(-1)
