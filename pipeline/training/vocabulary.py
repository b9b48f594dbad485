"""A model's tokenizer without transformers, which is too slow a load for the launch form."""

import json
from functools import cache, cached_property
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
        self._opening, self._word = cache(self._ids), cache(self._ids_after_a_space)

    def encode(
        self, text: str, add_special_tokens: bool = True, split_special_tokens: bool = False
    ) -> list[int]:
        """Each distinct word is encoded once, which is several times as fast as whole texts.

        A token that spans words, such as a run of spaces, counts as several. So this is for counts:
        a model is given what its own tokenizer makes.
        """
        if add_special_tokens or split_special_tokens:
            tokenizer = self._spelling_out if split_special_tokens else self._tokenizer
            return list(tokenizer.encode(text, add_special_tokens=add_special_tokens).ids)
        opening, *words = text.split(" ")
        ids = list(self._opening(opening))
        for word in words:
            ids += self._word(word)
        return ids

    def decode(self, ids: list[int]) -> str:
        return str(self._tokenizer.decode(ids, skip_special_tokens=False))

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _ids_after_a_space(self, word: str) -> list[int]:
        """Behind another word, as some tokenizers put a space of their own before a text."""
        return self._ids(f"A {word}")[len(self._opening("A")) :]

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
