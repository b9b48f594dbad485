"""Finding out how many calls an endpoint takes at once."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

FIRST_LIMIT = 8
HIGHEST_LIMIT = 256
# An endpoint that is going to refuse a call does so at once, so a limit that has stood this long
# may be raised. Waiting for replies instead would leave it half idle for minutes.
_SECONDS_TO_SETTLE = 0.1


class Throttle:
    """A limit that grows, faster and faster, while it is reached, and falls back when refused."""

    def __init__(self) -> None:
        self._limit = FIRST_LIMIT
        self._step = FIRST_LIMIT
        self._under_way = 0
        self._resting = 0
        self._hold_until = 0.0
        self._closed_until = 0.0
        self._queue = asyncio.Lock()
        self._freed = asyncio.Event()

    @property
    def capacity(self) -> int:
        """Calls to have ready: those allowed, some for those that rest, one to try for more."""
        return self._limit + min(self._resting, self._limit) + 1

    @property
    def idle(self) -> bool:
        return not self._under_way

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        async with self._queue:
            while not self._has_room():
                self._freed.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(_SECONDS_TO_SETTLE):
                        await self._freed.wait()
            if self.idle:
                self._hold(_SECONDS_TO_SETTLE)
            self._under_way += 1
        try:
            yield
        finally:
            self._under_way -= 1
            self._freed.set()

    async def back_off(self, seconds: float, crowded: bool) -> None:
        """Wait before a retry. If the endpoint was `crowded`, its limit is the calls under way."""
        if crowded:
            self._limit, self._step = max(1, min(self._limit, self._under_way)), 1
            self._hold(seconds)
            if self.idle:  # Refused with nothing else in hand, so any call would be.
                self._closed_until = time.monotonic() + seconds
        self._resting += 1
        try:
            await asyncio.sleep(seconds)
        finally:
            self._resting -= 1

    def _has_room(self) -> bool:
        now = time.monotonic()
        if now < self._closed_until:
            return False
        if self._under_way >= self._limit and now >= self._hold_until:
            self._limit = min(HIGHEST_LIMIT, self._limit + self._step)
            self._step = min(HIGHEST_LIMIT, self._step * 2)
            self._hold(_SECONDS_TO_SETTLE)
        return self._under_way < self._limit

    def _hold(self, seconds: float) -> None:
        self._hold_until = max(self._hold_until, time.monotonic() + seconds)
