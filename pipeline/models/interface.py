"""What the pipeline asks of a language model, wherever that model runs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, Protocol, runtime_checkable

from db.records import Purpose, Reply
from pipeline.errors import StudioError

Progress = Callable[[int, int, str], None]
"""Told how much is done, out of how much (0 if unknown), and what is going on."""


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Sampling:
    max_tokens: int
    temperature: float = 0.7
    top_p: float = 0.95
    repetition_penalty: float = 1.0
    """Local models only."""
    seed: int | None = None
    """Local models only."""


@dataclass(frozen=True)
class Request:
    messages: tuple[Message, ...]
    sampling: Sampling


class Finish(StrEnum):
    STOP = "stop"
    LENGTH = "length"
    REFUSAL = "refusal"


@dataclass(frozen=True)
class Completion:
    text: str
    finish: Finish
    prompt_tokens: int
    completion_tokens: int
    reasoning: str = ""

    def as_reply(self, purpose: Purpose, subject_id: int, model: str, prompt: str) -> Reply:
        return Reply(purpose, subject_id, model, prompt, **vars(self))


class Rejected(StudioError):
    """The model would not take this request, though it may take others."""


class LanguageModel(Protocol):
    @property
    def capacity(self) -> int:
        """How many calls are worth having under way just now."""

    async def complete(self, request: Request) -> Completion: ...


@runtime_checkable
class Steerable(LanguageModel, Protocol):
    """A local model, whose reply can be begun for it. That keeps a small one on track."""

    async def complete(
        self, request: Request, *, prefill: str = "", stop: Sequence[str] = (), min_tokens: int = 0
    ) -> Completion:
        """The text that follows `prefill`, up to the first of `stop`."""

    async def weigh(
        self, messages: Sequence[Message], prefill: str, options: Sequence[str]
    ) -> list[float]:
        """How likely each of the one-token `options` is to follow `prefill`."""
