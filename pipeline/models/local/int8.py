"""Linear layers in 8-bit integers, for x86 processors.

Transformers have a few huge activations, which would leave the rest no precision in 8 bits. So
inputs and weights are both turned by the same Hadamard rotation. That leaves their product as it
was and spreads each outlier over a block. Every token then gets a scale of its own, which also
keeps one text from affecting another in the same batch.
"""

import warnings
from functools import reduce
from itertools import accumulate, pairwise

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

Rows = NDArray[np.float32]

_BLOCK = 64
_HADAMARD: Rows = (reduce(np.kron, [np.array([[1, 1], [1, -1]])] * 6) / 8).astype(np.float32)
# NumPy would share a larger rotation among threads of its own, which would then fight torch's.
_MOST_BLOCKS = 48
_LEAST_PEAK = 1e-12
# A narrower layer is faster as it is.
_MIN_WIDTH = 256
# The layers of each group are given the same input, in this order.
_GROUPS = (
    ("q_proj", "k_proj", "v_proj"),
    ("o_proj",),
    ("gate_proj", "up_proj"),
    ("down_proj",),
    ("lm_head",),
)


def is_supported() -> bool:
    has_kernels = torch.backends.quantized.engine in ("x86", "fbgemm")
    return has_kernels and torch.backends.cpu.get_cpu_capability().startswith("AVX")


def has_vnni() -> bool:
    is_wide = torch.backends.cpu.get_cpu_capability() == "AVX512"
    return is_wide and bool(torch.cpu.get_capabilities().get("avx512_vnni"))


def quantise(network: nn.Module) -> None:
    for parent in list(network.modules()):
        for names in _GROUPS:
            layers = [getattr(parent, name, None) for name in names]
            linears = [layer for layer in layers if isinstance(layer, nn.Linear)]
            width = linears[0].in_features if linears == layers else 0
            if width >= _MIN_WIDTH and width % _BLOCK == 0:
                product = Product(dict(zip(names, linears, strict=True)))
                for name in names:
                    setattr(parent, name, Int8Linear(product, name))


def quantise_singly(network: nn.Module) -> None:
    """For a network that several threads use at once, so that its layers may keep no outputs."""
    for name, layer in list(network.named_modules()):
        if isinstance(layer, nn.Linear) and layer.in_features % _BLOCK == 0:
            network.set_submodule(name, _Single(Product({name: layer})))


class Product:
    """Several layers' weights stacked, so that their input is quantised and multiplied once."""

    def __init__(self, layers: dict[str, nn.Linear]) -> None:
        linears = list(layers.values())
        ends = list(accumulate((linear.out_features for linear in linears), initial=0))
        self.columns = {
            name: slice(*span) for name, span in zip(layers, pairwise(ends), strict=True)
        }
        self.last_outputs = torch.empty(0)
        biases = [linear.bias.detach().float() for linear in linears if linear.bias is not None]
        self._bias = torch.cat(biases).numpy() if biases else None

        weight = torch.cat([linear.weight for linear in linears]).detach().float()
        weight = (weight.view(-1, _BLOCK) @ torch.from_numpy(_HADAMARD)).view(weight.shape)
        scales = weight.abs().amax(-1).clamp_(min=_LEAST_PEAK) / 127
        zeros = torch.zeros(len(weight), dtype=torch.long)
        with warnings.catch_warnings(action="ignore"):  # Deprecated, with no successor for AVX2.
            quantised = torch.quantize_per_channel(weight, scales, zeros, 0, torch.qint8)
        self._packed = torch.ops.quantized.linear_prepack(quantised, None)
        self._multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32.default
        # Without VNNI, pairs of products are summed in 16 bits, which 8-bit inputs would overflow.
        self._levels = 127 if has_vnni() else 63
        blocks = weight.shape[1] // _BLOCK
        self._together = max(n for n in range(1, _MOST_BLOCKS + 1) if blocks % n == 0)

    def __call__(self, inputs: Rows) -> Rows:
        # No product spans two tokens, so each is rounded the same way in a batch of any size.
        rotated = (inputs.reshape(-1, self._together, _BLOCK) @ _HADAMARD).reshape(inputs.shape)
        peaks = np.maximum.reduce(np.abs(rotated), -1, keepdims=True, initial=_LEAST_PEAK)
        rotated /= peaks
        outputs: Rows = self._multiply(
            torch.from_numpy(rotated), 1 / self._levels, self._levels, self._packed
        ).numpy()
        outputs *= peaks
        if self._bias is not None:
            outputs += self._bias
        return outputs


class Int8Linear(nn.Module):
    """One layer of a group. The first computes the outputs of all, and each takes its own."""

    def __init__(self, product: Product, name: str) -> None:
        super().__init__()
        self.product = product
        self._columns = product.columns[name]
        self._is_last = name == list(product.columns)[-1]

    def forward(self, inputs: Tensor) -> Tensor:
        product = self.product
        if self._columns.start == 0:
            product.last_outputs = torch.from_numpy(product(inputs.numpy()))
        outputs = product.last_outputs[..., self._columns]
        if self._is_last:
            product.last_outputs = torch.empty(0)
        return outputs


class _Single(nn.Module):
    def __init__(self, product: Product) -> None:
        super().__init__()
        self._product = product

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.from_numpy(self._product(inputs.numpy()))
