"""Attention for many texts laid end to end, each seeing only its own pages of keys and values."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention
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
        _, _, heads, width, _ = memory.keys.shape
        pages = tensor([s.pages[at // PAGE_TOKENS] for s in spans for at in s.positions])
        slots = (self.positions % PAGE_TOKENS)[:, None, None]
        # Where each new number goes in its layer's keys and values, counted as if they were flat.
        starts = (pages[:, None] * heads + tensor(range(heads)))[..., None] * width * PAGE_TOKENS
        self._key_places = starts + tensor(range(width)) * PAGE_TOKENS + slots
        self._value_places = starts + slots * width + tensor(range(width))

        # Short texts are padded with a page of their own, which the mask then hides.
        most = max(pages_for(span.positions.stop) for span in spans)
        table = tensor([(span.pages + span.pages[:1] * most)[:most] for span in spans])
        head_of_query = tensor(range(query_heads)) // (query_heads // heads)
        blocks = (table[:, None] * heads + head_of_query[:, None]).int()[..., None]
        self._key_bags = _Bags(blocks * width + tensor(range(width)).int())
        self._value_bags = _Bags(
            (blocks * PAGE_TOKENS + tensor(range(PAGE_TOKENS)).int()).flatten(2)
        )
        self._longest = most * PAGE_TOKENS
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
        keys.put_(self._key_places, key.float())
        values.put_(self._value_places, value)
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
        texts, heads, _ = query.shape
        scores = self._key_bags.sums(keys, query.float().unsqueeze(2)).view(texts, heads, -1)
        weights = scores.add_(self._mask(None, window)).softmax(-1)
        return self._value_bags.sums(values, weights.to(values.dtype)).view(texts, heads, -1)

    def _mask(self, positions: range | None, window: int | None) -> Tensor:
        """What to add to the scores of `positions` in one text, or of every text's last."""
        if (positions, window) not in self._masks:
            if positions is None:
                asking, length = self.positions[self.lasts, None], self._longest
            else:
                asking, length = self._tensor(positions), positions.stop
            distance = asking[..., None] - torch.arange(length, device=asking.device)
            hidden = (distance < 0) | (distance >= (window or length))
            self._masks[positions, window] = torch.where(hidden, -torch.inf, 0.0)
        return self._masks[positions, window]

    def _tensor(self, numbers: Sequence[Any]) -> Tensor:
        return torch.tensor(numbers, device=self._memory.keys.device)


class _Bags:
    """Lists of a table's rows: the last dimension of `rows` runs along each list."""

    def __init__(self, rows: Tensor) -> None:
        self._shape, self._rows = rows.shape, rows.flatten()
        self._starts = torch.arange(
            0, rows.numel(), rows.shape[-1], dtype=rows.dtype, device=rows.device
        )

    def sums(self, table: Tensor, weights: Tensor) -> Tensor:
        """For each list, the sum of its rows, each times its weight."""
        return torch.embedding_bag(
            table.flatten(0, -2),
            self._rows,
            self._starts,
            per_sample_weights=weights.expand(self._shape).flatten(),
        )[0]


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
