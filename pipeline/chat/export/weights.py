"""The files that transformers and PEFT load."""

import json
import re
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from transformers import AutoTokenizer, GenerationConfig

from pipeline.chat.export.chat_template import Wording, jinja
from pipeline.chat.setting import CHAT_SAMPLING
from pipeline.errors import StudioError
from pipeline.files import read_text, write_text
from pipeline.models.local import loading
from pipeline.training.runs import Checkpoint

BUNDLED_BASE = "./base"
"""What an adapter calls a base that has no name on the Hub, and so travels with it."""

_NETWORK = ("config.json", "model*.safetensors", "model.safetensors.index.json")
_IN_HUB_CACHE = re.compile(r".*/models--([^/]+)--([^/]+)/snapshots/[^/]+")


def hub_name(base: str) -> str | None:
    """What the base is called on any machine; None if it is only a folder on this one."""
    if cached := _IN_HUB_CACHE.fullmatch(base):
        return f"{cached[1]}/{cached[2]}"
    return None if Path(base).is_absolute() else base


def read_tokenizer(folder: Path) -> Any:
    return AutoTokenizer.from_pretrained(folder, trust_remote_code=False)


def write_model(folder: Path, checkpoint: Checkpoint, source: Path) -> None:
    """`source` has the weights that the checkpoint is, or that it adapts."""
    if checkpoint.is_adapter:
        # Saved as the studio holds it: rounding to the base's 16 bits would change some replies.
        network, *_ = loading.load(
            source, checkpoint.base, adapters=[checkpoint.folder], exact=True
        )
        network.save_pretrained(folder)
    else:
        _copy(_NETWORK, source, folder)
    _write_config(folder)


def write_adapter(folder: Path, checkpoint: Checkpoint, source: Path) -> None:
    for file in ("adapter_config.json", "adapter_model.safetensors"):
        if not (checkpoint.folder / file).is_file():
            raise StudioError(f"{checkpoint.folder} has no {file}. Choose another checkpoint.")
        shutil.copyfile(checkpoint.folder / file, folder / file)
    name = hub_name(checkpoint.base)
    amend(folder / "adapter_config.json", base_model_name_or_path=name or BUNDLED_BASE)
    if not name:
        _copy((*_NETWORK, "generation_config.json"), source, folder / BUNDLED_BASE)
        _write_config(folder / BUNDLED_BASE)
        _save_tokenizer(read_tokenizer(source), folder / BUNDLED_BASE)


def write_chat_settings(folder: Path, tokenizer: Any, wording: Wording, source: Path) -> None:
    """The template, the stop token and the studio's sampling, where each program looks for them."""
    ends = [wording.template.end_of_turn_id(tokenizer), tokenizer.eos_token_id]
    if (settings := source / "generation_config.json").is_file():
        own = json.loads(read_text(settings)).get("eos_token_id")
        ends += own if isinstance(own, list) else [own]
    GenerationConfig(
        eos_token_id=[token for token in dict.fromkeys(ends) if token is not None],
        pad_token_id=ends[0],
        do_sample=True,
        max_new_tokens=CHAT_SAMPLING.max_tokens,
        temperature=CHAT_SAMPLING.temperature,
        top_p=CHAT_SAMPLING.top_p,
        repetition_penalty=CHAT_SAMPLING.repetition_penalty,
    ).save_pretrained(folder)
    wording.template.save(folder)
    tokenizer.chat_template = jinja(wording)
    tokenizer.eos_token = wording.stop
    _save_tokenizer(tokenizer, folder)


def amend(file: Path, **changes: object) -> None:
    """Change a JSON file's fields. None removes one."""
    fields = json.loads(read_text(file)) | changes
    kept = {key: value for key, value in fields.items() if value is not None or key not in changes}
    write_text(file, json.dumps(kept, indent=2, ensure_ascii=False))


def _write_config(folder: Path) -> None:
    config = folder / "config.json"
    rope = json.loads(read_text(config)).get("rope_parameters") or {}
    # Ollama and transformers 4 know only the older names, and quietly take a wrong default.
    if theta := rope.pop("rope_theta", None):
        amend(config, rope_theta=theta)
        if rope.get("rope_type", "default") != "default":
            amend(config, rope_scaling=rope)
    amend(config, _name_or_path=None)


def _save_tokenizer(tokenizer: Any, folder: Path) -> None:
    tokenizer.save_pretrained(folder)
    settings = folder / "tokenizer_config.json"
    # Some tokenizers note the files on this machine that they were read from.
    paths = [key for key in json.loads(read_text(settings)) if key.endswith(("_file", "_path"))]
    amend(settings, **dict.fromkeys(paths))


def _copy(patterns: Iterable[str], source: Path, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for pattern in patterns:
        for file in source.glob(pattern):
            shutil.copyfile(file, folder / file.name)
