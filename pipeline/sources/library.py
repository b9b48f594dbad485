"""Adding characters and their sources."""

from dataclasses import dataclass, replace

import db.characters
from db import sources
from db.connection import writing
from db.records import Character, Source
from pipeline import characters
from pipeline.errors import StudioError
from pipeline.models.interface import Progress
from pipeline.sources import chunking, lifetime, plain_text, words
from pipeline.sources.document import Document
from pipeline.sources.headings import is_legacy
from pipeline.wording import counted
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
    flagged: int = 0
    """How many new, included ones speak of a time past the cut-off."""
    is_new_character: bool = False

    @property
    def summary(self) -> str:
        title = self.source.title
        if not self.chunks:
            return f'{self.character.title} has all of this already, from "{title}".'
        who = "a new character, " * self.is_new_character + self.character.title
        parts = [f'Added {counted(self.chunks, "chunk")} from "{title}" to {who}.']
        if self.known:
            parts.append(f"It had the other {self.known:,} already.")
        if self.excluded:
            parts.append(f"Legacy sections start excluded ({counted(self.excluded, 'chunk')}).")
        if self.flagged:
            parts.append(f"Flagged as past the cut-off: {counted(self.flagged, 'chunk')}.")
        return " ".join(parts)


def create_character(workspace: Workspace, name: str, *, is_sample: bool = False) -> Character:
    name = characters.checked_name(name)
    with writing(workspace.db):
        characters.refuse_twin(workspace, name, is_sample)
        label = characters.default_label(name)
        return db.characters.add(workspace.db, name, label, is_sample=is_sample)


def add(
    workspace: Workspace, name: str, origin: str | None = None, progress: Progress = lambda *_: None
) -> Added:
    """Give the character with this whole name a source, creating the character if need be.

    `origin` is a file or an address; without it the wiki's article of that name is fetched. With
    no name, the source's title is used. Raises `Unclear` if other articles may have been meant.
    """
    # The HTTP client and the parsers are slow to import, and most users of this module need none.
    from pipeline.sources import reading, wiki

    if origin is None and reading.is_file_or_address(name):
        name, origin = "", name
    if origin is not None:
        name = name and characters.checked_name(name)
        document = reading.read(origin, progress)
    else:
        name = characters.checked_name(name)
        document = wiki.fetch_named(workspace.settings.wiki, name, progress)
        if name.casefold() == document.title.casefold():
            name = document.title
    name = name or characters.unqualified(document.title)
    with writing(workspace.db):
        if character := characters.named(workspace, name):
            return _store(workspace, character, document)
        added = _store(workspace, create_character(workspace, name), document)
        return replace(added, is_new_character=True)


def name_for_choice(workspace: Workspace, name: str, origin: str | None) -> str:
    """What to pass `add` as the name, along with the article picked after it raised `Unclear`.

    A name that was only a failed search, such as "Ada Lovelase", gives way to the article's title.
    """
    return name if origin or characters.named(workspace, name) else ""


def add_to(
    workspace: Workspace, character: Character, origin: str, progress: Progress = lambda *_: None
) -> Added:
    """Give a character a further source: a file, an address, or the title of an article."""
    from pipeline.sources import reading, wiki

    if reading.is_file_or_address(origin):
        return _store(workspace, character, reading.read(origin, progress))
    document = wiki.fetch_named(workspace.settings.wiki, origin, progress)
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
    included = [text for headings, text in new if not is_legacy(headings)]
    flagged = sum(bool(lifetime.beyond_cutoff(text, character)) for text in included)
    return Added(
        character, source, len(new), len(new) - len(included), len(passages) - len(new), flagged
    )
