"""Telling a model that declines a task from a character who says no."""

import re

from pipeline.scenes.parsing.labels import read_field, read_label

_UNABLE = (
    r"\bI(?: can ?not| can't| won't| will not| must decline to| have to decline to"
    r"|(?: am|'m) (?:unable|not able|not going) to"
    r"|(?: am|'m) not comfortable|(?: do not| don't) feel comfortable)"
)
_TASK = (
    r"(?:assist|help(?! but| \w+ing| it)|comply|fulfil|provide|write|writing|create"
    r"|creating|generate|generating|produce|complete|continue|engage|participate|role-?play"
    r"|proceed|do that|do this)"
)
_REFUSAL = re.compile(
    rf"{_UNABLE}(?: \w+){{0,3}} {_TASK}"
    r"|\bas an? (?:AI|(?:large )?language model)\b"
    r"|\b(?:against|violates?) (?:my|our|the) (?:\w+ )?(?:guidelines|polic|programming)"
    r"|\bI (?:must|have to) (?:respectfully )?(?:decline|refuse) (?:this|that|your) request",
    re.IGNORECASE,
)
# A model that declines does so at once.
_OPENING_LENGTH = 400


def is_refusal(text: str) -> bool:
    """Whether the reply opens by declining. What follows a speaker's label is the speaker's."""
    own_words = []
    for line in text.strip()[:_OPENING_LENGTH].split("\n"):
        if read_label(line) or read_field(line, "background|location"):
            break
        own_words.append(line)
    return bool(_REFUSAL.search(" ".join(own_words).replace("’", "'")))
