"""Finding a character by name."""

from db import characters
from db.records import Character
from pipeline.errors import StudioError
from pipeline.workspace import Workspace


def find(workspace: Workspace, name: str) -> Character:
    """The character that `name` is an unambiguous part of, in any letter case."""
    everyone = characters.every(workspace.db)
    wanted = name.strip().casefold()
    matches = [c for c in everyone if wanted and wanted in c.title.casefold()]
    matches = [c for c in matches if not c.is_sample] or matches
    matches = [c for c in matches if c.name.casefold() == wanted] or matches
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise StudioError(f'"{name}" could be {_titles(matches)}. Give more of the name.')
    known = f" This workspace has {_titles(everyone)}." if everyone else ""
    raise StudioError(f'No character is named "{name}".{known} Add one with "charstudio add".')


def _titles(group: list[Character]) -> str:
    return ", ".join(character.title for character in group)
