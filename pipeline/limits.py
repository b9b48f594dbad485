"""How much the studio reads of anything, so that a wrong or endless input is refused quickly."""

import time
from collections.abc import AsyncIterator, Iterator
from typing import Any

from pipeline.errors import StudioError

MEGABYTE = 10**6
SETTINGS_MB = 1
SOURCE_MB = 20
"""Several times the longest biographies."""
RESPONSE_MB = 20
FILE_MB = 500
"""Any other file. Ten times the paper's scenes for one character take about a quarter of this."""
RESPONSE_SECONDS = 120
"""From a response's first byte to its last."""


def bound_response(response: Any) -> None:
    """An httpx response hook. The client itself reads any body to its end, a redirect's too."""
    read, deadline = response.iter_bytes, time.monotonic() + RESPONSE_SECONDS

    def bounded() -> Iterator[bytes]:
        size = 0
        for part in read():
            _check_size(response, size := size + len(part))
            if time.monotonic() > deadline:
                raise StudioError(
                    f"{response.url.host} is still sending after {RESPONSE_SECONDS} s. "
                    "Check the address and the network."
                )
            yield part

    response.iter_bytes = bounded


async def bound_async_response(response: Any) -> None:
    """With no deadline: some endpoints send spaces for as long as a model is thinking."""
    read = response.aiter_bytes

    async def bounded() -> AsyncIterator[bytes]:
        size = 0
        async for part in read():
            _check_size(response, size := size + len(part))
            yield part

    response.aiter_bytes = bounded


def _check_size(response: Any, size: int) -> None:
    if size > RESPONSE_MB * MEGABYTE:
        raise StudioError(
            f"{response.url.host} sent more than {RESPONSE_MB} MB in one response, "
            "which is the limit. Check the address."
        )
