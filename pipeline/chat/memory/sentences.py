"""A chunk as short sentences that can each stand alone."""

import re
from collections.abc import Iterator
from functools import partial

from db.records import Chunk
from pipeline.chat.memory.naming import Naming
from pipeline.sources import words

_LONG = 30
_MOST_WORDS = 60
# Pronunciations and glosses are long, and answer nothing that anyone asks.
_GLOSS = re.compile(r" \((?=[^()]*(?:/|\w: ))[^()]*\)")
_LIFESPAN = r"\((?:born )?(?P<born>[^()–-]*\d[^()–-]*?) ?[–-][^()]*\)"
_KIN = {
    "He": "father|grandfather|brother|uncle|son|nephew|husband",
    "She": "mother|grandmother|sister|aunt|daughter|niece|wife",
}


def sentences(chunk: Chunk, naming: Naming) -> Iterator[str]:
    character, name = naming.character, naming.pattern
    text = re.sub(rf"(?P<name>{name}) {_LIFESPAN}", partial(_birth, character.cutoff), chunk.text)
    for paragraph in text.splitlines():
        kin: dict[str, str] = {}
        of_the_kin = ""
        for sentence in _pieces(paragraph):
            subject, _, rest = sentence.partition(" ")
            if subject not in kin:
                kin, of_the_kin = _relative_in(sentence, name), sentence
                yield sentence
            elif subject != naming.pronoun:
                yield f"{character.label}'s {kin[subject]} {rest}"
            else:  # It may mean either of them, so whoever reads it is shown both.
                yield f"{of_the_kin} {sentence}"


def _birth(cutoff: int | None, lifespan: re.Match[str]) -> str:
    """Dates that end with the character's death lose their end."""
    if cutoff is None or str(abs(cutoff)) not in lifespan[0]:
        return lifespan[0]
    born = lifespan["born"] + (" BC" if cutoff < 0 and "BC" not in lifespan["born"] else "")
    return f"{lifespan['name']} ({born if born.startswith('bapti') else f'born {born}'})"


def _relative_in(sentence: str, name: str) -> dict[str, str]:
    """The living relative on whom a sentence opens, by the pronoun that now means them."""
    owner = rf"(?:{name}['’]s?|His|Her|The)(?: [a-z]+)?"
    opens = {pronoun: re.match(rf"{owner} ({kin})\b", sentence) for pronoun, kin in _KIN.items()}
    return {} if "died" in sentence else {who: found[1] for who, found in opens.items() if found}


def _pieces(paragraph: str) -> Iterator[str]:
    for sentence in words.sentences(_GLOSS.sub("", paragraph)):
        is_long = words.count(sentence) > _LONG
        for clause in re.split(r"; (?![^()]*\))", sentence) if is_long else [sentence]:
            starts = [word.start() for word in words.WORD.finditer(clause)][::_MOST_WORDS]
            for start, end in zip(starts, [*starts[1:], None], strict=False):
                text = " ".join(clause[start:end].split())
                yield text[0].upper() + text[1:] + "." * text[-1].isalnum()
