"""Where a conversation takes place, with whom, and how freely the character speaks."""

from dataclasses import dataclass, replace
from typing import Any

from db.records import Character
from pipeline.errors import StudioError
from pipeline.models.interface import Sampling

# Without the penalty a small model loops, and seems less able to stop than it is.
CHAT_SAMPLING = Sampling(max_tokens=256, temperature=0.5, top_p=0.9, repetition_penalty=1.1)

_RANGES = {
    "temperature": (0, 2),
    "top_p": (0, 1),
    "max_tokens": (1, 1024),
    "repetition_penalty": (1, 2),
    "seed": (0, 2**32),
}


def sampling_with(**choices: Any) -> Sampling:
    """Chat's usual sampling, but for the choices that are not None."""
    given = {name: value for name, value in choices.items() if value is not None}
    for name, value in given.items():
        least, most = _RANGES[name]
        if not least <= value <= most:
            spelled = name.replace("_", " ").capitalize()
            raise StudioError(f"{spelled} must be from {least} to {most:,}, not {value}.")
    return replace(CHAT_SAMPLING, **given)


@dataclass(frozen=True)
class Setting:
    location: str
    status: str
    visitor: str
    """The speaker label of whoever is talking to the character."""

    @classmethod
    def default(cls, character: Character) -> "Setting":
        status = f"A visitor has come to talk with {character.label} and ask some questions."
        return cls(f"{character.label}'s home", status, "Visitor")

    def check(self, lead: str) -> None:
        """Refuse a visitor whose turns would pass for those of the character labelled `lead`."""
        visitor = " ".join(self.visitor.split()).casefold()
        if not visitor:
            raise StudioError("Say who you are: a name, or a role such as Visitor.")
        if ":" in visitor:
            raise StudioError("The visitor's name cannot hold a colon. Leave it out.")
        if visitor == lead.casefold():
            raise StudioError(f"{lead} is the character's own label. Be someone else.")
