"""A pass through an 8-bit Llama, with the arithmetic between its products done in NumPy.

For one token that arithmetic is a hundred tiny operations a layer. In torch, dispatching them takes
longer than the products do.
"""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from pipeline.models.local.adapters import Overlay
from pipeline.models.local.attention import Step
from pipeline.models.local.int8 import Int8Linear, Rows

ARCHITECTURES = frozenset({"llama", "mistral", "qwen2", "qwen3"})


def suits(network: Any) -> bool:
    config = network.config
    return (
        config.model_type in ARCHITECTURES
        and config.hidden_act == "silu"
        and not any(isinstance(module, torch.nn.Linear) for module in network.modules())
    )


class LeanPass:
    def __init__(self, network: Any, overlay: Overlay) -> None:
        self._embed, self._angles = network.model.embed_tokens, network.model.rotary_emb
        self._layers = [_Layer(network, n, overlay) for n in range(len(network.model.layers))]
        self._norm, self._head = _Norm(network.model.norm), network.lm_head.product

    def __call__(self, ids: Tensor, step: Step) -> Tensor:
        """The scores of what follows each text in `step`."""
        embedded = self._embed(ids)
        cos, sin = (
            each[0, :, None].numpy() for each in self._angles(embedded, step.positions[None])
        )
        sin = sin * np.repeat(np.array([-1, 1], np.float32), sin.shape[-1] // 2)
        hidden = embedded[0].numpy()
        for layer in self._layers:
            hidden += layer.attend(hidden, cos, sin, step)
            hidden += layer.feed_forward(hidden)
        return torch.from_numpy(self._head(self._norm(hidden[step.lasts.numpy()])))


class _Norm:
    def __init__(self, norm: Any) -> None:
        width = len(norm.weight)
        self._weight: Rows = norm.weight.detach().numpy() * np.float32(width**0.5)
        self._epsilon = np.float32(norm.variance_epsilon * width)

    def __call__(self, rows: Rows) -> Rows:
        squares = np.add.reduce(rows * rows, -1, keepdims=True)
        scaled: Rows = np.divide(rows, np.sqrt(squares + self._epsilon))
        scaled *= self._weight
        return scaled


class _Group:
    """Linear layers that share an input, with any adapters laid over them."""

    def __init__(self, network: Any, first: str, overlay: Overlay) -> None:
        layer: Int8Linear = network.get_submodule(first)
        parent = first.rpartition(".")[0]
        self._product, self._overlay = layer.product, overlay
        self._columns = {f"{parent}.{name}": span for name, span in layer.product.columns.items()}

    def __call__(self, inputs: Rows) -> Rows:
        outputs = self._product(inputs)
        if self._overlay.is_in_use:
            given, made = torch.from_numpy(inputs), torch.from_numpy(outputs)
            for name, columns in self._columns.items():
                self._overlay.add(name, given, made[:, columns])
        return outputs


class _Layer:
    def __init__(self, network: Any, number: int, overlay: Overlay) -> None:
        layer, config = network.model.layers[number], network.config
        attention = layer.self_attn
        self._number = number
        self._heads = config.num_attention_heads
        self._turned = self._heads + config.num_key_value_heads
        self._scaling = np.float32(attention.scaling)
        # Llama ignores a window in its configuration, and Qwen has one in only some layers.
        windowed = config if config.model_type == "mistral" else attention
        self._window = getattr(windowed, "sliding_window", None)
        self._before, self._between = (
            _Norm(layer.input_layernorm),
            _Norm(layer.post_attention_layernorm),
        )
        self._head_norms = [
            _Norm(norm) for name in ("q_norm", "k_norm") if (norm := getattr(attention, name, None))
        ]
        self._qkv, self._out, self._gate_up, self._down = (
            _Group(network, f"model.layers.{number}.{name}", overlay)
            for name in ("self_attn.q_proj", "self_attn.o_proj", "mlp.gate_proj", "mlp.down_proj")
        )

    def attend(self, hidden: Rows, cos: Rows, sin: Rows, step: Step) -> Rows:
        tokens, width, heads = len(hidden), cos.shape[-1], self._heads
        states = self._qkv(self._before(hidden)).reshape(tokens, -1, width)
        turned, values = states[:, : self._turned], states[:, self._turned :]
        for norm, part in zip(
            self._head_norms, (turned[:, :heads], turned[:, heads:]), strict=False
        ):
            part[:] = norm(part)
        swapped = np.concatenate((turned[..., width // 2 :], turned[..., : width // 2]), -1)
        turned = turned * cos + swapped * sin
        parts = (turned[:, :heads] * self._scaling, turned[:, heads:], values)
        query, key, value = map(torch.from_numpy, parts)
        mixed = step.attend(self._number, query, key, value, self._window)
        return self._out(mixed.numpy().reshape(tokens, -1))

    def feed_forward(self, hidden: Rows) -> Rows:
        both = self._gate_up(self._between(hidden))
        width = both.shape[1] // 2
        # SiLU, in a form that cannot overflow.
        half = both[:, :width] * np.float32(0.5)
        gated = np.tanh(half)
        gated *= half
        gated += half
        gated *= both[:, width:]
        return self._down(gated)
