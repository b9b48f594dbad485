"""One step of the network: new tokens for several texts in, next-token scores out."""

import copy
from collections.abc import Sequence
from typing import Any, Protocol

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface, PreTrainedModel

from pipeline.models.local.prefixes import Trace

Feed = tuple[Trace, list[int]]
"""A trace, and the tokens to read on from its end."""

# In these, tokens meet only in plain causal attention, perhaps through a sliding window.
PACKABLE = frozenset(
    {"llama", "mistral", "qwen2", "qwen3", "gemma3_text", "granite", "olmo2", "smollm3", "gpt2"}
)
_ROOM_STEP = 256


class Decoder(Protocol):
    rewinds: bool
    """Whether a trace can be cut back to any of its prefixes."""

    def copy(self, source: Trace, length: int, room: int) -> Trace:
        """A trace of the first `length` tokens of `source`, with space for `room` in all."""

    def step(self, feeds: Sequence[Feed]) -> Tensor:
        """Extends each trace by its tokens. Returns a row of logits for each."""


def decoder_for(network: PreTrainedModel) -> Decoder:
    if network.config.model_type in PACKABLE:
        return PackedDecoder(network)
    return SerialDecoder(network)


def state_shape(network: PreTrainedModel) -> tuple[int, int, int]:
    """Layers, key/value heads, and the width of a head."""
    config = network.config.get_text_config()
    heads = getattr(config, "num_attention_heads", 1)
    return (
        config.num_hidden_layers,
        getattr(config, "num_key_value_heads", None) or heads,
        getattr(config, "head_dim", None) or config.hidden_size // heads,
    )


class PackedDecoder:
    """Lays every text's new tokens end to end and runs them as one sequence, with no padding.

    Only attention needs to know where one text ends, so only attention is replaced.
    A trace's state is one tensor: layer, keys or values, 1, head, position, width.
    """

    rewinds = True

    def __init__(self, network: PreTrainedModel) -> None:
        network.set_attn_implementation("packed")
        self._network = network
        self._device, self._dtype = network.device, network.dtype

    def copy(self, source: Trace, length: int, room: int) -> Trace:
        room += -room % _ROOM_STEP
        layers, heads, width = state_shape(self._network)
        shape = (layers, 2, 1, heads, room, width)
        state = torch.empty(shape, dtype=self._dtype, device=self._device)
        if length:
            state[..., :length, :] = source.state[..., :length, :]
        return Trace(source.ids[:length], state, room)

    def step(self, feeds: Sequence[Feed]) -> Tensor:
        spans = [_Span(trace, len(tokens)) for trace, tokens in feeds]
        ids = [token for _, tokens in feeds for token in tokens]
        positions = [position for span in spans for position in range(span.start, span.end)]
        lasts = torch.tensor([span.size for span in spans], device=self._device).cumsum(0) - 1
        logits: Tensor = self._network(
            input_ids=torch.tensor([ids], device=self._device),
            position_ids=torch.tensor([positions], device=self._device),
            use_cache=False,
            logits_to_keep=lasts,
            spans=spans,
        ).logits
        for trace, tokens in feeds:
            trace.ids += tokens
        return logits[0]


class _Span:
    """One text's part in a step. Views are cut once here, since every layer needs them."""

    def __init__(self, trace: Trace, size: int) -> None:
        self.size = size
        self.start, self.end = len(trace.ids), len(trace.ids) + size
        self._fresh = trace.state[..., self.start : self.end, :].unbind()
        self._keys = trace.state[:, 0, ..., : self.end, :].unbind()
        self._values = trace.state[:, 1, ..., : self.end, :].unbind()
        self._masks: dict[int | None, Tensor | None] = {}

    def attend(
        self, layer: int, query: Tensor, fresh: Tensor, scale: float | None, window: int | None
    ) -> Tensor:
        self._fresh[layer].copy_(fresh)
        keys, values = self._keys[layer], self._values[layer]
        if window not in self._masks:
            self._masks[window] = self._mask(window, query)
        mask = self._masks[window]
        if self.size > 1:
            return scaled_dot_product_attention(
                query, keys, values, mask, scale=scale, enable_gqa=True
            )
        # Heads that share keys pose as positions of one head, so the keys are read only once.
        grouped = query.reshape(1, keys.shape[1], -1, keys.shape[3])
        return scaled_dot_product_attention(grouped, keys, values, mask, scale=scale).reshape_as(
            query
        )

    def _mask(self, window: int | None, like: Tensor) -> Tensor | None:
        reach = window or self.end
        if self.size == 1 and reach >= self.end:
            return None
        positions = torch.arange(self.end, device=like.device)
        distance = positions[self.start :, None] - positions
        hidden = (distance < 0) | (distance >= reach)
        return like.new_zeros(hidden.shape).masked_fill_(hidden, -torch.inf)


def _packed_attention(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: None,
    *,
    spans: list[_Span],
    scaling: float | None = None,
    sliding_window: int | None = None,
    **_: Any,
) -> tuple[Tensor, None]:
    layer: Any = module.layer_idx
    sizes = [span.size for span in spans]
    queries = query.split_with_sizes(sizes, dim=2)
    fresh = torch.stack([key, value]).split_with_sizes(sizes, dim=3)
    outputs = [
        span.attend(layer, asking, new, scaling, sliding_window)
        for span, asking, new in zip(spans, queries, fresh, strict=True)
    ]
    return torch.cat(outputs, dim=2).transpose(1, 2), None


AttentionInterface.register("packed", _packed_attention)


class SerialDecoder:
    """Runs any other architecture a text at a time, on the cache that the model makes itself."""

    rewinds = False

    def __init__(self, network: PreTrainedModel) -> None:
        self._network = network

    def copy(self, source: Trace, length: int, room: int) -> Trace:
        return Trace(source.ids[:length], copy.deepcopy(source.state), room)

    def step(self, feeds: Sequence[Feed]) -> Tensor:
        rows = []
        for trace, tokens in feeds:
            ids = torch.tensor([tokens], device=self._network.device)
            output = self._network(input_ids=ids, use_cache=True, **trace.state or {})
            # The cache's name depends on the architecture and on the version of transformers.
            names = ("cache", "past_key_values", "cache_params")
            trace.state = {name: cache for name, cache in output.items() if name in names}
            trace.ids += tokens
            rows.append(output.logits[0, -1])
        return torch.stack(rows)
