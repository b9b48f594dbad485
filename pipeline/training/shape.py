"""A model's dimensions, read from its `config.json` without loading it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

# Each of these is tested against the plain forward pass. Others may scale their logits or carry
# state along the sequence, so they train a scene at a time through their own forward pass.
PACKABLE = ("llama", "mistral", "qwen2", "qwen3", "gpt2")


@dataclass(frozen=True)
class Shape:
    family: str
    layers: int
    hidden: int
    feed_forward: int
    query_width: int
    key_width: int
    vocabulary: int
    context: int | None
    window: int | None
    experts: int
    is_tied: bool
    is_gated: bool

    @classmethod
    def of(cls, config: Mapping[str, Any]) -> "Shape":
        text = config.get("text_config") or config

        def first(*names: str) -> int:
            return next((text[name] for name in names if isinstance(text.get(name), int)), 0)

        hidden = first("hidden_size", "n_embd", "n_embed", "d_model")
        heads = first("num_attention_heads", "n_head", "n_heads", "num_heads") or 1
        head = first("head_dim") or hidden // heads
        feed_forward = first("moe_intermediate_size", "intermediate_size", "n_inner", "ffn_dim")
        return cls(
            family=config.get("model_type", ""),
            layers=first("num_hidden_layers", "n_layer", "n_layers", "num_layers"),
            hidden=hidden,
            feed_forward=feed_forward or 4 * hidden,
            query_width=heads * head,
            key_width=(first("num_key_value_heads") or heads) * head,
            vocabulary=first("vocab_size"),
            context=first("max_position_embeddings", "n_positions") or None,
            window=text.get("sliding_window") if text.get("use_sliding_window", True) else None,
            experts=first("num_local_experts", "num_experts", "n_routed_experts") or 1,
            is_tied=config.get("tie_word_embeddings", True),
            is_gated="rms_norm_eps" in text,
        )

    @property
    def block_parameters(self) -> int:
        attention = 2 * (self.query_width + self.key_width)
        return self.hidden * (attention + self.experts * (2 + self.is_gated) * self.feed_forward)

    @property
    def parameters(self) -> int:
        embeddings = self.vocabulary * self.hidden * (1 if self.is_tied else 2)
        return self.layers * self.block_parameters + embeddings

    def trained_parameters(self, lora_rank: int) -> int:
        attention = 4 * self.hidden + 2 * (self.query_width + self.key_width)
        feed_forward = (2 + self.is_gated) * (self.hidden + self.feed_forward)
        return lora_rank * self.layers * (attention + feed_forward) or self.parameters

    def token_limit(self, max_tokens: int) -> int:
        return min(max_tokens, self.context or max_tokens)

    def can_pack(self, longest: int) -> bool:
        return self.family in PACKABLE and longest <= (self.window or longest)
