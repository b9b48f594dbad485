"""Keeping torch's threads to the cores that other programs leave free, and to those that help.

The threads of one operation wait for each other by spinning. If one of them loses its core, say to
a training run, decoding becomes many times slower than it would be on fewer threads. And a small
model's products for one token can take less time than handing them out, which only timing can tell.
"""

import os
import time
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from statistics import median

import psutil
import torch

_INTERVAL_SECONDS = 0.25
# A core that is mostly free still counts.
_TOLERANCE = 0.35
_TIMINGS = 3
_STEPS_BETWEEN_TRIALS = 64


class ThreadGovernor:
    def __init__(self) -> None:
        self._most = self._free = torch.get_num_threads()
        self._since, self._had = time.monotonic(), _spare_seconds()
        self._steps = count(1)
        self._timings: dict[tuple[int, int], deque[float]] = defaultdict(
            lambda: deque(maxlen=_TIMINGS)
        )

    @contextmanager
    def step(self, rows: int, tokens: int) -> Iterator[None]:
        """Goes around each pass, on the thread that runs the network."""
        self._count_free_cores()
        is_decoding = tokens == rows
        threads = self._quickest(rows) if is_decoding else self._free
        if threads != torch.get_num_threads():
            torch.set_num_threads(threads)
        began = time.monotonic()
        yield
        if is_decoding:
            self._timings[rows, threads].append(time.monotonic() - began)

    def restore(self) -> None:
        torch.set_num_threads(self._most)

    def _count_free_cores(self) -> None:
        if (now := time.monotonic()) - self._since < _INTERVAL_SECONDS:
            return
        spare = _spare_seconds()
        cores = (spare - self._had) / (now - self._since)
        self._since, self._had = now, spare
        self._free = min(max(int(cores + _TOLERANCE), 1), self._most)

    def _quickest(self, rows: int) -> int:
        """All the free cores or half of them. The slower is tried again now and then."""

        def seconds(threads: int) -> float:
            timings = self._timings[rows, threads]
            return median(timings) if len(timings) == _TIMINGS else 0

        quicker, slower = sorted((self._free, max(1, self._free // 2)), key=seconds)
        return quicker if next(self._steps) % _STEPS_BETWEEN_TRIALS else slower


def _spare_seconds() -> float:
    """Processor time so far that went unused or to this process, on the cores it may use."""
    cores = psutil.cpu_times(percpu=True)
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else range(len(cores))
    idle = sum(core.idle for index, core in enumerate(cores) if index in allowed)
    return idle + time.process_time()
