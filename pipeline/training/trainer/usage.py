"""How much memory a process has needed, and how busy it keeps its device."""

import resource
import subprocess
import sys
import threading
import time
from contextlib import suppress

import psutil
import torch

from pipeline.training.sizing import GB

_SAMPLE_SECONDS = 3


class Usage:
    def __init__(self, device: torch.device) -> None:
        self._device = device
        self._process = psutil.Process()
        self._process.cpu_percent()
        self._gpu_percent = 0.0
        if device.type == "cuda":
            threading.Thread(target=self._sample_gpu, daemon=True).start()

    def peak_gb(self) -> float:
        if self._device.type == "cuda":
            return torch.cuda.max_memory_reserved(self._device) / GB
        unit = 1 if sys.platform == "darwin" else 1024
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / GB

    def percent_busy(self) -> float:
        if self._device.type == "cuda":
            return self._gpu_percent
        return min(100.0, self._process.cpu_percent() / torch.get_num_threads())

    def _sample_gpu(self) -> None:
        uuid = f"GPU-{torch.cuda.get_device_properties(self._device).uuid}"
        query = ["--query-gpu=utilization.gpu", "--format=csv,noheader,nounits", f"--id={uuid}"]
        # Some containers lack the program, and a partitioned GPU reports no figure.
        with suppress(OSError, ValueError, subprocess.CalledProcessError):
            while True:
                self._gpu_percent = float(subprocess.check_output(["nvidia-smi", *query]))
                time.sleep(_SAMPLE_SECONDS)
