"""Working out which chunk and which outline imported material came from."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from db import imports, outlines
from db.connection import writing
from db.records import Character, Chunk, Outline
from pipeline.scenes.exchange.authors import outline_in
from pipeline.scenes.parsing.speakers import name_key
from pipeline.sources.nearest import ChunkIndex
from pipeline.sources.words import sentences
from pipeline.workspace import Workspace

# The share of an outline's words that a background must repeat to have been written from it.
_ENOUGH_SHARED = 0.6
_SHORTEST_TELLING_SENTENCE = 40


class ChunkFinder:
    def __init__(self, chunks: Sequence[Chunk]) -> None:
        self._everywhere = ChunkIndex(chunks)
        self._quoted_in = lru_cache(maxsize=1024)(self._index_quoted)

    def find(self, text: str, passage: str) -> tuple[int | None, bool]:
        """The chunk that `text` came from, and whether that is only a guess.

        It is certain when the passage that the text was written from quotes the chunk.
        """
        quoted = self._quoted_in(passage) if passage else None
        index = quoted or self._everywhere
        nearest = index.nearest(text if quoted else f"{passage} {text}") or index.nearest(passage)
        return (nearest[0].id, quoted is None) if nearest else (None, False)

    def _index_quoted(self, passage: str) -> ChunkIndex | None:
        """A long passage can span several chunks."""
        keys = [name_key(each) for line in passage.split("\n") for each in sentences(line)]
        telling = [key for key in keys if len(key) >= _SHORTEST_TELLING_SENTENCE]
        quoted = [
            chunk
            for chunk in self._everywhere.nearest(passage, 8)
            if any(key in name_key(chunk.text) for key in telling)
        ]
        return ChunkIndex(quoted) if quoted else None


def tie_scenes_to_outlines(workspace: Workspace, character: Character) -> int:
    """Find the scenes of unwritten outlines, so that nobody pays to have them written again.

    A scene is an outline's if it has the same location and its background retells the outline's;
    a raw reply's prompt gives both exactly. Returns how many were tied.
    """
    db = workspace.db
    waiting: dict[str, list[tuple[Outline, set[str]]]] = defaultdict(list)
    for outline in outlines.unwritten(db, character.id):
        if stems := _stems(outline.background) - _stems(character.name):
            waiting[name_key(outline.location)].append((outline, stems))
    if not waiting:
        return 0
    matches = []
    for scene_id, *setting, prompt in imports.scenes_without_outline(db, character.id):
        location, background = outline_in(prompt) or setting
        if candidates := waiting.get(name_key(location)):
            told = _stems(background)
            shares = ((len(stems & told) / len(stems), outline) for outline, stems in candidates)
            matches += [(share, scene_id, o) for share, o in shares if share >= _ENOUGH_SHARED]
    # Best first: a scene and an outline are each tied once.
    matches.sort(key=lambda match: -match[0])
    with writing(db):
        return sum(imports.tie(db, scene_id, outline) for _, scene_id, outline in matches)


def _stems(text: str) -> set[str]:
    return set(re.findall(r"(\w{4,5})\w*", text.casefold()))
