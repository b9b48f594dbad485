"""Leaner passes through a frozen model with adapters. The results are PEFT's own.

Autograd keeps every intermediate of a block, and PEFT runs each adapter on an fp32 copy of its
input. These keep only what is costly to work out again, and add adapters in place.
"""

from types import MethodType
from typing import Any

import torch
from peft.tuners.lora import Linear as LoraLinear
from torch import Tensor, nn
from torch.nn import functional

from pipeline.training.trainer.products import linear


def make_lean(model: nn.Module) -> None:
    for module in model.modules():
        if isinstance(module, LoraLinear):
            module.forward = MethodType(_adapted, module)  # type: ignore[method-assign]
        elif type(module).__name__.endswith("RMSNorm"):
            module.forward = MethodType(_normed, module)
        elif hasattr(module, "gate_proj") and model.config.hidden_act == "silu":  # type: ignore[union-attr]
            module.forward = MethodType(_gated, module)


def make_plain(model: nn.Module) -> None:
    """For the compiler, which fuses and prunes by itself, and is slow to trace the lean passes."""
    for module in model.modules():
        if isinstance(module, LoraLinear):
            module.forward = MethodType(_plainly_adapted, module)  # type: ignore[method-assign]


def _plainly_adapted(layer: Any, x: Tensor) -> Tensor:
    a, b = (each["default"].weight.to(x.dtype) for each in (layer.lora_A, layer.lora_B))
    output: Tensor = layer.base_layer(x) + (x @ a.T * layer.scaling["default"]) @ b.T
    return output


def _adapted(layer: Any, x: Tensor, gate: Tensor | None = None) -> Tensor:
    base = layer.base_layer
    output: Tensor = _Adapted.apply(  # type: ignore[no-untyped-call]
        x,
        gate,
        base.weight.T if layer.fan_in_fan_out else base.weight,
        base.bias,
        layer.lora_A["default"].weight,
        layer.lora_B["default"].weight,
        layer.scaling["default"],
    )
    return output


def _gated(mlp: Any, x: Tensor) -> Tensor:
    return _adapted(mlp.down_proj, mlp.up_proj(x), gate=mlp.gate_proj(x))


def _normed(norm: Any, x: Tensor) -> Tensor:
    output: Tensor = _FrozenNorm.apply(x, norm.weight, norm.variance_epsilon)  # type: ignore[no-untyped-call]
    return output


class _Adapted(torch.autograd.Function):
    """`h @ (weight + scale * b @ a).T + bias`, where `h` is `x`, or else `x * silu(gate)`."""

    @staticmethod
    def forward(
        ctx: Any,
        x: Tensor,
        gate: Tensor | None,
        weight: Tensor,
        bias: Tensor | None,
        a: Tensor,
        b: Tensor,
        scale: float,
    ) -> Tensor:
        h = x if gate is None else functional.silu(gate).mul_(x)
        low = functional.linear(h, a.to(x.dtype)).mul_(scale).flatten(0, -2)
        ctx.save_for_backward(x, gate, weight, a, b, low)
        ctx.scale = scale
        output = linear(h, weight, bias)
        output.view(-1, output.shape[-1]).addmm_(low, b.to(x.dtype).T)
        return output

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        x, gate, weight, a, b, low = ctx.saved_tensors
        opened = None if gate is None else functional.silu(gate)
        h = x if opened is None else opened * x
        grad = grad.flatten(0, -2)
        grad_low = (grad @ b.to(x.dtype)).mul_(ctx.scale)
        grad_a = (grad_low.T @ h.flatten(0, -2)).to(a.dtype)
        grad_b = (grad.T @ low).to(b.dtype)
        grad_x = grad_gate = None
        if ctx.needs_input_grad[0]:
            grad_x = linear(grad, weight.T).addmm_(grad_low, a.to(x.dtype)).view(x.shape)
            if opened is not None:
                grad_gate = torch.ops.aten.silu_backward(grad_x * x, gate)
                grad_x.mul_(opened)
        return grad_x, grad_gate, None, None, grad_a, grad_b, None


class _FrozenNorm(torch.autograd.Function):
    """RMSNorm that keeps its input as it came, and no fp32 copies."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, epsilon: float) -> Tensor:
        wide = x.float()
        scale = wide.square().mean(-1, keepdim=True).add_(epsilon).rsqrt_()
        ctx.save_for_backward(x, weight, scale)
        return weight * (wide * scale).to(x.dtype)

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor, None, None]:
        x, weight, scale = ctx.saved_tensors
        unit, grad = x * scale, (grad * weight).float()
        along = (grad * unit).mean(-1, keepdim=True)
        return grad.addcmul_(unit, along, value=-1).mul_(scale).to(x.dtype), None, None
