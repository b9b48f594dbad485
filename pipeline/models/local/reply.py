"""A reply as it grows: its text, what may be streamed of it, and where it ends."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np

from pipeline.models.interface import Completion, Finish
from pipeline.models.local.sampling import Logits, Sampler

# Some tokenizers drop a leading space unless they are shown the tokens before it.
_CONTEXT_TOKENS = 4


@dataclass(frozen=True)
class Ending:
    min_tokens: int
    max_tokens: int
    tokens: Collection[int]
    strings: Sequence[str]


class Reply:
    def __init__(
        self,
        prompt: Sequence[int],
        sampler: Sampler,
        ending: Ending,
        decode: Callable[[list[int]], str],
        on_text: Callable[[str], None] | None,
    ) -> None:
        self._prompt_tokens = len(prompt)
        self._sampler = sampler
        self._ending = ending
        self._decode = decode
        self._on_text = on_text
        self._context = list(prompt[-_CONTEXT_TOKENS:])
        self._context_length = len(decode(self._context))
        self._tokens: list[int] = []
        self._text = ""
        self._streamed = 0
        self._stopped = False

    @property
    def completion(self) -> Completion:
        finish = Finish.STOP if self._stopped else Finish.LENGTH
        return Completion(self._text, finish, self._prompt_tokens, len(self._tokens))

    def advance(self, logits: Logits) -> int | None:
        """Adds a token. Returns it, or None if that ended the reply."""
        self._sampler.penalise(logits, self._tokens)
        while True:
            token = self._sampler.draw(logits)
            self._text, self._stopped = self._text_with(token)
            if not self._stopped or len(self._tokens) >= self._ending.min_tokens:
                break
            logits[token] = -np.inf
        self._tokens.append(token)
        ended = self._stopped or len(self._tokens) >= self._ending.max_tokens
        if self._on_text:
            settled = len(self._text) - (0 if ended else self._possible_stop_length())
            if settled > self._streamed:
                self._on_text(self._text[self._streamed : settled])
                self._streamed = settled
        return None if ended else token

    def _text_with(self, token: int) -> tuple[str, bool]:
        """The text if `token` came next, and whether it would stop there."""
        is_end = token in self._ending.tokens
        tokens = self._context + self._tokens + ([] if is_end else [token])
        # A character whose bytes have not all arrived decodes to U+FFFD.
        text = self._decode(tokens)[self._context_length :].rstrip("\ufffd")
        stops = [text.index(stop) for stop in self._ending.strings if stop in text]
        return text[: min(stops, default=None)], is_end or bool(stops)

    def _possible_stop_length(self) -> int:
        """How much of the text's end may yet turn out to be the start of a stop string."""
        return max(
            (
                length
                for stop in self._ending.strings
                for length in range(1, len(stop))
                if self._text.endswith(stop[:length])
            ),
            default=0,
        )
