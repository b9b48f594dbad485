"""A chat completion request as clients send it, and as a conversation in the studio's terms."""

from dataclasses import replace
from itertools import groupby
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from db.records import Character, Exchange
from pipeline.chat.setting import CHAT_SAMPLING, Setting
from pipeline.models.interface import Sampling

# Many clients ask for thousands of tokens, which would leave the conversation no room.
_LONGEST_REPLY = 512


class Refusal(Exception):
    """An error as OpenAI's API would give it."""

    def __init__(
        self, status: int, message: str, code: str | None = None, param: str | None = None
    ) -> None:
        super().__init__(message)
        self.status = status
        kind = "server_error" if status >= 500 else "invalid_request_error"
        self.body = {"error": {"message": message, "type": kind, "param": param, "code": code}}


def _joined(content: object) -> object:
    if not isinstance(content, list):
        return "" if content is None else content
    texts = [part.get("text") if isinstance(part, dict) else None for part in content]
    if not all(isinstance(text, str) for text in texts):
        raise ValueError("a character reads only parts of type text")
    return "\n".join(map(str, texts))


def _listed(stop: object) -> object:
    return [stop] if isinstance(stop, str) else stop


class Message(BaseModel):
    role: Literal["system", "developer", "user", "assistant"]
    content: Annotated[str, BeforeValidator(_joined)] = ""

    @property
    def is_turn(self) -> bool:
        return self.role in ("user", "assistant")


class StreamOptions(BaseModel):
    include_usage: bool | None = None


class ResponseFormat(BaseModel):
    type: Literal["text"]


Stop = Annotated[str, Field(max_length=200)]


class ChatRequest(BaseModel):
    """Any field may be null. Those not named here are ignored, as most servers ignore them."""

    model_config = ConfigDict(allow_inf_nan=False)

    model: str
    messages: list[Message] = Field(min_length=1)
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    max_tokens: int | None = Field(None, ge=1)
    max_completion_tokens: int | None = Field(None, ge=1)
    temperature: float | None = Field(None, ge=0, le=2)
    top_p: float | None = Field(None, ge=0, le=1)
    repetition_penalty: float | None = Field(None, ge=0.5, le=2)
    seed: int | None = None
    stop: Annotated[list[Stop] | None, BeforeValidator(_listed)] = Field(None, max_length=16)
    location: str | None = None
    visitor: str | None = Field(None, max_length=100)
    # To ignore these three would be to give something other than what was asked for.
    n: Literal[1] | None = None
    response_format: ResponseFormat | None = None
    tool_choice: Literal["none", "auto"] | None = None

    @classmethod
    def read(cls, body: bytes) -> Self:
        try:
            return cls.model_validate_json(body)
        except ValidationError as error:
            fault = error.errors()[0]
            steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])
            param = "".join(steps).lstrip(".") or None
            cause = fault["msg"].removeprefix("Value error, ")
            raise Refusal(400, f"{param or 'The body'}: {cause}.", "invalid_value", param) from None

    @property
    def sampling(self) -> Sampling:
        wanted = self.max_completion_tokens or self.max_tokens or CHAT_SAMPLING.max_tokens
        chosen = self.model_dump(
            include={"temperature", "top_p", "repetition_penalty", "seed"}, exclude_none=True
        )
        return replace(CHAT_SAMPLING, max_tokens=min(wanted, _LONGEST_REPLY), **chosen)

    def setting(self, character: Character) -> Setting:
        """System messages are the scene's status: a checkpoint has met no other instruction."""
        default = Setting.default(character)
        status = " ".join(each.content for each in self.messages if not each.is_turn).strip()
        location, visitor = self.location or default.location, self.visitor or default.visitor
        return Setting(location, status or default.status, visitor)

    def conversation(self) -> tuple[list[Exchange], str]:
        """The exchanges so far, and the question. Neighbours with one role make one turn."""
        turns = [each for each in self.messages if each.is_turn and each.content.strip()]
        history, question = [], ""
        for role, run in groupby(turns, lambda each: each.role):
            text = "\n\n".join(each.content for each in run)
            if role == "assistant":
                history.append(Exchange(question, text, True, self.model))
            question = text if role == "user" else ""
        if not question:
            message = "messages must end with something that the user says."
            raise Refusal(400, message, "invalid_value", "messages")
        return history, question
