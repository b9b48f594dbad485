"""Reading an endpoint's response, which the client library does not validate."""

import json

from pipeline import keys
from pipeline.models.failures import Failure
from pipeline.models.interface import Completion, Finish, Rejected, Request

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
"""What reading JSON of the wrong shape raises."""
NOT_A_COMPLETION = "its answer is not a chat completion"

_FINISHES = {"length": Finish.LENGTH, "content_filter": Finish.REFUSAL}
_SMALLEST_CONTEXT = 1000


def read_completion(body: str) -> Completion:
    try:
        response = json.loads(body)
        if response.get("error"):
            raise Failure.from_body(response["error"])
        choice = response["choices"][0]
        if choice.get("finish_reason") == "error":
            raise Failure.from_body(choice.get("error") or "the reply broke off")
        message, usage = choice["message"], response.get("usage") or {}
        finish = _FINISHES.get(choice.get("finish_reason"), Finish.STOP)
        read, written, total = (
            int(usage.get(f"{part}_tokens") or 0) for part in ("prompt", "completion", "total")
        )
        return Completion(
            text=storable(message.get("content") or message.get("refusal")),
            finish=Finish.REFUSAL if message.get("refusal") else finish,
            prompt_tokens=read,
            # Some servers bill reasoning, but count it only in the total.
            completion_tokens=max(written, total - read),
            reasoning=storable(message.get("reasoning") or message.get("reasoning_content")),
        )
    except UNREADABLE:
        raise Failure(NOT_A_COMPLETION) from None


def check_prompt_was_read(request: Request, completion: Completion) -> None:
    """Ollama drops, without a word, whatever does not fit its context."""
    words = sum(len(message.content.split()) for message in request.messages)
    if _SMALLEST_CONTEXT <= completion.prompt_tokens < words:
        raise Rejected(
            f"The endpoint read only {completion.prompt_tokens:,} tokens of a prompt of "
            f"{words:,} words. Give its model a longer context (in Ollama, OLLAMA_CONTEXT_LENGTH)."
        )


def storable(text: str | None) -> str:
    # A reply cut off inside an emoji ends in half a surrogate pair, which SQLite refuses.
    return keys.hidden(text or "").encode(errors="replace").decode()
