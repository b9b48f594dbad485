"""Linear layers in 8-bit integers, for x86 processors.

Transformers have a few huge activations, which would leave the rest no precision in 8 bits. So
inputs and weights are both turned by the same Hadamard rotation. That leaves their product as it
was and spreads each outlier over a block. Every token then gets a scale of its own, which also
keeps one text from affecting another in the same batch.
"""

import warnings
from collections.abc import Sequence
from functools import cache

import torch
from torch import Tensor, nn

_BLOCK = 64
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


def quantise(network: nn.Module) -> None:
    for parent in list(network.modules()):
        for names in _GROUPS:
            layers = [getattr(parent, name, None) for name in names]
            linears = [layer for layer in layers if isinstance(layer, nn.Linear)]
            width = linears[0].in_features if linears == layers else 0
            if width >= _MIN_WIDTH and width % _BLOCK == 0:
                product = _Product(linears)
                for index, (name, linear) in enumerate(zip(names, linears, strict=True)):
                    setattr(parent, name, Int8Linear(product, index, linear.bias))


class _Product:
    """Several layers' weights stacked, so that their input is quantised and multiplied once."""

    def __init__(self, linears: Sequence[nn.Linear]) -> None:
        weight = _rotate(torch.cat([linear.weight for linear in linears]).float())
        scales = _peaks(weight).flatten() / 127
        zeros = torch.zeros(len(weight), dtype=torch.long)
        with warnings.catch_warnings(action="ignore"):  # Deprecated, with no successor for AVX2.
            quantised = torch.quantize_per_channel(weight, scales, zeros, 0, torch.qint8)
        self._packed = torch.ops.quantized.linear_prepack(quantised, None)
        self._sizes = [linear.out_features for linear in linears]
        # Without VNNI, pairs of products are summed in 16 bits, which 8-bit inputs would overflow.
        self._levels = 127 if _has_vnni() else 63
        self.outputs: list[Tensor] = []

    def compute(self, inputs: Tensor) -> None:
        rotated = _rotate(inputs)
        peaks = _peaks(rotated)
        outputs = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32(
            rotated.div_(peaks), 1 / self._levels, self._levels, self._packed
        )
        self.outputs = list(outputs.mul_(peaks).split_with_sizes(self._sizes, -1))


class Int8Linear(nn.Module):
    """One layer of a group. The first computes the outputs of all, and each takes its own."""

    def __init__(self, product: _Product, index: int, bias: Tensor | None) -> None:
        super().__init__()
        self._product = product
        self._is_first = index == 0
        self._bias = None if bias is None else bias.detach().float()

    def forward(self, inputs: Tensor) -> Tensor:
        if self._is_first:
            self._product.compute(inputs)
        outputs = self._product.outputs.pop(0)
        return outputs if self._bias is None else outputs + self._bias


def _has_vnni() -> bool:
    is_wide = torch.backends.cpu.get_cpu_capability() == "AVX512"
    return is_wide and bool(torch.cpu.get_capabilities().get("avx512_vnni"))


def _peaks(rows: Tensor) -> Tensor:
    return rows.abs().amax(-1, keepdim=True).clamp_(min=1e-12)


def _rotate(rows: Tensor) -> Tensor:
    # oneDNN rounds a row the same way in a batch of any size, which `@` does not.
    blocks = rows.reshape(-1, _BLOCK)
    rotated: Tensor = torch.ops.mkldnn._linear_pointwise(blocks, _hadamard(), None, "none", [], "")
    return rotated.view(rows.shape)


@cache
def _hadamard() -> Tensor:
    matrix = torch.ones(1, 1)
    while len(matrix) < _BLOCK:
        matrix = torch.kron(matrix, torch.tensor([[1.0, 1.0], [1.0, -1.0]]))
    packed: Tensor = torch.ops.mkldnn._reorder_linear_weight(matrix / _BLOCK**0.5, 256)
    return packed
