"""What the prompt at the head of a training row says about its scene."""

import re
from dataclasses import replace

from db.records import Character

_LOCATION = re.compile(r"^Location:[ \t]*(.*)", re.MULTILINE)
_STATUS = re.compile(r"^(?:Status|Background):|status(?: of you)? is as follows: ?(?=\S)", re.M)
_CLOSING = re.compile(r"\s*The interactions are as follows:\s*$")
_FULL_NAME = re.compile(r"(?:act like|main character is) ([^.\n]{1,80})\.")


def setting_in(prompt: str) -> tuple[str, str]:
    """The location and the background. A prompt that names neither is itself the background."""
    prompt = _CLOSING.sub("", prompt)
    location, status = _LOCATION.search(prompt), _STATUS.search(prompt)
    if not location and not status:
        return "", prompt
    return location[1].strip() if location else "", prompt[status.end() :].strip() if status else ""


def as_named_in(prompt: str, character: Character) -> Character:
    """The character under the prompt's name for it, if that is a fuller one than ours."""
    found = _FULL_NAME.search(prompt)
    if found and set(character.name.casefold().split()) < set(found[1].casefold().split()):
        return replace(character, name=found[1], aliases=(character.name, *character.aliases))
    return character
