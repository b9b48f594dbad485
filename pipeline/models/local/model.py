"""A language model in this process, which any number of coroutines may call at once."""

import asyncio
import gc
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

import torch
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from pipeline.errors import StudioError
from pipeline.models.download import fetch
from pipeline.models.interface import Completion, Message, Progress, Rejected, Request, Sampling
from pipeline.models.local import loading
from pipeline.models.local.adapters import Overlay
from pipeline.models.local.batching import Batcher, Call
from pipeline.models.local.decoder import decoder_for, page_bytes
from pipeline.models.local.prefixes import PAGE_TOKENS, shared_length
from pipeline.models.local.prompt import PLAIN_TURN, ChatFormat
from pipeline.models.local.reply import Ending, Reply
from pipeline.models.local.sampling import Logits, Sampler, softmax

_ROWS = 16
_PAGES_PER_ROW = 16
_MAX_PAGES = 512
_UNSTATED_CONTEXT = 2048


class LocalModel:
    def __init__(
        self,
        network: PreTrainedModel,
        tokenizer: PreTrainedTokenizerBase,
        overlay: Overlay | None = None,
    ) -> None:
        self.tokenizer = tokenizer
        self.has_chat_template = bool(tokenizer.chat_template)
        self._format = ChatFormat(tokenizer)
        self._end_ids = _end_ids(network, tokenizer)

        affordable = loading.free_memory() // 3 // page_bytes(network)
        pages = min(max(affordable, _PAGES_PER_ROW), _MAX_PAGES)
        config = network.config.get_text_config()
        positions: int = getattr(config, "max_position_embeddings", _UNSTATED_CONTEXT)
        self.context_length = min(positions, pages * PAGE_TOKENS)
        self.capacity = min(pages // _PAGES_PER_ROW, _ROWS)
        self._batcher: Batcher | None = Batcher(
            decoder_for(network, overlay or Overlay(network, {}), pages),
            rows=self.capacity,
            pages=pages,
        )

    @classmethod
    def load(
        cls,
        name_or_folder: str | Path,
        progress: Progress,
        *,
        adapters: Collection[Path | None] = (),
        exact: bool = False,
    ) -> "LocalModel":
        """Downloads the model if need be. `exact` forgoes quantisation.

        `adapters` are those that `generate` will be given, with None for the bare base.
        """
        folder = fetch(name_or_folder, progress)
        name = Path(name_or_folder).name
        progress(0, 0, f"Loading {name}")
        return cls(*loading.load(folder, name, adapters=adapters, exact=exact))

    def close(self) -> None:
        """Frees the model's memory. Calls still under way fail."""
        if self._batcher:
            self._batcher.close()
            self._batcher = None
            gc.collect()
            torch.cuda.empty_cache()

    def chat_ids(self, messages: Sequence[Message], prefill: str = "") -> list[int]:
        """The conversation with the assistant's turn opened and `prefill` begun.

        A reserved token in a message or in `prefill` stays text.
        """
        return self._format.ids(messages, prefill)

    async def generate(
        self,
        prompt_ids: Sequence[int],
        sampling: Sampling,
        *,
        adapter: Path | None = None,
        stop_ids: Collection[int] = (),
        stop: Sequence[str] = (),
        min_tokens: int = 0,
        quotable: Collection[int] = (),
        on_text: Callable[[str], None] | None = None,
    ) -> Completion:
        """Continues the prompt up to an end token, one of `stop_ids`, or a `stop` string.

        What ended it is left out of the text, and is not let happen in the first `min_tokens`.
        `quotable` tokens are not penalised for being in the prompt.
        `on_text` is given the text piece by piece, on the caller's event loop.
        """
        max_tokens = min(sampling.max_tokens, self._room_after(prompt_ids))
        ending = Ending(min_tokens, max_tokens, {*self._end_ids, *stop_ids}, [*filter(None, stop)])
        loop = asyncio.get_running_loop()

        def deliver(text: str) -> None:
            if on_text and not call.ended.cancelled():
                on_text(text)

        def relay(text: str) -> None:
            loop.call_soon_threadsafe(deliver, text)

        sampler = Sampler(sampling, prompt_ids, {*ending.tokens, *quotable})
        reply = Reply(prompt_ids, sampler, ending, self._decode, relay if on_text else None)
        call = Call(list(prompt_ids), max_tokens, reply.advance, adapter)
        if max_tokens > 0:
            await self._run(call)
        return reply.completion

    async def complete(
        self, request: Request, *, prefill: str = "", stop: Sequence[str] = (), min_tokens: int = 0
    ) -> Completion:
        """The assistant's reply. Its text is what follows `prefill`."""
        if not self.has_chat_template:
            stop = [*stop, PLAIN_TURN]
        prompt = self.chat_ids(request.messages, prefill)
        return await self.generate(prompt, request.sampling, stop=stop, min_tokens=min_tokens)

    async def weigh(
        self, messages: Sequence[Message], prefill: str, options: Sequence[str]
    ) -> list[float]:
        """How likely each option is to come next after `prefill`, given that one of them does."""
        # Tokenised in place, since an option may merge with a space before it.
        texts = [self.chat_ids(messages, prefill + option) for option in options]
        fork = min(min(shared_length(texts[0], text), len(text) - 1) for text in texts)
        tokens = [text[fork] for text in texts]
        if len(set(tokens)) < len(options):
            raise ValueError(f"The options {options} do not each start with a token of their own.")
        prompt = texts[0][:fork]
        self._room_after(prompt)
        chances: list[float] = []

        def read(logits: Logits) -> None:
            chances.extend(softmax(logits[tokens]).tolist())

        await self._run(Call(prompt, 0, read))
        return chances

    def _decode(self, ids: list[int]) -> str:
        return str(
            self.tokenizer.decode(ids, skip_special_tokens=True, clean_up_tokenization_spaces=False)
        )

    def _room_after(self, prompt: Sequence[int]) -> int:
        if not prompt:
            raise StudioError("The prompt is empty. Give the model some text to go on from.")
        if len(prompt) >= self.context_length:
            raise Rejected(
                f"The prompt has {len(prompt):,} tokens, but the model reads at most "
                f"{self.context_length:,}. Shorten it, or choose a model with a longer context."
            )
        return self.context_length - len(prompt)

    async def _run(self, call: Call) -> None:
        if not self._batcher:
            raise StudioError("The model has been closed. Load it again.")
        self._batcher.submit(call)
        await asyncio.wrap_future(call.ended)


def _end_ids(network: PreTrainedModel, tokenizer: PreTrainedTokenizerBase) -> set[int]:
    configured = network.generation_config.eos_token_id
    ids = configured if isinstance(configured, list) else [configured]
    return {token for token in [*ids, tokenizer.eos_token_id] if token is not None}
