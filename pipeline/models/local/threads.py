"""Keeping torch's threads to the cores that other programs leave free.

The threads of one operation wait for each other by spinning. If one of them loses its core, say to
a training run, decoding becomes many times slower than it would be on fewer threads.
"""

import os
import time

import psutil
import torch

_INTERVAL_SECONDS = 0.25
# A core that is mostly free still counts.
_TOLERANCE = 0.35


class ThreadGovernor:
    def __init__(self) -> None:
        self._most = torch.get_num_threads()
        self._since, self._had = time.monotonic(), _spare_seconds()

    def adjust(self) -> None:
        """Call this often, on the thread that runs the network."""
        if (now := time.monotonic()) - self._since < _INTERVAL_SECONDS:
            return
        spare = _spare_seconds()
        cores = (spare - self._had) / (now - self._since)
        self._since, self._had = now, spare
        threads = min(max(int(cores + _TOLERANCE), 1), self._most)
        if threads != torch.get_num_threads():
            torch.set_num_threads(threads)

    def restore(self) -> None:
        torch.set_num_threads(self._most)


def _spare_seconds() -> float:
    """Processor time so far that went unused or to this process, on the cores it may use."""
    cores = psutil.cpu_times(percpu=True)
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else range(len(cores))
    idle = sum(core.idle for index, core in enumerate(cores) if index in allowed)
    return idle + time.process_time()
