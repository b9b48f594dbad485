"""Which of a script's speakers is the lead."""

import re
import unicodedata
from collections.abc import Set
from functools import lru_cache

from db.records import Character

_STAGE_OF_LIFE = re.compile(r"^(?:young(?:er)?|old(?:er)?|elderly|adult|teenage|little)\s+", re.I)
_STAND_INS = frozenset({"performer", "protagonist", "maincharacter"})


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Equal for "Cassius Dio", "CassiusDio" and "CASSIUS_DIO", and with or without accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", name).casefold() if c.isalnum())


@lru_cache(maxsize=4096)
def is_lead(speaker: str, character: Character) -> bool:
    """Whether the speaker is one of the names that the character is known to go by."""
    names = (character.label, character.name, *character.aliases)
    return any(name_key(speaker) == name_key(name) for name in names)


def leads_among(talkers: Set[str], thinkers: Set[str], character: Character) -> set[str]:
    """The speakers who are the lead, counting names that nobody has listed as an alias.

    A shortened name ("Ludwig") may count, and a name with a word of someone else's ("Johann van
    Beethoven") never does. If the lead already talks under a surer name, a single shared word is
    taken for a relative's, unless its owner thinks, as only the lead should.
    """
    speakers = talkers | thinkers
    names = {speaker: _STAGE_OF_LIFE.sub("", speaker) for speaker in speakers}
    possible = {
        speaker
        for speaker, name in names.items()
        if _shared_words(name, character.name)
        or is_lead(name, character)
        or name_key(name) in _STAND_INS
    }
    certain = {
        speaker
        for speaker in speakers
        if is_lead(speaker, character)
        or _shared_words(speaker, character.name) > 1
        or (speaker in possible and speaker in thinkers)
    }
    return certain if certain & talkers else possible


def _shared_words(speaker: str, full_name: str) -> int:
    """How many of the full name's words, in order, spell the speaker; 0 if they cannot."""
    remaining, count = name_key(speaker), 0
    for word in full_name.split():
        if (key := name_key(word)) and remaining.startswith(key):
            remaining = remaining.removeprefix(key)
            count += not word.islower()
    return 0 if remaining else count
