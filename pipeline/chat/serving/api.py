"""The routes, and who may call them."""

import asyncio
import re
import secrets
import time
from collections.abc import Callable, Sequence

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from db.records import Exchange
from pipeline import faults
from pipeline.chat.actor import Actor
from pipeline.chat.serving.cast import Part, part_named
from pipeline.chat.serving.completion import Completion
from pipeline.chat.serving.request import ChatRequest, Refusal
from pipeline.limits import MEGABYTE
from pipeline.models.loopback import is_loopback
from pipeline.wording import counted

MOST_BYTES = MEGABYTE
"""A hundred times what a model reads of a conversation."""


class Api:
    def __init__(
        self, cast: Sequence[Part], actors: Sequence[Actor], key: str, log: Callable[[str], None]
    ) -> None:
        self._cast = cast
        self._actors = {part.id: actor for part, actor in zip(cast, actors, strict=True)}
        self._key = key
        self._log = log
        self._started = int(time.time())
        routes = [
            Route("/v1/models", self._models),
            Route("/v1/models/{name}", self._model),
            Route("/v1/chat/completions", self._complete, methods=["POST"]),
        ]
        handled = (Refusal, HTTPException, ClientDisconnect, Exception)
        self.app = Starlette(routes=routes, exception_handlers=dict.fromkeys(handled, _error))

    async def _models(self, request: Request) -> Response:
        self._admit(request)
        return JSONResponse({"object": "list", "data": [*map(self._describe, self._cast)]})

    async def _model(self, request: Request) -> Response:
        self._admit(request)
        return JSONResponse(self._describe(self._part(request.path_params["name"])))

    async def _complete(self, request: Request) -> Response:
        self._admit(request)
        asked = ChatRequest.read(await _body(request))
        part, began = self._part(asked.model), time.monotonic()
        completion = Completion(asked, part, self._actors[part.id])
        # With the body read, all that is left to receive is that the client has gone.
        leaving = asyncio.ensure_future(request.receive())
        leaving.add_done_callback(lambda _: completion.answer.cancel())

        def ended(answer: asyncio.Task[Exchange]) -> None:
            leaving.cancel()
            self._log(f"{part.id}: {_outcome(answer)} after {time.monotonic() - began:.1f} s")

        completion.answer.add_done_callback(ended)
        if not asked.stream:
            return JSONResponse(await completion.document())
        unbuffered = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}
        events = await completion.stream()
        return StreamingResponse(events, headers=unbuffered, media_type="text/event-stream")

    def _admit(self, request: Request) -> None:
        if self._key:
            scheme, _, given = request.headers.get("authorization", "").partition(" ")
            matches = secrets.compare_digest(given.strip().encode(), self._key.encode())
            if not (matches and scheme.lower() == "bearer"):
                message = "The key is wrong or missing. Send it as Authorization: Bearer KEY."
                raise Refusal(401, message, "invalid_api_key")
            return
        # A web page can point its own name at loopback, but must then send that name.
        if not is_loopback(re.sub(r":\d*$", "", request.headers.get("host", "")).strip("[]")):
            message = (
                "Without a key this server answers only to localhost. Start it with --key-env."
            )
            raise Refusal(403, message, "host_not_allowed")

    def _part(self, name: str) -> Part:
        if part := part_named(self._cast, name):
            return part
        known = ", ".join(part.id for part in self._cast)
        message = f'There is no model "{name[:100]}". Choose among: {known}.'
        raise Refusal(404, message, "model_not_found", "model")

    def _describe(self, part: Part) -> dict[str, object]:
        owner = "character-studio"
        return {"id": part.id, "object": "model", "created": self._started, "owned_by": owner}


async def _body(request: Request) -> bytes:
    # A web page cannot send this type to another site without asking leave, which is never given.
    if request.headers.get("content-type", "").split(";")[0].strip().lower() != "application/json":
        raise Refusal(415, "Send JSON, with Content-Type: application/json.", "invalid_type")
    body = bytearray()
    async for part in request.stream():  # Starlette's own limit answers in plain text.
        body += part
        if len(body) > MOST_BYTES:
            message = (
                f"The request is over {MOST_BYTES // MEGABYTE} MB. Leave out the oldest turns."
            )
            raise Refusal(413, message, "request_too_large")
    return bytes(body)


def _outcome(answer: asyncio.Task[Exchange]) -> str:
    if answer.cancelled():
        return "the client left"
    if error := answer.exception():
        return f"failed ({faults.headline(error)})"
    said = answer.result()
    return f"read {counted(said.prompt_tokens, 'token')}, wrote {said.completion_tokens:,}, ended"


def _error(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        routes = "This server has GET /v1/models and POST /v1/chat/completions."
        refusal = Refusal(error.status_code, f"{error.detail}. {routes}", "unknown_url")
    else:
        refusal = error if isinstance(error, Refusal) else Refusal(500, faults.headline(error))
    return JSONResponse(refusal.body, refusal.status)
