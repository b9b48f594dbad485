"""A name that leads to no article, or to several."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.errors import StudioError

_MOST_IN_A_MESSAGE = 15


@dataclass(frozen=True)
class Choice:
    title: str
    description: str
    address: str


class Unclear(StudioError):
    """Carries the articles that may have been meant, for an interface that can ask."""

    def __init__(self, cause: str, choices: Sequence[Choice]) -> None:
        lines = [f"  {each.title}  {each.address}" for each in choices[:_MOST_IN_A_MESSAGE]]
        if len(choices) > len(lines):
            lines.append(f"  and {len(choices) - len(lines)} more")
        step = (
            "Add one of these:" if choices else "Check the spelling, or add a file or an address."
        )
        super().__init__("\n".join([f"{cause} {step}", *lines]))
        self.cause = cause
        self.choices = choices
