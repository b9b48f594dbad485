"""What a curator sees of the chunks, and does to them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from db import drafts, sources
from db.records import Character, Chunk, Status
from pipeline.characters import hint
from pipeline.errors import StudioError
from pipeline.scenes.review.verdicts import curator
from pipeline.sources import lifetime
from pipeline.workspace import Workspace


@dataclass(frozen=True)
class Entry:
    """A chunk, with what has come of it."""

    chunk: Chunk
    approved: int
    pending: int
    beyond_cutoff: tuple[tuple[int, int], ...]
    """The spans of its text that speak of the character's future."""

    @property
    def is_flagged(self) -> bool:
        return bool(self.beyond_cutoff) and not self.chunk.excluded

    @property
    def future_words(self) -> list[str]:
        return list(dict.fromkeys(self.chunk.text[start:end] for start, end in self.beyond_cutoff))


def entries(workspace: Workspace, character: Character) -> list[Entry]:
    counts = sources.scene_counts(workspace.db, character.id)
    return [
        Entry(
            chunk,
            approved=counts.get((chunk.id, Status.APPROVED), 0),
            pending=counts.get((chunk.id, Status.PENDING), 0),
            beyond_cutoff=lifetime.beyond_cutoff(chunk.text, character),
        )
        for chunk in sources.chunks(workspace.db, character.id)
    ]


def search(among: Sequence[Entry], query: str) -> list[Entry]:
    """Those with every word of `query` in their text or headings, in any letter case."""
    wanted = query.casefold().split()
    if not wanted:
        return list(among)
    texts = (f"{entry.chunk.section} {entry.chunk.text}".casefold() for entry in among)
    return [e for e, text in zip(among, texts, strict=True) if all(w in text for w in wanted)]


def set_excluded(
    workspace: Workspace, character: Character, chunk_ids: Sequence[int], excluded: bool
) -> None:
    """No new scene is written from an excluded chunk. Those it has already stay."""
    own = {chunk.id for chunk in sources.chunks(workspace.db, character.id)}
    if missing := [chunk_id for chunk_id in chunk_ids if chunk_id not in own]:
        raise StudioError(
            f"{character.title} has no chunk {missing[0]}, so nothing was changed. "
            f"{hint(workspace, 'chunks', character)} lists them."
        )
    sources.set_excluded(workspace.db, chunk_ids, excluded)


def edit(workspace: Workspace, chunk_id: int, text: str) -> None:
    """Give a chunk a new text. The one it had is kept."""
    text = re.sub(r"\n\s*\n", "\n\n", text).strip()
    if not text:
        raise StudioError("A chunk cannot be empty. To do without it, exclude it.")
    if not sources.replace_text(workspace.db, chunk_id, text):
        raise StudioError("This chunk's source has been removed. Copy your text to keep it.")


def draft(workspace: Workspace, chunk_id: int) -> str | None:
    """What this curator typed into the chunk, and neither saved nor discarded."""
    return drafts.chunk_draft(workspace.db, chunk_id, curator().name)


def keep_draft(workspace: Workspace, chunk_id: int, text: str | None) -> None:
    """None discards it."""
    if text is None:
        drafts.discard_chunk_draft(workspace.db, chunk_id, curator().name)
    else:
        drafts.keep_chunk_draft(workspace.db, chunk_id, curator().name, text)
