"""What a question brings to a character's mind, and the status line that carries it."""

from collections.abc import Sequence
from typing import Self

from db.records import Character, Chunk, Exchange
from pipeline.chat.memory_passages import Passage, passages_of
from pipeline.models.interface import Progress
from pipeline.sources.nearest import ChunkIndex
from pipeline.workspace import Workspace

MOST_PASSAGES = 2


class Memory:
    def __init__(self, passages: Sequence[Passage]) -> None:
        self._passages = passages
        self._index = ChunkIndex([Chunk(n, 0, (), p.text) for n, p in enumerate(passages)])

    @classmethod
    def open(cls, workspace: Workspace, character: Character, progress: Progress) -> Self:
        return cls(passages_of(workspace, character))

    def recall(self, question: str, history: Sequence[Exchange] = ()) -> list[Passage]:
        """Best first; none if the sources have nothing to say."""
        return [self._passages[each.id] for each in self._index.nearest(question, MOST_PASSAGES)]


def status_with(status: str, lead: str, passages: Sequence[str]) -> str:
    """The one form in which a model meets its memories, in training and in chat."""
    if not passages:
        return status
    return f"{status} {lead} remembers: {' | '.join(passages)}".strip()
