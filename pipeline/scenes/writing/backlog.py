"""Deciding which outlines to write next, and which chunks to ask for more."""

import math
from collections import Counter, deque
from collections.abc import Iterable, Sequence

from db.records import Chunk, Outline

OUTLINES_PER_CALL = 20
_GOLDEN_RATIO = (1 + math.sqrt(5)) / 2


def spread(chunks: Sequence[Chunk]) -> list[Chunk]:
    """The chunks in an order of which any first few are scattered over the whole life."""
    return [chunks[i] for i in sorted(range(len(chunks)), key=lambda i: i * _GOLDEN_RATIO % 1)]


class Backlog:
    """Ordinary outlines that wait for a script, kept just long enough to fill the order."""

    def __init__(self, chunks: Sequence[Chunk], coverage: Counter[int | None], least: int) -> None:
        """`coverage` counts each chunk's scenes so far. A call yields `least` or more."""
        self._least = least
        self._fertile = spread(chunks)
        self._coverage = coverage
        self._round: deque[Chunk] = deque()
        self._asking: dict[int, int] = {}
        self._spare: list[Outline] = []
        self.ready: deque[Outline] = deque()

    @property
    def supply(self) -> int:
        """Outlines that are ready or on their way."""
        return len(self.ready) + sum(self._asking.values())

    def stock(self, outlines: Iterable[Outline]) -> None:
        """Queue outlines so that the chunks with the fewest scenes come first."""
        places = {}
        for outline in outlines:
            self._coverage[outline.chunk_id] += 1
            places[outline] = self._coverage[outline.chunk_id]
        self.ready.extend(sorted(places, key=places.__getitem__))

    def next_request(self, wanted: int) -> tuple[Chunk, int] | None:
        """A chunk, and how many outlines to ask of it, if the supply is short of `wanted`."""
        if not self._round and not self._asking:
            # Every chunk has had its turn, so what some gave beyond their share may be used.
            self.stock(self._spare)
            self._spare.clear()
        if (short := wanted - self.supply) <= 0:
            return None
        if not self._round and not self._spare:
            idle = [chunk for chunk in self._fertile if chunk.id not in self._asking]
            self._round.extend(sorted(idle, key=lambda chunk: self._coverage[chunk.id]))
        if not self._round:
            return None
        count = min(OUTLINES_PER_CALL, max(self._least, math.ceil(short / len(self._round))))
        chunk = self._round.popleft()
        self._asking[chunk.id] = count
        return chunk, count

    def deliver(self, chunk: Chunk, outlines: Sequence[Outline], exhausted: bool) -> None:
        share = self._asking.pop(chunk.id)
        self.stock(outlines[:share])
        self._spare += outlines[share:]
        if exhausted:
            self._fertile.remove(chunk)
