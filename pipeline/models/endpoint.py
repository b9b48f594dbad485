"""A model behind an OpenAI-compatible endpoint."""

import asyncio
import logging
import os
import random
import time
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import openai

from pipeline import keys
from pipeline.errors import StudioError
from pipeline.limits import bound_async_response
from pipeline.models import catalogue, pauses
from pipeline.models.budget import Budget
from pipeline.models.failures import Failure
from pipeline.models.interface import Completion, Finish, Message, Rejected, Request, Sampling
from pipeline.models.responses import check_prompt_was_read, read_completion
from pipeline.models.streaming import OnText, gathered
from pipeline.models.throttle import Throttle
from pipeline.settings import ModelChoice

MAX_FAILURES = 5
"""How often one call may meet a server error or a dead connection."""
FIRST_PAUSE_SECONDS = 0.5
PATIENCE_SECONDS = 900.0
"""How long the endpoint may go without answering any call at all."""
WATCHED_PAUSE_SECONDS = 5.0
"""Someone is waiting for a streamed reply, and is told of a longer pause rather than kept in it."""

_PATH = "/chat/completions"

_log = logging.getLogger(__name__)


class Endpoint:
    def __init__(self, choice: ModelChoice, budget: Budget | None = None) -> None:
        self._choice = choice
        self._budget = budget or Budget()
        # Left to itself, the client sends what the environment holds for OpenAI to any server.
        os.environ.pop("OPENAI_CUSTOM_HEADERS", None)
        withheld: dict[str, Any] = {f"OpenAI-{n}": openai.omit for n in ("Organization", "Project")}
        self._client = openai.AsyncOpenAI(
            base_url=choice.base_url,
            api_key=keys.read(choice.key_env) or "none",
            admin_api_key="",
            default_headers=withheld,
            max_retries=0,
            timeout=openai.Timeout(None, connect=10),
            http_client=openai.DefaultAsyncHttpxClient(
                event_hooks={"response": [bound_async_response]}
            ),
        )
        self._throttle = Throttle()
        self._unsupported: set[str] = set()
        self._last_answer = 0.0

    @property
    def capacity(self) -> int:
        return self._throttle.capacity

    async def close(self) -> None:
        await self._client.close()

    async def check(self) -> None:
        """Fail now, rather than after slow work, if the address, key or model is wrong."""
        with suppress(StudioError):
            if catalogue.is_listed(self._choice, await self._models()):
                return
        # Some servers list no models, or take names that they do not list.
        await self.complete(Request((Message("user", "Say yes."),), Sampling(max_tokens=16)))

    async def complete(self, request: Request, on_text: OnText | None = None) -> Completion:
        """With `on_text` the reply is streamed, if the endpoint can stream it."""
        if not self._choice.model:
            raise catalogue.no_such_model(self._choice, await self._models())
        began, failures, retries = time.monotonic(), 0, 0
        while True:
            try:
                return await self._attempt(request, on_text)
            except Failure as failure:
                if failure.filtered:
                    return Completion("", Finish.REFUSAL, 0, 0)
                retries += 1
                failures += not self._means_busy(failure)
                pause = failure.retry_after or _pause(retries)
                never_reached = failure.unreachable and not (
                    failure.may_be_billed or self._last_answer
                )
                longest = WATCHED_PAUSE_SECONDS if on_text else self._patience_left(began)
                hopeless = never_reached or failures == MAX_FAILURES or pause > longest
                if hopeless or not failure.may_pass:
                    raise await self._explained(failure, began) from None
                await self._back_off(failure, pause)

    async def _back_off(self, failure: Failure, seconds: float) -> None:
        busy, host = self._means_busy(failure), urlsplit(self._choice.base_url).netloc
        if not busy:
            _log.warning("%s %s: %.300s", host, failure.symptom, failure.message)
        pauses.begin(host, "is busy" if busy else failure.symptom, seconds)
        await self._throttle.back_off(seconds, crowded=busy)

    async def _attempt(self, request: Request, on_text: OnText | None) -> Completion:
        async with self._throttle.slot(), self._budget.charge(self._choice, request) as charge:
            try:
                completion = read_completion(await self._send(request, on_text))
            except Failure as failure:
                charge.dollars *= failure.may_be_billed
                raise
            self._last_answer = time.monotonic()
            if completion.prompt_tokens:
                used = (completion.prompt_tokens, completion.completion_tokens)
                charge.dollars = self._choice.cost(*used) or 0
        check_prompt_was_read(request, completion)
        return completion

    async def _send(self, request: Request, on_text: OnText | None) -> str:
        """Send a request, leaving out the options that this model turns out to reject."""
        sampling = request.sampling
        messages = [vars(message) for message in request.messages]
        while True:
            # `max_tokens` is tried first, because Ollama silently ignores its successor.
            limit = "max_completion_tokens" if "max_tokens" in self._unsupported else "max_tokens"
            wanted = {"temperature": sampling.temperature, "top_p": sampling.top_p}
            if on_text:
                wanted["stream"] = True
            options = {name: wanted[name] for name in wanted if name not in self._unsupported}
            options[limit] = sampling.max_tokens
            try:
                return await self._post(
                    {"model": self._choice.model, "messages": messages, **options},
                    on_text if "stream" in options else None,
                )
            except openai.APIError as error:
                if isinstance(error.__cause__, StudioError):
                    raise error.__cause__ from None
                failure = Failure.from_error(error)
                if not (rejected := failure.rejected_options(set(options))):
                    raise failure from None
                self._unsupported |= rejected

    async def _post(self, body: dict[str, object], on_text: OnText | None) -> str:
        """A call has no time limit while others are answered: a server may queue it for hours."""
        began = time.monotonic()
        call = asyncio.create_task(self._response(body, on_text))
        try:
            while (left := self._patience_left(began)) > 0:
                await asyncio.wait([call], timeout=left)
                if call.done():
                    return call.result()
            raise StudioError(f"{self._choice.base_url} has stopped answering. Check the server.")
        finally:
            call.cancel()

    async def _response(self, body: dict[str, object], on_text: OnText | None) -> str:
        if not on_text:
            return await self._client.post(_PATH, body=body, cast_to=str)
        body = body | {"stream_options": {"include_usage": True}}
        stream = await self._client.post(
            _PATH, body=body, cast_to=object, stream=True, stream_cls=openai.AsyncStream[object]
        )
        return await gathered(stream, on_text)

    async def _models(self) -> list[str]:
        return await asyncio.to_thread(catalogue.models, self._choice)

    def _patience_left(self, began: float) -> float:
        return max(began, self._last_answer) + PATIENCE_SECONDS - time.monotonic()

    def _means_busy(self, failure: Failure) -> bool:
        """A 503 is a full queue if other calls were taken, and otherwise a server that is down."""
        return failure.status == 429 or (failure.status in (503, 529) and not self._throttle.idle)

    async def _explained(self, failure: Failure, began: float) -> StudioError:
        if failure.unknown_model:
            with suppress(StudioError):
                return catalogue.no_such_model(self._choice, await self._models())
        explained = failure.explained(self._choice)
        only_this_call = failure.may_pass and not failure.unreachable and self._last_answer > began
        return Rejected(str(explained)) if only_this_call and failure.status != 429 else explained


def _pause(attempt: int) -> float:
    return FIRST_PAUSE_SECONDS * 2.0 ** min(attempt - 1, 6) * random.uniform(0.75, 1.25)
