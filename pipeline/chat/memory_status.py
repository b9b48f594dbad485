"""The part of remembering that needs no model, so that training and chat can share it."""

import re
from collections.abc import Sequence

from db.records import Chunk
from pipeline.chat.memory_passages import Life, Passage
from pipeline.sources.nearest import ChunkIndex

MOST_PASSAGES = 2

# A capital that no start of a sentence explains.
_NAME = re.compile(r"(?<=[\w,] )(?!I\b)[A-Z][\w+#-]*(?: [A-Z][\w+#-]*)*")
_STEM_LETTERS = 5


class WordIndex:
    """Finds passages by the words they share with a text."""

    def __init__(self, life: Life) -> None:
        self._index = ChunkIndex([Chunk(n, 0, (), p.text) for n, p in enumerate(life.passages)])
        who = life.character
        self._known = _stems(" ".join((life.text, who.name, who.label, *who.aliases)))

    def nearest(self, text: str, count: int) -> list[int]:
        """Places in `life.passages`, best first."""
        return [found.id for found in self._index.nearest(text, count)]

    def blank(self, question: str) -> list[Passage]:
        """A note of the names in a question that no passage has, if there are any.

        A small model cannot tell that a name is missing from its sources unless it is told.
        """
        names = [name for name in _NAME.findall(question) if _stems(name) - self._known]
        return [Passage(f"Nothing about {', '.join(names[:2])}.")] if names else []


def status_with(status: str, lead: str, passages: Sequence[str]) -> str:
    """The one form in which a model meets its memories, in training and in chat."""
    if not passages:
        return status
    return f"{status} {lead} remembers: {' | '.join(passages)}".strip()


def _stems(text: str) -> set[str]:
    return {word[:_STEM_LETTERS] for word in re.findall(r"\w+", text.casefold())}
