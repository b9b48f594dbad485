"""Linear layers in 8-bit integers, for x86 processors."""

import warnings

import torch
from torch import Tensor, nn

_BLOCK = 64
_MIN_WIDTH = 256


def is_supported() -> bool:
    engine = torch.backends.quantized.engine
    return engine in ("x86", "fbgemm") and torch.backends.cpu.get_cpu_capability().startswith("AVX")


def _hadamard() -> Tensor:
    matrix = torch.ones(1, 1)
    while len(matrix) < _BLOCK:
        matrix = torch.kron(matrix, torch.tensor([[1.0, 1.0], [1.0, -1.0]]))
    return matrix / _BLOCK**0.5


_ROTATION = _hadamard()


def _rotate(rows: Tensor) -> Tensor:
    return (rows.reshape(-1, _BLOCK) @ _ROTATION).view(rows.shape)


class Int8Linear(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self._levels = 127 if torch.backends.cpu.get_cpu_capability() == "AVX512" else 63
        weight = _rotate(linear.weight.float())
        scales = weight.abs().amax(1).clamp_(min=1e-12) / 127
        zeros = torch.zeros(len(weight), dtype=torch.long)
        with warnings.catch_warnings(action="ignore"):
            quantised = torch.quantize_per_channel(weight, scales, zeros, 0, torch.qint8)
        self._packed = torch.ops.quantized.linear_prepack(quantised, None)
        self._bias = None if linear.bias is None else linear.bias.float()

    def forward(self, inputs: Tensor) -> Tensor:
        rotated = _rotate(inputs)
        peaks = rotated.abs().amax(-1, keepdim=True).clamp_(min=1e-12)
        outputs: Tensor = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32(
            rotated.div_(peaks), 1 / self._levels, self._levels, self._packed
        ).mul_(peaks)
        return outputs if self._bias is None else outputs.add_(self._bias)


def quantise(network: nn.Module) -> None:
    for parent in list(network.modules()):
        for name, child in parent.named_children():
            if (
                type(child) is nn.Linear
                and child.in_features >= _MIN_WIDTH
                and child.in_features % _BLOCK == 0
            ):
                setattr(parent, name, Int8Linear(child))
