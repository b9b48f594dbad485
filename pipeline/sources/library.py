"""Adding characters and their sources."""

from dataclasses import dataclass, replace
from pathlib import Path

import db.characters
from db import sources
from db.connection import writing
from db.records import Character, Source
from pipeline import characters
from pipeline.errors import StudioError
from pipeline.files import read_text
from pipeline.models.interface import Progress
from pipeline.sources import chunking, lifetime, plain_text, words
from pipeline.sources.document import Document
from pipeline.sources.headings import is_legacy
from pipeline.workspace import Workspace

_SHORTEST_OPENING = 20


@dataclass(frozen=True)
class Added:
    character: Character
    source: Source
    chunks: int
    """How many are new."""
    excluded: int
    known: int
    """How many the character had already, which were left out."""


def create_character(workspace: Workspace, name: str, *, is_sample: bool = False) -> Character:
    name = characters.checked_name(name)
    with writing(workspace.db):
        if twin := characters.named(workspace, name, is_sample=is_sample):
            raise StudioError(f"There is already a character named {twin.name}. Choose another.")
        label = characters.default_label(name)
        return db.characters.add(workspace.db, name, label, is_sample=is_sample)


def add(
    workspace: Workspace, name: str, origin: str | None = None, progress: Progress = lambda *_: None
) -> Added:
    assert origin
    document = replace(plain_text.read(read_text(Path(origin))), origin=Path(origin).name)
    with writing(workspace.db):
        character = characters.named(workspace, name) or create_character(workspace, name)
        return _store(workspace, character, document)


def add_text(
    workspace: Workspace, character: Character, text: str, *, title: str, origin: str, licence: str
) -> Source:
    """Add plain text or Markdown. A first source also sets the character's cut-off."""
    document = replace(plain_text.read(text), title=title, origin=origin, licence=licence)
    return _store(workspace, character, document).source


def opening(workspace: Workspace, character: Character) -> str:
    """The profile's first paragraph, with the next if it is a mere line; "" with no source."""
    chunks = sources.chunks(workspace.db, character.id)
    text = ""
    for paragraph in next((c.text for c in chunks if not c.excluded), "").split("\n\n"):
        if words.count(text) < _SHORTEST_OPENING:
            text += " " + paragraph
    return text.strip()


def _store(workspace: Workspace, character: Character, document: Document) -> Added:
    passages = chunking.cut(document.sections)
    if not passages:
        raise StudioError(f"{document.origin} holds no paragraphs of text. Choose another source.")
    with writing(workspace.db):
        known = sources.known_texts(workspace.db, character.id)
        character = db.characters.get(workspace.db, character.id)
        new = [passage for passage in passages if passage.text not in known]
        if not new:
            source = sources.get(workspace.db, known[passages[0].text])
            return Added(character, source, 0, 0, len(passages))
        # A later source may be about someone else, or the curator may have cleared the cut-off.
        if not known and character.cutoff is None:
            character = replace(character, cutoff=lifetime.death_year(document))
            db.characters.update(workspace.db, character)
        source = sources.add(
            workspace.db,
            character.id,
            title=document.title,
            origin=document.origin,
            revision=document.revision,
            licence=document.licence,
        )
        for headings, text in new:
            sources.add_chunk(workspace.db, source.id, headings, text, is_legacy(headings))
    excluded = sum(is_legacy(passage.headings) for passage in new)
    return Added(character, source, len(new), excluded, len(passages) - len(new))
