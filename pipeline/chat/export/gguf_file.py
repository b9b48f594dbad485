"""A Llama-shaped model as GGUF, for the tokenizers that Ollama's own conversion gets wrong.

Ollama recognises a few ways of splitting text into words, and GPT-2's, which SmolLM2 uses, is not
among them. It falls back on one that cuts " (" and "'s" in two, so that every speaker's label
reaches the model in tokens that it never met in training. A GGUF file names the splitter outright.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import torch
from safetensors import safe_open

from pipeline.chat.export.chat_template import Wording
from pipeline.files import read_text

FILE_NAME = "model.gguf"

# llama.cpp's name for each series of steps in a tokenizer.json.
_SPLITTERS = {("ByteLevel",): "gpt-2", ("Digits", "ByteLevel"): "smollm"}


def splitter_unknown_to_ollama(folder: Path) -> str | None:
    """Its name in llama.cpp, if the model is also one that `write` can write."""
    config = json.loads(read_text(folder / "config.json"))
    is_plain_llama = config["model_type"] == "llama" and not config.get("rope_scaling")
    if not (is_plain_llama and (folder / "tokenizer.json").is_file()):
        return None
    splitter = json.loads(read_text(folder / "tokenizer.json"))["pre_tokenizer"] or {}
    steps = splitter.get("pretokenizers", [splitter])
    return _SPLITTERS.get(tuple(step.get("type") for step in steps))


def write(folder: Path, splitter: str, wording: Wording) -> None:
    """From the safetensors in `folder`, in 16 bits as Ollama's conversion would give."""
    config = json.loads(read_text(folder / "config.json"))
    writer = gguf.GGUFWriter(folder / FILE_NAME, "llama")
    _add_shape(writer, config)
    _add_vocabulary(writer, json.loads(read_text(folder / "tokenizer.json")), config, wording)
    writer.add_tokenizer_pre(splitter)
    for name, tensor in _tensors(folder, config):
        writer.add_tensor(name, (tensor.half() if tensor.dim() > 1 else tensor.float()).numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_key_length(config["head_dim"])
    writer.add_value_length(config["head_dim"])
    writer.add_rope_dimension_count(config["head_dim"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _add_vocabulary(
    writer: gguf.GGUFWriter, tokenizer: dict[str, Any], config: dict[str, Any], wording: Wording
) -> None:
    kinds = gguf.TokenType
    entries = [(f"[unused {n}]", kinds.UNUSED) for n in range(config["vocab_size"])]
    for token, number in tokenizer["model"]["vocab"].items():
        entries[number] = token, kinds.NORMAL
    for added in tokenizer["added_tokens"]:
        kind = kinds.CONTROL if added["special"] else kinds.USER_DEFINED
        entries[added["id"]] = added["content"], kind
    tokens = [token for token, _ in entries]
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(tokens)
    writer.add_token_types([kind for _, kind in entries])
    writer.add_token_merges([" ".join(pair) for pair in tokenizer["model"]["merges"]])
    writer.add_eos_token_id(tokens.index(wording.stop))
    writer.add_bos_token_id(tokens.index(wording.start or wording.stop))
    writer.add_add_bos_token(bool(wording.start))


def _tensors(folder: Path, config: dict[str, Any]) -> Iterator[tuple[str, torch.Tensor]]:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for path in sorted(folder.glob("model*.safetensors")):
        with safe_open(path, "pt") as shard:
            for key in shard.keys():  # noqa: SIM118 (not a dict)
                tensor = shard.get_tensor(key)
                if ".q_proj." in key or ".k_proj." in key:
                    # transformers rotates a head's two halves, and llama.cpp neighbouring pairs.
                    halves = tensor.unflatten(0, (-1, 2, config["head_dim"] // 2))
                    tensor = halves.transpose(1, 2).flatten(0, 2)
                yield str(names.get_name(key, (".weight", ".bias"))), tensor
