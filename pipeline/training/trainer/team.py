"""The processes that train one run together, be they one or many."""

import os
from collections.abc import Sequence
from datetime import timedelta

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs, InitProcessGroupKwargs
from torch import distributed

from pipeline.training.sizing import GB, Machine

# The others wait this long while the leader writes a large checkpoint.
_PATIENCE = timedelta(hours=1)


class Team:
    def __init__(self) -> None:
        on_gpu = torch.cuda.is_available()
        backend = "gloo" if "RANK" in os.environ and not on_gpu else None
        self.accelerator = Accelerator(
            cpu=not on_gpu,
            mixed_precision="no",  # The layout decides, once the model's size is known.
            kwargs_handlers=[
                InitProcessGroupKwargs(backend=backend, timeout=_PATIENCE),
                DistributedDataParallelKwargs(broadcast_buffers=False),
            ],
        )
        self.device: torch.device = self.accelerator.device if on_gpu else torch.device("cpu")
        self.size: int = self.accelerator.num_processes
        self.rank: int = self.accelerator.process_index
        self.is_leader = self.rank == 0

    def machine(self) -> Machine:
        """The least that any process has, so that all arrive at the same layout."""
        if self.device.type == "cpu":
            own = Machine.cpu(self.size, int(os.environ.get("LOCAL_WORLD_SIZE", self.size)))
        else:
            free_gb = torch.cuda.mem_get_info(self.device)[0] / GB
            own = Machine.gpu(self.size, free_gb, torch.cuda.get_device_capability() >= (8, 0))
        memory_gb, has_bf16 = self.gather(own.memory_gb, own.has_bf16)
        return Machine(own.device, self.size, min(memory_gb), all(has_bf16))

    def gather(self, *numbers: float) -> Sequence[Sequence[float]]:
        """For each of `numbers`, its value in every process."""
        if self.size == 1:
            return [[number] for number in numbers]
        own = torch.tensor([numbers], dtype=torch.float64, device=self.device)
        everyone: list[list[float]] = self.accelerator.gather(own).T.tolist()
        return everyone

    def total(self, number: float) -> float:
        return sum(self.gather(number)[0])

    def wait(self) -> None:
        self.total(0)

    def disband(self) -> None:
        if self.size > 1:
            self.wait()
            distributed.destroy_process_group()
