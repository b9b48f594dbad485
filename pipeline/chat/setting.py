"""Where a conversation takes place, and with whom."""

from dataclasses import dataclass

from db.records import Character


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
