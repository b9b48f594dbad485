"""What work will take, told before anything is spent."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from db import replies
from pipeline import hardware
from pipeline.models.loopback import is_loopback
from pipeline.settings import ModelChoice
from pipeline.wording import counted, dollars, duration
from pipeline.workspace import Workspace

CHARACTERS_PER_TOKEN = 4

# Guesses, in tokens a second, that serve until a model has been timed in this workspace.
_HOSTED_SPEED = 2000
_GPU_SPEED = 400
_SPEED_PER_CORE = 20


@dataclass(frozen=True)
class Quote:
    role: str
    """A `Role`, or what else the model does."""
    choice: ModelChoice
    calls: int
    prompt_tokens: int
    completion_tokens: int
    seconds: float

    @property
    def cost(self) -> float | None:
        return self.choice.cost(self.prompt_tokens, self.completion_tokens)

    @property
    def may_cost_money(self) -> bool:
        return self.calls > 0 and may_charge(self.choice)

    def __str__(self) -> str:
        if self.cost is not None:
            price = dollars(self.cost)
        else:
            price = "cost unknown without prices" if self.may_cost_money else "no cost"
        return (
            f"{self.role.title()}, {self.choice.title}: about {counted(self.calls, 'call')}, "
            f"{self.prompt_tokens:,} tokens in and {self.completion_tokens:,} out, "
            f"{duration(self.seconds)}, {price}."
        )


def may_charge(choice: ModelChoice) -> bool:
    return bool(choice.cost(1, 1)) or not _is_on_this_machine(choice)


def estimate(
    workspace: Workspace,
    role: str,
    choice: ModelChoice,
    calls: int,
    tokens_in: float,
    tokens_out: float,
) -> Quote:
    speed = replies.speed(workspace.db, choice.title) or _guessed_speed(choice)
    seconds = effort(tokens_in, tokens_out) / speed
    return Quote(role, choice, calls, round(tokens_in), round(tokens_out), seconds)


def effort(tokens_in: float, tokens_out: float) -> float:
    """In tokens written. Reading one takes about a tenth as long."""
    return tokens_out + tokens_in / 10


def _guessed_speed(choice: ModelChoice) -> float:
    if not _is_on_this_machine(choice):
        return _HOSTED_SPEED
    machine = hardware.detect()
    return _GPU_SPEED if machine.gpus else _SPEED_PER_CORE * machine.cores


def _is_on_this_machine(choice: ModelChoice) -> bool:
    return is_loopback(urlsplit(choice.base_url).hostname or "localhost")
