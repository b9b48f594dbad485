"""A model's tokenizer without transformers, which is too slow a load for the launch form."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from pipeline.files import read_text


class Vocabulary:
    """What `template.Tokenizer` asks for, from `tokenizer.json` and the settings beside it."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        settings: dict[str, Any] = {}
        for name in ("config.json", "tokenizer_config.json"):
            if (folder / name).exists():
                settings |= json.loads(read_text(folder / name))
        template = folder / "chat_template.jinja"
        self.chat_template = (
            read_text(template) if template.exists() else settings.get("chat_template")
        )
        self.added_tokens_decoder = self._tokenizer.get_added_tokens_decoder()
        self.bos_token = self._token(settings.get("bos_token"), settings.get("bos_token_id"))
        self.eos_token = self._token(settings.get("eos_token"), settings.get("eos_token_id"))

    def encode(
        self, text: str, add_special_tokens: bool = True, split_special_tokens: bool = False
    ) -> list[int]:
        """Any number of threads may call it at once, and it lets them run side by side."""
        tokenizer = self._spelling_out if split_special_tokens else self._tokenizer
        [encoding] = tokenizer.encode_batch_fast([text], add_special_tokens=add_special_tokens)
        return list(encoding.ids)

    def decode(self, ids: list[int]) -> str:
        return str(self._tokenizer.decode(ids, skip_special_tokens=False))

    @cached_property
    def _spelling_out(self) -> Tokenizer:
        """One that reads a reserved token as ordinary text."""
        tokenizer = Tokenizer.from_str(self._tokenizer.to_str())
        tokenizer.encode_special_tokens = True
        return tokenizer

    def _token(self, named: str | dict[str, str] | None, number: object) -> str | None:
        if named:
            return named if isinstance(named, str) else named["content"]
        return self._tokenizer.id_to_token(number) if isinstance(number, int) else None
