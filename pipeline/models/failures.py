"""The ways a call to an endpoint fails, and what to tell the user of each."""

import math
from contextlib import suppress
from dataclasses import dataclass

import openai

from pipeline import keys
from pipeline.errors import StudioError
from pipeline.models import catalogue
from pipeline.models.interface import Rejected
from pipeline.settings import ModelChoice
from pipeline.wording import duration


@dataclass
class Failure(Exception):
    message: str
    status: int | None = None
    labels: frozenset[str] = frozenset()
    """The error's code, type and parameter. Servers disagree on which holds what."""
    retry_after: float | None = None
    unreachable: bool = False
    may_be_billed: bool = True

    @classmethod
    def from_body(cls, body: object, status: int | None = None) -> "Failure":
        """From an error object, which some servers send inside HTTP 200 with a status as code."""
        fields = body if isinstance(body, dict) else {"message": body}
        if status is None and isinstance(code := fields.get("code"), int):
            status = code
        return cls(
            keys.hidden(" ".join(str(fields.get("message", body)).split())),
            status,
            frozenset(str(fields.get(name)) for name in ("code", "type", "param")),
            may_be_billed=status is None or (status >= 500 and status not in (503, 529)),
        )

    @classmethod
    def from_error(cls, error: openai.APIError) -> "Failure":
        if not isinstance(error, openai.APIStatusError):
            connected = type(error.__cause__).__name__ not in ("ConnectError", "ConnectTimeout")
            return cls(error.message, unreachable=True, may_be_billed=connected)
        failure = cls.from_body(error.body or error.message, error.status_code)
        with suppress(ValueError):
            seconds = float(error.response.headers.get("retry-after", ""))
            failure.retry_after = seconds if 0 < seconds < math.inf else None
        return failure

    @property
    def out_of_credit(self) -> bool:
        return self.status == 402 or "insufficient_quota" in self.labels

    @property
    def filtered(self) -> bool:
        return bool(self.labels & {"content_filter", "content_policy_violation", "invalid_prompt"})

    @property
    def unknown_model(self) -> bool:
        return self.status == 404 or "model_not_found" in self.labels

    @property
    def may_pass(self) -> bool:
        transient = self.status is None or self.status in (408, 429) or self.status >= 500
        return transient and not self.out_of_credit

    @property
    def symptom(self) -> str:
        """To follow the endpoint's name."""
        if self.unreachable:
            return "cannot be reached"
        return f"is failing with HTTP {self.status}" if self.status else "is failing"

    def rejected_options(self, sent: set[str]) -> set[str]:
        """Those of the options `sent` that the model says it does not take."""
        said = f"{self.message} {' '.join(self.labels)}".lower()
        if "stream" in sent and "stream" in said and self.status in (400, 422):
            return {"stream"}
        signs = ("unsupported", "not support", "cannot both")
        if self.status != 400 or not any(sign in said for sign in signs):
            return set()
        named = {name for name in sent & {"max_tokens", "top_p", "temperature"} if name in said}
        return named - {"temperature"} or named  # Some take either sampling option, but not both.

    def explained(self, choice: ModelChoice) -> StudioError:
        where = choice.base_url
        said = self.message[:300].rstrip(".") + "."
        if self.unreachable:
            return catalogue.unreachable(choice)
        if self.out_of_credit:
            return StudioError(f"The account at {where} is out of credit. Top it up first.")
        if self.status in (401, 403):
            return catalogue.unauthorised(choice)
        if self.unknown_model:
            return StudioError(
                f"{where} answered: {said} Check the model, and the address (most end in /v1)."
            )
        if self.may_pass and self.retry_after:
            wait = duration(self.retry_after)
            return StudioError(f"{where} asks for a wait of {wait}: {said} Try again after that.")
        if self.may_pass:
            return StudioError(f"{where} keeps failing: {said} Check the server.")
        return Rejected(f"{where} rejected the request: {said} Check the model and the prompts.")
