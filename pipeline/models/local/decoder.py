"""One step of the network: new tokens for several texts in, next-token scores out."""

import copy
import math
from collections.abc import Sequence
from typing import Protocol

import torch
from torch import Tensor
from transformers import PreTrainedModel

from pipeline.models.local import attention, lean
from pipeline.models.local.adapters import Overlay
from pipeline.models.local.prefixes import PAGE_TOKENS, Trace, pages_for

Feed = tuple[Trace, list[int]]
"""A trace, and the tokens to read on from its end."""

PAGED_ARCHITECTURES = frozenset(
    {"llama", "mistral", "qwen2", "qwen3", "gemma3_text", "granite", "olmo2", "smollm3", "gpt2"}
)
"""In these, tokens meet only in plain causal attention, perhaps through a sliding window."""


class Decoder(Protocol):
    is_paged: bool

    def inherit(self, trace: Trace, source: Trace) -> None:
        """Readies a new trace, whose tokens are a prefix of those of `source`."""

    def step(self, feeds: Sequence[Feed]) -> Tensor:
        """Extends each trace by its tokens. Returns a row of logits for each."""


def decoder_for(network: PreTrainedModel, overlay: Overlay, pages: int) -> Decoder:
    if network.config.model_type in PAGED_ARCHITECTURES:
        return PagedDecoder(network, overlay, pages)
    return SerialDecoder(network, overlay)


def page_bytes(network: PreTrainedModel) -> int:
    return PAGE_TOKENS * math.prod(_token_shape(network)) * (4 + network.dtype.itemsize)


def _token_shape(network: PreTrainedModel) -> tuple[int, int, int]:
    """Layers, key/value heads, and the width of a head."""
    config = network.config.get_text_config()
    heads = getattr(config, "num_attention_heads", 1)
    return (
        config.num_hidden_layers,
        getattr(config, "num_key_value_heads", None) or heads,
        getattr(config, "head_dim", None) or config.hidden_size // heads,
    )


class PagedDecoder:
    """Lays every text's new tokens end to end and runs them as one sequence, with no padding.

    Only attention needs to know where one text ends, so only attention is replaced.
    """

    is_paged = True

    def __init__(self, network: PreTrainedModel, overlay: Overlay, pages: int) -> None:
        network.set_attn_implementation(attention.NAME)
        self._network = network
        self._overlay = overlay
        self._pass = lean.LeanPass(network, overlay) if lean.suits(network) else self._whole_pass
        self._device = device = network.device
        layers, heads, width = _token_shape(network)
        self._memory = attention.Memory(
            # Scores come out in the keys' precision, and 16 bits are too few for them.
            torch.empty(layers, pages, heads, width, PAGE_TOKENS, device=device),
            torch.empty(
                layers, pages, heads, PAGE_TOKENS, width, dtype=network.dtype, device=device
            ),
        )

    def inherit(self, trace: Trace, source: Trace) -> None:
        whole, rest = divmod(len(trace.ids), PAGE_TOKENS)
        if rest:
            for store in (self._memory.keys, self._memory.values):
                store[:, trace.pages[whole]] = store[:, source.pages[whole]]

    def step(self, feeds: Sequence[Feed]) -> Tensor:
        spans = []
        for trace, tokens in feeds:
            positions = range(len(trace.ids), len(trace.ids) + len(tokens))
            spans.append(attention.Span(positions, trace.pages[: pages_for(positions.stop)]))
            # Attention reads whole pages, and a mask cannot hide a NaN left in an unwritten slot.
            for page in spans[-1].pages[pages_for(positions.start) :]:
                self._memory.keys[:, page] = self._memory.values[:, page] = 0
            trace.ids += tokens
        step = attention.Step(self._memory, spans, self._network.config.num_attention_heads)
        ids = [token for _, tokens in feeds for token in tokens]
        self._overlay.select([(trace.adapter, len(tokens)) for trace, tokens in feeds])
        return self._pass(torch.tensor([ids], device=self._device), step)

    def _whole_pass(self, ids: Tensor, step: attention.Step) -> Tensor:
        logits: Tensor = self._network(
            input_ids=ids,
            position_ids=step.positions[None],
            use_cache=False,
            logits_to_keep=step.lasts,
            step=step,
        ).logits
        return logits[0]


class SerialDecoder:
    """Runs any other architecture a text at a time, on the cache that the model makes itself."""

    is_paged = False

    def __init__(self, network: PreTrainedModel, overlay: Overlay) -> None:
        self._network = network
        self._overlay = overlay

    def inherit(self, trace: Trace, source: Trace) -> None:
        trace.native_cache = copy.deepcopy(source.native_cache)

    def step(self, feeds: Sequence[Feed]) -> Tensor:
        rows = []
        for trace, tokens in feeds:
            ids = torch.tensor([tokens], device=self._network.device)
            self._overlay.select([(trace.adapter, len(tokens))])
            # Given several tokens, a recurrent model starts afresh and forgets its cached state.
            caches = trace.native_cache.values()
            one_by_one = any(any(getattr(cache, "is_linear", ())) for cache in caches)
            for piece in ids.split(1 if one_by_one else len(tokens), dim=1):
                output = self._network(input_ids=piece, use_cache=True, **trace.native_cache)
                # The cache's name depends on the architecture and on the version of transformers.
                names = ("cache", "past_key_values", "cache_params")
                trace.native_cache = {name: each for name, each in output.items() if name in names}
            trace.ids += tokens
            rows.append(output.logits[0, -1])
        return torch.stack(rows)
