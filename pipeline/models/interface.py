"""What the pipeline asks of a language model, wherever that model runs."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, Protocol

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


class LanguageModel(Protocol):
    @property
    def capacity(self) -> int:
        """How many calls are worth having under way just now."""

    async def complete(self, request: Request) -> Completion: ...
