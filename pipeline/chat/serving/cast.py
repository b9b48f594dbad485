"""Which characters are served, who plays each, and what clients call them."""

from collections.abc import Sequence

from pydantic import BaseModel, TypeAdapter

from db import characters
from db.records import Character
from pipeline.characters import find
from pipeline.chat import contender
from pipeline.chat.contender import Contender
from pipeline.errors import StudioError
from pipeline.scenes.exchange.paths import slug
from pipeline.training import runs
from pipeline.workspace import Workspace


class Part(BaseModel):
    id: str
    """The model's name."""
    character: Character
    contender: Contender


CAST = TypeAdapter(list[Part])


def cast_of(workspace: Workspace, names: Sequence[str], memory: bool) -> list[Part]:
    """The named characters; else the trained ones; else all of them, as their prompted base."""
    everyone = characters.every(workspace.db)
    if not everyone:
        raise StudioError('There is no character to serve. Add one with "charstudio add".')
    named = list(dict.fromkeys(find(workspace, name) for name in names))
    trained = [each for each in everyone if runs.chosen_checkpoint(workspace, each)]
    parts: dict[str, Part] = {}
    for character in sorted(named or trained or everyone, key=lambda each: each.id):
        name = slug(character.title)
        while name in parts:  # Two names may differ only in their punctuation.
            name += f"-{character.id}"
        remembers = memory and contender.has_sources(workspace, character)
        player = contender.preferred(workspace, character).remembering(remembers)
        parts[name] = Part(id=name, character=character, contender=player)
    return list(parts.values())


def part_named(cast: Sequence[Part], name: str) -> Part | None:
    """By its id or, as on the command line, by any unambiguous part of that."""
    wanted = slug(name)
    matches = [part for part in cast if wanted and wanted in part.id]
    matches = [part for part in matches if part.id == wanted] or matches
    matches = [part for part in matches if not part.character.is_sample] or matches
    return matches[0] if len(matches) == 1 else None
