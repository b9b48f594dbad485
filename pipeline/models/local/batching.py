"""The thread that runs the network, on as many calls at once as are waiting."""

import atexit
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import torch

from pipeline.errors import StudioError
from pipeline.models.local.decoder import Decoder
from pipeline.models.local.prefixes import PrefixCache, Trace, shared_length
from pipeline.models.local.sampling import Logits
from pipeline.models.local.threads import ThreadGovernor

# Long prompts are read in pieces, so replies under way keep flowing and a cancel is soon seen.
_STEP_TOKENS = 384
# A call waits for another to read their common prefix if that saves this many tokens.
_WORTH_WAITING = 32


@dataclass(eq=False)
class Call:
    ids: list[int]
    """The prompt, then each token as it is chosen."""
    max_tokens: int
    advance: Callable[[Logits], int | None]
    """Given the scores of what comes next, returns the token to go on with, or None to end."""
    adapter: Path | None = None
    ended: Future[None] = field(default_factory=Future)
    """Cancel this to withdraw the call."""

    def end(self, error: Exception | None = None) -> None:
        with suppress(InvalidStateError):  # It may be cancelled at any moment.
            if error:
                self.ended.set_exception(error)
            else:
                self.ended.set_result(None)


class Batcher:
    def __init__(self, decoder: Decoder, *, rows: int, pages: int) -> None:
        self._decoder = decoder
        self._rows = rows
        self._cache = PrefixCache(pages, is_paged=decoder.is_paged)
        self._arrivals: queue.SimpleQueue[Call | None] = queue.SimpleQueue()
        self._waiting: list[Call] = []
        self._running: dict[Call, Trace] = {}
        self._governor = ThreadGovernor()
        self._thread = threading.Thread(target=self._run, name="local model", daemon=True)
        self._thread.start()
        # Python aborts if it exits while a thread is inside torch.
        atexit.register(self.close)

    def submit(self, call: Call) -> None:
        self._arrivals.put(call)

    def close(self) -> None:
        self._arrivals.put(None)
        self._thread.join()
        self._governor.restore()
        atexit.unregister(self.close)

    @torch.inference_mode()
    def _run(self) -> None:
        while self._receive():
            try:
                self._admit()
                self._step()
            except torch.OutOfMemoryError:
                self._fail_all(
                    StudioError("The model ran out of memory. Free some, or choose a smaller one.")
                )
            except Exception as error:
                self._fail_all(error)
        self._fail_all(StudioError("The model was closed before it had answered."))

    def _receive(self) -> bool:
        """Takes in new calls, sleeping while there is no work. False once closed."""
        while not (self._waiting or self._running) or not self._arrivals.empty():
            if (call := self._arrivals.get()) is None:
                return False
            self._waiting.append(call)
        self._waiting = [call for call in self._waiting if not call.ended.cancelled()]
        for call in [call for call in self._running if call.ended.cancelled()]:
            self._release(call)
        return True

    def _admit(self) -> None:
        for call in self._waiting[: self._rows - len(self._running)]:
            # The last token is always read again: its scores are not kept.
            source, length = self._cache.longest(call.ids[:-1], call.adapter)
            if self._is_being_read(call, length + _WORTH_WAITING):
                continue
            trace = self._cache.lend(source, length, len(call.ids) + call.max_tokens)
            if trace is None:
                return
            self._decoder.inherit(trace, source)
            self._running[call] = trace
            self._waiting.remove(call)

    def _is_being_read(self, waiting: Call, length: int) -> bool:
        return self._decoder.is_paged and any(
            shared_length(call.ids, waiting.ids[:-1]) >= length
            for call, trace in self._running.items()
            if len(trace.ids) < length and call.adapter == waiting.adapter
        )

    def _step(self) -> None:
        if not self._running:
            return
        feeds = []
        spare = _STEP_TOKENS
        for call, trace in self._running.items():
            tokens = call.ids[len(trace.ids) :][: max(spare, 1)]
            spare -= len(tokens)
            feeds.append((trace, tokens))
        with self._governor.step(len(feeds), sum(len(tokens) for _, tokens in feeds)):
            scores = self._decoder.step(feeds).float().cpu().numpy()
        for (call, trace), logits in zip(list(self._running.items()), scores, strict=True):
            if len(trace.ids) == len(call.ids):
                self._advance(call, logits)

    def _advance(self, call: Call, logits: Logits) -> None:
        try:
            if (token := call.advance(logits)) is not None:
                call.ids.append(token)
                return
            call.end()
        except Exception as error:
            call.end(error)
        self._release(call)

    def _release(self, call: Call) -> None:
        self._cache.take_back(self._running.pop(call))

    def _fail_all(self, error: Exception) -> None:
        for call in [*self._running, *self._waiting]:
            call.end(error)
        self._running.clear()
        self._waiting.clear()
        self._cache.clear()
