"""Reading an endpoint's reply as it is written."""

import json
import string
from collections.abc import Callable
from typing import Any

import openai

from pipeline.errors import StudioError
from pipeline.models.failures import Failure
from pipeline.models.responses import NOT_A_COMPLETION, UNREADABLE, storable

OnText = Callable[[str], None]
"""Given all of the text so far."""

# The last word waits for its end: half of a key would not be recognised, and so not hidden.
_IN_A_WORD = string.ascii_letters + string.digits + "-_"


async def gathered(stream: openai.AsyncStream[Any], on_text: OnText) -> str:
    """The body that the same call would have been answered with, unstreamed."""
    text, refusal, finish, usage = "", "", None, None
    try:
        async with stream:
            if "event-stream" not in stream.response.headers.get("content-type", ""):
                return (await stream.response.aread()).decode(errors="replace")
            async for chunk in stream:
                usage = chunk.get("usage") or usage
                for choice in chunk.get("choices") or ():
                    delta, finish = choice.get("delta") or {}, choice.get("finish_reason") or finish
                    text += delta.get("content") or ""
                    refusal += delta.get("refusal") or ""
                    on_text(storable(text).rstrip(_IN_A_WORD))
        if finish == "error" or not (finish or text):
            raise Failure("its stream ended early")
    except (Failure, openai.APIError, *UNREADABLE) as error:
        failure = _failure(error)
        if text:  # It cannot be asked for again, since someone has begun to read it.
            raise StudioError(f"The reply broke off: {failure.message[:300]}. Ask again.") from None
        raise failure from None
    message = {"content": text, "refusal": refusal}
    choices = [{"message": message, "finish_reason": finish or "length"}]
    return json.dumps({"choices": choices, "usage": usage})


def _failure(error: Exception) -> Failure:
    if isinstance(error, openai.APIError):
        return Failure.from_body(error.body or error.message.rstrip("."))
    return error if isinstance(error, Failure) else Failure(NOT_A_COMPLETION)
