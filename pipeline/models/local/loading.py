"""Reading a model from its folder onto the device that suits it."""

import math
from collections.abc import Collection
from pathlib import Path
from typing import Any

import psutil
import torch
import transformers
from safetensors import SafetensorError, safe_open
from transformers import (
    AutoConfig,
    AutoModelForCausalLM,
    AutoTokenizer,
    PreTrainedModel,
    PreTrainedTokenizerBase,
)

from pipeline.errors import StudioError
from pipeline.models.local import int8
from pipeline.models.local.adapters import Overlay, merge, read_adapter
from pipeline.models.local.decoder import PAGED_ARCHITECTURES

# GPT-2 keeps its weights in a kind of layer of its own.
_QUANTISABLE = PAGED_ARCHITECTURES - {"gpt2"}


def free_memory() -> int:
    """Bytes to be had on the device that models run on."""
    if torch.cuda.is_available():
        return int(torch.cuda.mem_get_info()[0])
    return psutil.virtual_memory().available


def load(
    folder: Path, name: str, *, adapters: Collection[Path | None] = (), exact: bool
) -> tuple[PreTrainedModel, PreTrainedTokenizerBase, Overlay]:
    """`adapters` are those that calls will ask for, with None for the bare base.

    One on its own is merged in, and then costs nothing. Several are laid over the base.
    """
    transformers.logging.disable_progress_bar()
    try:
        tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        network, overlay = _load_network(folder, name, adapters, exact)
        return network, tokenizer, overlay
    except (OSError, ValueError, ImportError, SafetensorError) as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        raise StudioError(
            f"Could not load {name}: {cause}. It must be a complete causal language model "
            "that needs no code of its own."
        ) from None
    except torch.OutOfMemoryError:
        raise StudioError(
            f"{name} does not fit in the GPU's memory. Free some, or choose a smaller model."
        ) from None


@torch.no_grad()
def _load_network(
    folder: Path, name: str, adapters: Collection[Path | None], exact: bool
) -> tuple[PreTrainedModel, Overlay]:
    merged = next(iter(adapters)) if len(adapters) == 1 else None
    config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
    on_gpu = torch.cuda.is_available()
    quantised = not (on_gpu or exact) and int8.is_supported() and config.model_type in _QUANTISABLE
    if on_gpu:
        has_bf16 = torch.cuda.is_bf16_supported(including_emulation=False)
        dtype = torch.bfloat16 if has_bf16 else torch.float16
    elif quantised and not merged:
        # As they are stored, weights are mapped from the file and widened one layer at a time.
        dtype = config.dtype or torch.float32
    else:
        dtype = torch.float32
    _check_fit(folder, name, dtype.itemsize)
    loaded: Any = AutoModelForCausalLM.from_pretrained(
        folder,
        config=config,
        dtype=dtype,
        device_map="cuda" if on_gpu else None,
        trust_remote_code=False,
        use_safetensors=True,
        output_loading_info=True,
    )
    network: PreTrainedModel = loaded[0]
    if missing := loaded[1]["missing_keys"]:  # transformers would fill these in at random.
        raise ValueError(f"it has no weights for {min(missing)}")
    read = {each: read_adapter(each, network, name) for each in adapters if each}
    if merged:
        merge(read[merged], network)
        read[merged] = {}
    if quantised:
        int8.quantise(network)
        network.float()
    network.eval().requires_grad_(False)
    return network, Overlay(network, read)


def _check_fit(folder: Path, name: str, bytes_each: int) -> None:
    parameters = 0
    for path in folder.glob("model*.safetensors"):
        with safe_open(path, "pt") as shard:
            names = shard.keys()
            parameters += sum(math.prod(shard.get_slice(key).get_shape()) for key in names)
    if (needed := parameters * bytes_each) > (free := free_memory()):
        raise StudioError(
            f"{name} needs {needed / 2**30:.1f} GB of memory and {free / 2**30:.1f} GB is free. "
            "Close other programs, choose a smaller model, or use an endpoint."
        )
