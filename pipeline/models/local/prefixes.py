"""What the model remembers of texts it has read, so that no prefix is read twice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

# A trace is taken over, not copied, if that forgets no more than this many of its tokens.
_EXPENDABLE_TOKENS = 16


@dataclass(eq=False)
class Trace:
    """Tokens that the model has read, and the decoder's state after them."""

    ids: list[int] = field(default_factory=list)
    state: Any = None
    room: int = 0
    """How many tokens the state has space for."""


def shared_length(first: Sequence[int], second: Sequence[int]) -> int:
    for index, (one, other) in enumerate(zip(first, second, strict=False)):
        if one != other:
            return index
    return min(len(first), len(second))


class PrefixCache:
    """Lends out traces and keeps the returned ones, dropping the oldest to stay within `room`."""

    def __init__(
        self, copy: Callable[[Trace, int, int], Trace], *, room: int, rewinds: bool
    ) -> None:
        self._copy = copy
        self._room = room
        self._rewinds = rewinds
        self._lent: list[Trace] = []
        self._idle: list[Trace] = []

    def has_room(self, tokens: int) -> bool:
        return not self._lent or sum(trace.room for trace in self._lent) + tokens <= self._room

    def longest(self, prompt: Sequence[int]) -> tuple[Trace, int]:
        """The trace that holds most of `prompt`, and how much it holds."""
        best, most = Trace(), 0
        for trace in self._idle + self._lent:
            length = shared_length(trace.ids, prompt)
            if length > most and (self._rewinds or length == len(trace.ids)):
                best, most = trace, length
        return best, most

    def lend(self, source: Trace, length: int, room: int) -> Trace:
        """A trace of the first `length` tokens of `source`, with space for `room` in all."""
        is_spent = source in self._idle and len(source.ids) - length <= _EXPENDABLE_TOKENS
        if is_spent:
            self._idle.remove(source)
        if is_spent and source.room >= room:
            trace = source
            del trace.ids[length:]
        else:
            trace = self._copy(source, length, room)
        self._lent.append(trace)
        while self._idle and sum(held.room for held in self._idle + self._lent) > self._room:
            del self._idle[0]
        return trace

    def take_back(self, trace: Trace) -> None:
        self._lent.remove(trace)
        self._idle.append(trace)

    def clear(self) -> None:
        self._lent.clear()
        self._idle.clear()
