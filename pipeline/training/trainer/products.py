"""Matrix products, by the fastest route that the device has."""

import platform

import torch
from torch import Tensor
from torch.nn import functional

_HAS_ONEDNN = torch.backends.mkldnn.is_available() and platform.machine() == "x86_64"


def linear(x: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """`x @ weight.T + bias`, outside autograd."""
    is_eager_cpu = x.is_cpu and not torch.compiler.is_compiling()
    if _HAS_ONEDNN and is_eager_cpu and x.dtype == torch.float32:
        # torch gives fp32 to MKL, which leaves the widest instructions of AMD's cores unused.
        product: Tensor = torch.ops.mkldnn._linear_pointwise(x, weight, bias, "none", [], "")
        return product
    return functional.linear(x, weight, bias)
