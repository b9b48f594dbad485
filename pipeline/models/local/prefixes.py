"""What the model remembers of texts it has read, so that no prefix is read twice.

Memory is handed out in pages. A full page never changes, so texts that start alike share theirs.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

PAGE_TOKENS = 64

# A trace is replaced by its successor if that forgets no more than this many of its tokens.
_EXPENDABLE_TOKENS = 16
_IDLE_TRACES = 32


@dataclass(eq=False)
class Trace:
    """Tokens that the model has read, and where it keeps what it made of them."""

    ids: list[int] = field(default_factory=list)
    pages: list[int] = field(default_factory=list)
    adapter: Path | None = None
    """The same tokens leave other keys and values under another adapter."""
    native_cache: dict[str, Any] = field(default_factory=dict)
    """For architectures that cannot use pages, which then serve only to ration memory."""


def pages_for(tokens: int) -> int:
    return math.ceil(tokens / PAGE_TOKENS)


def shared_length(first: Sequence[int], second: Sequence[int]) -> int:
    for index, (one, other) in enumerate(zip(first, second, strict=False)):
        if one != other:
            return index
    return min(len(first), len(second))


class PrefixCache:
    """Lends out traces and keeps the returned ones, dropping the oldest when pages run short."""

    def __init__(self, pages: int, *, is_paged: bool) -> None:
        self._pages = frozenset(range(pages))
        self._is_paged = is_paged
        self._lent: list[Trace] = []
        self._idle: list[Trace] = []

    def longest(self, prompt: Sequence[int], adapter: Path | None) -> tuple[Trace, int]:
        """The trace that holds most of `prompt`, and how much it holds."""
        best, most = Trace(adapter=adapter), 0
        for trace in self._lent + self._idle:
            if trace.adapter != adapter:
                continue
            length = shared_length(trace.ids, prompt)
            # Only pages can be cut back to a prefix.
            if length >= most and (self._is_paged or length == len(trace.ids)):
                best, most = trace, length
        return best, most

    def lend(self, source: Trace, length: int, room: int) -> Trace | None:
        """A trace of the first `length` tokens of `source`, with pages for `room` tokens in all.

        None if the traces on loan leave too few.
        """
        shared = source.pages[: length // PAGE_TOKENS] if self._is_paged else []
        trace = Trace(source.ids[:length], shared, source.adapter)
        needed = pages_for(room) - len(shared)
        if len(self._unused_by([trace, *self._lent])) < needed:
            return None
        if source in self._idle and len(source.ids) - length <= _EXPENDABLE_TOKENS:
            self._idle.remove(source)
        self._lent.append(trace)
        while len(free := self._unused_by(self._lent + self._idle)) < needed:
            del self._idle[0]
        # The lowest first: memory that is never touched costs nothing.
        trace.pages += sorted(free)[:needed]
        return trace

    def take_back(self, trace: Trace) -> None:
        self._lent.remove(trace)
        del trace.pages[pages_for(len(trace.ids)) :]
        self._idle = [*self._idle, trace][-_IDLE_TRACES:]

    def clear(self) -> None:
        self._lent.clear()
        self._idle.clear()

    def _unused_by(self, traces: list[Trace]) -> frozenset[int]:
        return self._pages.difference(*(trace.pages for trace in traces))
