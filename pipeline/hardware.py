"""What this machine has, found without loading torch."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache

from pipeline.wording import counted


@dataclass(frozen=True)
class Gpu:
    index: int
    uuid: str
    name: str
    memory_gb: float


@dataclass(frozen=True)
class Hardware:
    cores: int
    memory_gb: float
    gpus: tuple[Gpu, ...]

    @property
    def title(self) -> str:
        if self.gpus:
            return f"{len(self.gpus)} × {self.gpus[0].name}"
        return f"{counted(self.cores, 'CPU core')}, {self.memory_gb:.0f} GB"


@cache
def detect() -> Hardware:
    import psutil  # Most commands that know of jobs never ask.

    cores = psutil.cpu_count(logical=False) or 1
    if hasattr(os, "sched_getaffinity"):  # A batch scheduler may have granted fewer.
        cores = min(cores, len(os.sched_getaffinity(0)))
    memory_gb = psutil.virtual_memory().total / 2**30
    return Hardware(cores, memory_gb, _visible_gpus(memory_gb))


def _visible_gpus(shared_gb: float) -> tuple[Gpu, ...]:
    if not shutil.which("nvidia-smi"):
        return ()
    query = ["--query-gpu=index,uuid,name,memory.total", "--format=csv,noheader,nounits"]
    listing = subprocess.run(["nvidia-smi", *query], capture_output=True, text=True)
    if listing.returncode:
        return ()
    gpus = []
    for line in listing.stdout.splitlines():
        index, uuid, name, mebibytes = line.split(", ")
        # A GPU that shares the machine's memory reports none of its own.
        memory_gb = int(mebibytes) / 1024 if mebibytes.isdigit() else shared_gb
        gpus.append(Gpu(int(index), uuid, name, memory_gb))
    if (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) is None:
        return tuple(gpus)
    return tuple(gpu for gpu in gpus if {str(gpu.index), gpu.uuid} & set(visible.split(",")))
