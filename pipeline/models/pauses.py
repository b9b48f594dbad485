"""The waits that endpoints have imposed on this process, for its job's progress line."""

import time

from pipeline.wording import duration

_WORTH_TELLING_SECONDS = 3

_ends: dict[tuple[str, str], float] = {}


def begin(host: str, cause: str, seconds: float) -> None:
    if seconds >= _WORTH_TELLING_SECONDS:
        _ends[host, cause] = time.monotonic() + seconds


def notice() -> str:
    """Of the longest wait under way; "" if there is none."""
    now = time.monotonic()
    (host, cause), end = max(list(_ends.items()), key=lambda each: each[1], default=(("", ""), now))
    return f"{host} {cause}; trying again in {duration(end - now)}" if end > now else ""
