"""One reply under way, and the documents and stream events that carry it to a client."""

import asyncio
import json
import time
import uuid
from collections.abc import AsyncIterator

from pipeline import faults
from pipeline.chat.actor import Actor
from pipeline.chat.serving.cast import Part
from pipeline.chat.serving.request import ChatRequest, Refusal
from pipeline.errors import StudioError
from pipeline.models.interface import Rejected


class Completion:
    def __init__(self, request: ChatRequest, part: Part, actor: Actor) -> None:
        """Starts the reply. Cancelling `answer` stops it."""
        setting, (history, question) = request.setting(part.character), request.conversation()
        try:
            setting.check(part.character.label)
        except StudioError as error:
            raise Refusal(400, str(error), "invalid_value", "visitor") from None
        self._request = request
        self._id = f"chatcmpl-{uuid.uuid4().hex}"
        self._created = int(time.time())
        self._model = part.id
        self._pieces: asyncio.Queue[str | None] = asyncio.Queue()
        self._begun = asyncio.Event()
        self.answer = asyncio.create_task(
            actor.answer(
                setting, history, question, request.sampling, self._hear, stop=request.stop or ()
            )
        )
        self.answer.add_done_callback(lambda _: self._hear(None))

    async def document(self) -> dict[str, object]:
        await asyncio.wait([self.answer])
        self._raise_any_failure()
        message = {"role": "assistant", "content": self.answer.result().reply, "refusal": None}
        choice = {"index": 0, "message": message, "logprobs": None, "finish_reason": self._finish}
        return self._envelope("chat.completion", choices=[choice], **self._totals)

    async def stream(self) -> AsyncIterator[str]:
        """Waits for the first words, so that an early failure still has a status code."""
        await self._begun.wait()
        self._raise_any_failure()
        return self._events()

    async def _events(self) -> AsyncIterator[str]:
        yield self._chunk({"role": "assistant", "content": ""})
        while (piece := await self._pieces.get()) is not None:
            yield self._chunk({"content": piece})
        try:
            self._raise_any_failure()
        except Refusal as refusal:
            yield _event(refusal.body)
            return
        yield self._chunk({}, self._finish)
        if (options := self._request.stream_options) and options.include_usage:
            yield _event(self._envelope("chat.completion.chunk", choices=[], **self._totals))
        yield "data: [DONE]\n\n"

    def _hear(self, piece: str | None) -> None:
        self._pieces.put_nowait(piece)
        self._begun.set()

    def _raise_any_failure(self) -> None:
        if self.answer.cancelled():
            raise Refusal(499, "The client left.")  # The status that nginx logs; nobody reads it.
        error = self.answer.exception() if self.answer.done() else None
        if isinstance(error, Rejected):
            raise Refusal(400, str(error), "context_length_exceeded", "messages")
        if error:
            raise Refusal(500, faults.explanation(error) or faults.headline(error))

    @property
    def _finish(self) -> str:
        return "stop" if self.answer.result().stopped else "length"

    @property
    def _totals(self) -> dict[str, object]:
        said = self.answer.result()
        usage = {
            "prompt_tokens": said.prompt_tokens,
            "completion_tokens": said.completion_tokens,
            "total_tokens": said.prompt_tokens + said.completion_tokens,
        }
        return {"usage": usage, "memories": said.memories}

    def _chunk(self, delta: dict[str, str], finish: str | None = None) -> str:
        choice = {"index": 0, "delta": delta, "logprobs": None, "finish_reason": finish}
        return _event(self._envelope("chat.completion.chunk", choices=[choice]))

    def _envelope(self, kind: str, **fields: object) -> dict[str, object]:
        head = {"id": self._id, "object": kind, "created": self._created, "model": self._model}
        return {**head, **fields}


def _event(document: object) -> str:
    return f"data: {json.dumps(document)}\n\n"
