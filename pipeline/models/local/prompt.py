"""Conversations as token ids, in the model's own chat template."""

import re
from collections.abc import Sequence

from jinja2 import TemplateError
from transformers import PreTrainedTokenizerBase

from pipeline.errors import StudioError
from pipeline.models.interface import Message

# A Unicode noncharacter. Text is tokenised in pieces between seams, so no token can span one.
_SEAM = "\ufdd0"

PLAIN_TURN = "\nUser:"
"""Where the next turn starts, for a model that has no chat template."""


class ChatFormat:
    def __init__(self, tokenizer: PreTrainedTokenizerBase) -> None:
        self._tokenizer = tokenizer
        reserved = [
            re.escape(token.content)
            for token in tokenizer.added_tokens_decoder.values()
            if token.special or token.content.startswith(("<", "["))
        ]
        self._reserved_start = re.compile(f"(?=(?:{'|'.join(reserved) or '(?!)'})).", re.DOTALL)

    def ids(self, messages: Sequence[Message], prefill: str) -> list[int]:
        turns = [Message(message.role, self._disarm(message.content)) for message in messages]
        if self._tokenizer.chat_template:
            text = self._templated(turns)
        else:
            lines = "".join(f"{turn.role.title()}: {turn.content}\n" for turn in turns)
            text = f"{self._tokenizer.bos_token or ''}{lines}Assistant:{' ' if prefill else ''}"
        pieces = (text + self._disarm(prefill)).split(_SEAM)
        encode = self._tokenizer.encode
        return [token for piece in pieces for token in encode(piece, add_special_tokens=False)]

    def _disarm(self, text: str) -> str:
        """Puts a seam after the first character of every reserved token."""
        return self._reserved_start.sub(rf"\g<0>{_SEAM}", text)

    def _templated(self, turns: list[Message]) -> str:
        try:
            return str(
                self._tokenizer.apply_chat_template(
                    [{"role": turn.role, "content": turn.content} for turn in turns],
                    add_generation_prompt=True,
                    tokenize=False,
                    enable_thinking=False,
                )
            )
        except TemplateError as error:
            if [turn.role for turn in turns[:2]] != ["system", "user"]:
                raise StudioError(
                    f"The model's chat template refused the conversation: {error}. "
                    "Change the conversation, or choose another model."
                ) from None
        # Some templates know no system role.
        system, user, *rest = turns
        return self._templated([Message("user", f"{system.content}\n\n{user.content}"), *rest])
