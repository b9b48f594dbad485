"""The summed loss of a pass's scenes."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from pipeline.training.sizing import LOSS_ROWS
from pipeline.training.template import Example
from pipeline.training.trainer.products import linear


def pack(examples: Sequence[Example]) -> tuple[list[int], list[int], list[int]]:
    """End to end: the tokens, each scene's length, and the places of tokens that carry loss."""
    ids: list[int] = []
    supervised: list[int] = []
    for example in examples:
        supervised += (len(ids) + place for place in example.scored)
        ids += example.ids
    return ids, [len(example.ids) for example in examples], supervised


def packed_hidden(model: Any, ids: Tensor, lengths: Sequence[int]) -> Tensor:
    positions = torch.cat([torch.arange(length) for length in lengths]).to(ids.device)
    hidden: Tensor = model.base_model(
        input_ids=ids[None],
        position_ids=positions[None],
        use_cache=False,
        cu_seq_lens_q=ids.new_tensor([0, *accumulate(lengths)], dtype=torch.int32),
        max_length_q=max(lengths),
    ).last_hidden_state
    return hidden[0]


def packed_loss(model: Any, ids: Tensor, lengths: Sequence[int], supervised: Tensor) -> Tensor:
    head: nn.Linear = model.get_output_embeddings()
    hidden = packed_hidden(model, ids, lengths)[supervised - 1]
    weight = head.weight
    if torch.is_autocast_enabled(ids.device.type):
        hidden, weight = hidden.bfloat16(), weight.bfloat16()
    loss: Tensor = _HeadLoss.apply(hidden, weight, ids[supervised])  # type: ignore[no-untyped-call]
    return loss


def plain_loss(model: Any, ids: Tensor, supervised: Tensor) -> Tensor:
    """For one scene, through the model's own forward pass."""
    logits = model(input_ids=ids[None], use_cache=False).logits[0, supervised - 1]
    return functional.cross_entropy(logits.float(), ids[supervised], reduction="sum")


class _HeadLoss(torch.autograd.Function):
    """Cross-entropy a few rows at a time. Gradients are taken at once, so no logits are kept."""

    @staticmethod
    def forward(ctx: Any, hidden: Tensor, weight: Tensor, targets: Tensor) -> Tensor:
        loss = hidden.new_zeros((), dtype=torch.float32)
        grad_hidden = torch.zeros_like(hidden)
        grad_weight = (
            torch.zeros_like(weight, dtype=torch.float32) if weight.requires_grad else None
        )
        size = LOSS_ROWS[hidden.device.type]
        for start in range(0, len(hidden), size):
            rows, wanted = hidden[start : start + size], targets[start : start + size, None]
            log_probabilities = linear(rows, weight).log_softmax(-1, dtype=torch.float32)
            losses = -log_probabilities.gather(1, wanted)
            loss += losses.sum()
            if hidden.requires_grad:
                grad = log_probabilities.exp_().scatter_(1, wanted, (-losses).expm1())
                grad = grad.to(hidden.dtype)
                grad_hidden[start : start + size] = linear(grad, weight.T)
                if grad_weight is not None:
                    grad_weight += grad.T @ rows
        ctx.save_for_backward(grad_hidden, grad_weight)
        return loss

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor, Tensor | None, None]:
        grad_hidden, grad_weight = ctx.saved_tensors
        return grad_hidden * grad, None if grad_weight is None else grad_weight * grad, None
