"""The sources as a character could remember them: sentence by sentence, and without hindsight."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from db import sources
from db.records import Character, Chunk
from pipeline.sources import words
from pipeline.sources.lifetime import beyond_cutoff
from pipeline.workspace import Workspace

_FEWEST_WORDS = 4
_LONG = 30
_MOST_WORDS = 60
_AFTERLIFE = re.compile(
    r"legacy|posthum|reception|popular culture|depictions|memorials|in (?:film|fiction)",
    re.IGNORECASE,
)
# Pronunciations and glosses are long, and answer nothing that anyone asks.
_GLOSS = re.compile(r" \((?=[^()]*(?:/|\w: ))[^()]*\)")


@dataclass(frozen=True)
class Passage:
    text: str
    chunk_id: int
    before: str = ""
    """The sentence ahead of it, which says who "he" is."""


def passages_of(workspace: Workspace, character: Character) -> list[Passage]:
    chunks = sources.chunks(workspace.db, character.id)
    return [p for chunk in chunks if not chunk.excluded for p in passages_in(chunk, character)]


def passages_in(chunk: Chunk, character: Character) -> list[Passage]:
    if any(_AFTERLIFE.search(heading) for heading in chunk.headings):
        return []
    found = []
    for paragraph in chunk.text.splitlines():
        before = ""
        for text in _pieces(paragraph):
            if words.count(text) >= _FEWEST_WORDS and not _is_hindsight(text, character):
                found.append(Passage(text, chunk.id, before))
            before = text
    return found


def _pieces(paragraph: str) -> Iterator[str]:
    for sentence in words.sentences(_GLOSS.sub("", paragraph)):
        is_long = words.count(sentence) > _LONG
        for clause in re.split(r"; (?![^()]*\))", sentence) if is_long else [sentence]:
            starts = [word.start() for word in words.WORD.finditer(clause)][::_MOST_WORDS]
            for start, end in zip(starts, [*starts[1:], None], strict=False):
                text = " ".join(clause[start:end].split())
                yield text[0].upper() + text[1:] + "." * text[-1].isalnum()


def _is_hindsight(text: str, character: Character) -> bool:
    if character.cutoff is None:
        return False
    name = re.escape(character.label)
    own_death = (
        rf"{name}(?:,[^,]*,)? (?:died|was buried)|{name}['’]s? (?:death|funeral|grave|remains)"
        rf"|\b(?:[Hh]e|[Ss]he) died\b.*\b{abs(character.cutoff)}\b"
        r"|\b(?:[Hh]is|[Hh]er) (?:funeral|autopsy)"
    )
    return bool(beyond_cutoff(text, character) or re.search(own_death, text))
