"""LoRA adapters: merged into a network, or laid over it so that each text in a step has its own.

They are read here rather than by PEFT, which takes seconds to import, cannot wrap an 8-bit layer,
and will import a module that an adapter's configuration names.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path

from safetensors.torch import load_file
from torch import Tensor, nn
from transformers import PreTrainedModel
from transformers.pytorch_utils import Conv1D

from pipeline.errors import StudioError
from pipeline.files import read_text

_CONFIG, _WEIGHTS = "adapter_config.json", "adapter_model.safetensors"
_PREFIX, _DOWN, _UP = "base_model.model.", ".lora_A.weight", ".lora_B.weight"
# These change what the same tensors mean.
_VARIANTS = ("alpha_pattern", "alora_invocation_tokens", "layer_replication", "use_qalora")


@dataclass(frozen=True)
class Delta:
    """What an adapter adds to one layer's output: `inputs @ down @ up`."""

    down: Tensor
    up: Tensor


Adapter = dict[str, Delta]
"""By the name of the layer."""


def read_adapter(folder: Path, network: PreTrainedModel, base: str) -> Adapter:
    """The adapter in `folder`, checked against a network that is not yet quantised."""
    for file in (_CONFIG, _WEIGHTS):
        if not (folder / file).is_file():
            raise StudioError(f"{folder} has no {file}. Name a folder that holds a LoRA adapter.")
    config = json.loads(read_text(folder / _CONFIG))
    tensors = load_file(folder / _WEIGHTS, device=str(network.device))
    keys = [key.removesuffix(_DOWN) for key in tensors if key.endswith(_DOWN)]
    is_plain = set(tensors) == {key + part for key in keys for part in (_DOWN, _UP)}
    if not is_plain or not config.get("lora_alpha") or any(map(config.get, _VARIANTS)):
        raise StudioError(f"{folder} is not a plain LoRA adapter. Merge it into its base first.")
    adapter = {}
    for key in keys:
        down, up = tensors[key + _DOWN].float(), tensors[key + _UP].float()
        scale = config["lora_alpha"] / len(down) ** (0.5 if config.get("use_rslora") else 1)
        adapter[key.removeprefix(_PREFIX)] = Delta(down.T, up.T * scale)
    layers = dict(network.named_modules())
    del layers[next(n for n, layer in layers.items() if layer is network.get_output_embeddings())]
    for name, delta in adapter.items():
        weight = _weight(layers.get(name))
        if weight is None or weight.shape != (len(delta.down), delta.up.shape[1]):
            raise StudioError(
                f"The adapter in {folder} does not fit {base}. Use the model it was trained on."
            )
    return adapter


def merge(adapter: Adapter, network: PreTrainedModel) -> None:
    for name, delta in adapter.items():
        weight = _weight(network.get_submodule(name))
        assert weight is not None
        weight += (delta.up.T @ delta.down.T).T


def _weight(layer: nn.Module | None) -> Tensor | None:
    """A view of a linear layer's weight, from inputs to outputs."""
    if isinstance(layer, nn.Linear):
        return layer.weight.T
    return layer.weight if isinstance(layer, Conv1D) else None


class Overlay:
    """Several adapters over one network, each added to the tokens of the texts that chose it."""

    def __init__(self, network: PreTrainedModel, adapters: dict[Path, Adapter]) -> None:
        self._adapters = {
            folder: {
                name: Delta(delta.down.to(network.dtype), delta.up.to(network.dtype))
                for name, delta in adapter.items()
            }
            for folder, adapter in adapters.items()
        }
        self._stretches: list[tuple[Adapter, slice]] = []
        for name in {name for adapter in adapters.values() for name in adapter}:
            network.get_submodule(name).register_forward_hook(partial(self._hook, name))

    def select(self, texts: Sequence[tuple[Path | None, int]]) -> None:
        """Readies a pass over texts laid end to end: each one's adapter, and its length."""
        self._stretches, start = [], 0
        for folder, neighbours in groupby(texts, key=lambda text: text[0]):
            end = start + sum(length for _, length in neighbours)
            if folder and self._adapters[folder]:
                self._stretches.append((self._adapters[folder], slice(start, end)))
            start = end

    @property
    def is_in_use(self) -> bool:
        return bool(self._stretches)

    def add(self, name: str, inputs: Tensor, outputs: Tensor) -> None:
        """Turns the base's `outputs` from the layer `name` into each text's own, in place."""
        for adapter, tokens in self._stretches:
            if delta := adapter.get(name):
                narrow = inputs[..., tokens, :] @ delta.down
                outputs[..., tokens, :] += narrow @ delta.up

    def _hook(self, name: str, _: nn.Module, inputs: tuple[Tensor, ...], outputs: Tensor) -> None:
        self.add(name, inputs[0], outputs)
