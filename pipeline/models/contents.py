"""The files that make up a model."""

import json
from pathlib import Path

WEIGHTS = ("model.safetensors", "model-*.safetensors", "model.safetensors-*.safetensors")
CONFIG = "config.json"
INDEX = "model.safetensors.index.json"
VOCABULARIES = ("tokenizer.json", "tokenizer.model", "vocab.json", "tekken.json")
SETTINGS = (
    "generation_config.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "added_tokens.json",
    "merges.txt",
    "chat_template.jinja",
)


def lacking(folder: Path, with_weights: bool) -> str | None:
    """The first thing a model needs that `folder` does not hold."""
    if not (folder / CONFIG).is_file():
        return CONFIG
    if not any((folder / name).is_file() for name in VOCABULARIES):
        return "tokenizer.json"
    if not with_weights:
        return None
    shards = ["model.safetensors"]
    if (index := folder / INDEX).is_file():
        try:
            shards = sorted(json.loads(index.read_bytes())["weight_map"].values())
        except (ValueError, LookupError, TypeError):
            return f"readable {INDEX}"
    return next((shard for shard in shards if not (folder / shard).is_file()), None)
