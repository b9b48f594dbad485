"""Characters: finding one by name, and what each is called."""

import re

from db import characters
from db.records import Character
from pipeline.errors import StudioError
from pipeline.sources import years
from pipeline.workspace import Workspace

# A name goes into prompts, where braces mark what is still to be filled in.
UNFIT_FOR_A_NAME = re.compile(r"[{}\x00-\x1f\x7f-\x9f]")

_LONGEST_NAME = 100
_QUALIFIER = re.compile(r"\s*[(（][^()（）]*[)）]$")
_SUFFIX = re.compile(r"[JS]n?r\.?|[IVX]+\.?|(?:Ph|M)\.?D\.?")
# What follows these words tells namesakes apart, and is not what anyone was called.
_EPITHET = re.compile(r",| (?:the|of|der Große|le Grand|da(?= Vinci)) ", re.IGNORECASE)
_TITLES = {"king", "queen", "emperor", "empress", "pope", "saint", "st.", "sir", "the"}


def find(workspace: Workspace, name: str) -> Character:
    """The character that `name` is an unambiguous part of, in any letter case."""
    everyone = characters.every(workspace.db)
    if len(matches := _matching(everyone, name)) == 1:
        return matches[0]
    if matches:
        raise StudioError(f'"{name}" could be {_titles(matches)}. Give more of the name.')
    known = f" This workspace has {_titles(everyone)}." if everyone else ""
    raise StudioError(f'No character is named "{name}".{known} Add one with "charstudio add".')


def hint(workspace: Workspace, verb: str, character: Character, *rest: object) -> str:
    """A command to paste. It has the label for a name only if that finds no one else."""
    found = [each.id for each in _matching(characters.every(workspace.db), character.label)]
    name = character.label if found == [character.id] else character.title
    return workspace.command(verb, name, *rest)


def named(workspace: Workspace, name: str, *, is_sample: bool = False) -> Character | None:
    """The character whose whole name is `name`, in any letter case."""
    wanted = " ".join(name.split()).casefold(), is_sample
    everyone = characters.every(workspace.db)
    return next((c for c in everyone if (c.name.casefold(), c.is_sample) == wanted), None)


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not any(letter.isalnum() for letter in name) or len(name) > _LONGEST_NAME:
        raise StudioError(
            f'A character needs a name of up to {_LONGEST_NAME} letters, such as "Ada Lovelace".'
        )
    if UNFIT_FOR_A_NAME.search(name):
        raise StudioError("A name cannot hold braces or control characters. Leave them out.")
    return name


def unqualified(title: str) -> str:
    """The name in an article's title: "Mercury" in "Mercury (mythology)"."""
    return _QUALIFIER.sub("", title) or title


def default_label(name: str) -> str:
    """What scripts would call someone: a surname, or a monarch's given name."""
    parts = _EPITHET.split(unqualified(name).replace(":", " "))[0].split() or [name]
    while len(parts) > 1 and parts[0].casefold() in _TITLES:
        del parts[0]
    suffixes = [position for position, part in enumerate(parts) if _SUFFIX.fullmatch(part)]
    return parts[suffixes[0] - 1] if suffixes and suffixes[0] else parts[-1]


def describe(character: Character) -> str:
    parts = [f"Speaks as {character.label}"]
    if character.aliases:
        parts.append(f"also called {', '.join(character.aliases)}")
    known = character.cutoff is not None
    parts.append(f"knows nothing after {years.spell(character.cutoff)}" if known else "no cut-off")
    return "; ".join(parts)


def refuse_twin(workspace: Workspace, name: str, is_sample: bool, but: int | None = None) -> None:
    twin = named(workspace, name, is_sample=is_sample)
    if twin and twin.id != but:
        raise StudioError(f"There is already a character named {twin.name}. Choose another name.")


def _matching(everyone: list[Character], name: str) -> list[Character]:
    wanted = name.strip().casefold()
    matches = [c for c in everyone if wanted and wanted in c.title.casefold()]
    matches = [c for c in matches if not c.is_sample] or matches
    return [c for c in matches if c.name.casefold() == wanted] or matches


def _titles(group: list[Character]) -> str:
    return ", ".join(character.title for character in group)
