"""Keeping a model as busy as it can be."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

Call = Coroutine[Any, Any, None]

_SECONDS_BETWEEN_LOOKS = 0.05


async def keep_busy(next_call: Callable[[], Call | None], capacity: Callable[[], int]) -> None:
    """Run calls side by side until none is under way and `next_call` has no more.

    After a failure no call is started, but those under way are paid for, so they finish before it
    is raised.
    """
    calls: set[asyncio.Task[None]] = set()
    failure: BaseException | None = None
    try:
        while True:
            while not failure and len(calls) < capacity() and (call := next_call()):
                calls.add(asyncio.create_task(call))
            if not calls:
                break
            # The timeout is for noticing that the capacity has grown.
            ended, calls = await asyncio.wait(
                calls, timeout=_SECONDS_BETWEEN_LOOKS, return_when=asyncio.FIRST_COMPLETED
            )
            failure = next(filter(None, [failure, *(task.exception() for task in ended)]), None)
    finally:
        for task in calls:
            task.cancel()
        await asyncio.gather(*calls, return_exceptions=True)
    if failure:
        raise failure
