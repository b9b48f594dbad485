"""Attention for many texts laid end to end, each seeing only its own pages of keys and values."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag, scaled_dot_product_attention
from transformers import AttentionInterface

from pipeline.models.local.prefixes import PAGE_TOKENS, pages_for

NAME = "paged_rows"


@dataclass(frozen=True)
class Span:
    """The positions of one text that a step reads, and that text's pages."""

    positions: range
    pages: list[int]


@dataclass(frozen=True)
class Memory:
    keys: Tensor
    """Layer, page, head, dimension, position."""
    values: Tensor
    """Layer, page, head, position, dimension."""


class Step:
    """What every layer needs in one pass over `spans`, worked out once."""

    def __init__(self, memory: Memory, spans: Sequence[Span], query_heads: int) -> None:
        self._memory = memory
        self._masks: dict[tuple[range | None, int | None], Tensor] = {}
        tensor = self._tensor
        ends = list(accumulate(len(span.positions) for span in spans))
        self.lasts = tensor(ends) - 1
        self.positions = tensor([at for span in spans for at in span.positions])
        self._pages = tensor([s.pages[at // PAGE_TOKENS] for s in spans for at in s.positions])
        self._slots = self.positions % PAGE_TOKENS

        # Short texts are padded with a page of their own, which the mask then hides.
        most = max(pages_for(span.positions.stop) for span in spans)
        table = tensor([(span.pages + span.pages[:1] * most)[:most] for span in spans])
        _, _, heads, width, _ = memory.keys.shape
        head_of_query = tensor(range(query_heads)) // (query_heads // heads)
        blocks = (table[:, None] * heads + head_of_query[:, None]).int()[..., None]
        self._key_rows = blocks * width + tensor(range(width)).int()
        self._value_rows = blocks * PAGE_TOKENS + tensor(range(PAGE_TOKENS)).int()
        self._prompts = [
            (slice(end - len(positions), end - 1), positions[:-1], row[: pages_for(positions.stop)])
            for positions, end, row in zip((s.positions for s in spans), ends, table, strict=True)
            if len(positions) > 1
        ]

    def attend(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, window: int | None
    ) -> Tensor:
        """Takes and returns tensors of token, head, dimension. `query` is already scaled."""
        keys, values = self._memory.keys[layer], self._memory.values[layer]
        keys[self._pages, :, :, self._slots] = key.float()
        values[self._pages, :, self._slots] = value
        if not self._prompts:
            return self._attend_lasts(query, keys, values, window)
        output = query.new_empty(query.shape)
        # A prompt's last token goes the same way whether or not the rest was cached,
        # which gives the same rounding, and so the same reply for the same seed.
        output[self.lasts] = self._attend_lasts(query[self.lasts], keys, values, window)
        for tokens, positions, pages in self._prompts:
            own_keys = keys.index_select(0, pages).permute(1, 0, 3, 2).flatten(1, 2).to(query.dtype)
            own_values = values.index_select(0, pages).transpose(0, 1).flatten(1, 2)
            output[tokens] = scaled_dot_product_attention(
                query[None, tokens].transpose(1, 2),
                own_keys[None, :, : positions.stop],
                own_values[None, :, : positions.stop],
                self._mask(positions, window).to(query.dtype),
                scale=1.0,
                enable_gqa=True,
            )[0].transpose(0, 1)
        return output

    def _attend_lasts(
        self, query: Tensor, keys: Tensor, values: Tensor, window: int | None
    ) -> Tensor:
        """Attention for the last token of every text at once.

        Both of its products are weighted sums of rows scattered over pages, which is just what
        `embedding_bag` computes. It reads them in place, with no call or copy per text.
        """
        scores = _weighted_sums(keys, self._key_rows, query.float()[:, :, None]).flatten(2)
        weights = scores.add_(self._mask(None, window)[:, None]).softmax(-1)
        return _weighted_sums(values, self._value_rows.flatten(2), weights.to(values.dtype))

    def _mask(self, positions: range | None, window: int | None) -> Tensor:
        """What to add to the scores of `positions` in one text, or of every text's last."""
        if (positions, window) not in self._masks:
            if positions is None:
                asking, length = self.positions[self.lasts], self._key_rows.shape[2] * PAGE_TOKENS
            else:
                asking, length = self._tensor(positions), positions.stop
            distance = asking[:, None] - torch.arange(length, device=asking.device)
            hidden = (distance < 0) | (distance >= (window or length))
            self._masks[positions, window] = torch.where(hidden, -torch.inf, 0.0)
        return self._masks[positions, window]

    def _tensor(self, numbers: Sequence[Any]) -> Tensor:
        return torch.tensor(numbers, device=self._memory.keys.device)


def _weighted_sums(table: Tensor, rows: Tensor, weights: Tensor) -> Tensor:
    """Sums the rows of `table` that the last dimension of `rows` lists, each times its weight."""
    sums = embedding_bag(
        rows.flatten(0, -2),
        table.flatten(0, -2),
        mode="sum",
        per_sample_weights=weights.expand_as(rows).flatten(0, -2),
    )
    return sums.view(*rows.shape[:-1], -1)


def _attention(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: None,
    *,
    step: Step,
    scaling: float,
    sliding_window: int | None = None,
    **_: Any,
) -> tuple[Tensor, None]:
    layer: Any = module.layer_idx
    query, key, value = (states[0].transpose(0, 1) for states in (query * scaling, key, value))
    return step.attend(layer, query, key, value, sliding_window)[None], None


AttentionInterface.register(NAME, _attention)
