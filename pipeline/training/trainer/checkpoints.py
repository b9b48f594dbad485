"""Saving and restoring. One process writes, reads it all back, and only then renames the folder.

Tensors are saved whole, so a run can resume on another number of processes.
"""

import os
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor
from torch.distributed.tensor import DTensor, distribute_tensor

from pipeline.errors import StudioError
from pipeline.training.folder import RunFolder
from pipeline.training.template import Template
from pipeline.training.trainer.learner import Learner
from pipeline.training.trainer.model import DTYPES

_RESUME = "resume"
_MOMENTS = ("exp_avg", "exp_avg_sq")


def save(folder: RunFolder, step: int, learner: Learner, tokenizer: Any, resumable: bool) -> None:
    final, leads = folder.checkpoint(step), learner.team.is_leader
    partial = final.with_suffix(".partial")
    if leads:
        for leftover in final.parent.glob("*.partial"):
            shutil.rmtree(leftover)
        partial.mkdir(parents=True)
    try:
        _write_model(partial, folder, learner, tokenizer)
        if resumable:
            _write_state(partial / _RESUME, learner)
    except Exception:
        shutil.rmtree(partial, ignore_errors=True)  # Leaves room on a full disk to say so.
        raise
    if leads:
        shutil.rmtree(final, ignore_errors=True)
        partial.rename(final)
        for other in set(folder.checkpoint_steps()) - {step}:
            shutil.rmtree(folder.checkpoint(other) / _RESUME, ignore_errors=True)
    learner.team.wait()


def restore(folder: RunFolder, learner: Learner) -> int:
    """Load the latest checkpoint that can be resumed, and return its step; 0 if there is none."""
    steps = [
        step for step in folder.checkpoint_steps() if (folder.checkpoint(step) / _RESUME).exists()
    ]
    if not steps:
        return 0
    state, trained = learner.optimizer.state, learner.student.trained()
    for kind in ("weights", *_MOMENTS):
        with safe_open(
            folder.checkpoint(steps[-1]) / _RESUME / f"{kind}.safetensors", "pt"
        ) as file:
            for name, weight in trained.items():
                saved = _placed_like(weight, file.get_tensor(name))
                if kind == "weights":
                    weight.detach().copy_(saved)
                else:
                    state[weight][kind] = saved.clone()
    for weight in trained.values():
        state[weight]["step"] = torch.tensor(float(steps[-1]), device=learner.team.device)
    return steps[-1]


def _write_model(target: Path, folder: RunFolder, learner: Learner, tokenizer: Any) -> None:
    student = learner.student
    if student.is_adapter:
        tensors = _gathered(student.trained(), learner)
    else:
        buffers = dict(student.model.named_buffers())
        kept = {name: each for name, each in student.model.state_dict().items() if name in buffers}
        tensors = _gathered(student.trained(), learner, DTYPES[learner.layout.precision])
        tensors |= _gathered(kept, learner)
    if not learner.team.is_leader:
        return
    expected = _checksum(tensors.values())
    if student.is_adapter:
        student.saveable.peft_config["default"].base_model_name_or_path = folder.spec.base
        student.saveable.save_pretrained(target, state_dict=tensors, save_embedding_layers=False)
        (target / "README.md").unlink(missing_ok=True)  # PEFT's blank model card.
    else:
        student.saveable.save_pretrained(target, state_dict=tensors)
    tokenizer.save_pretrained(target)
    Template.load(folder.path).save(target)
    _read_back(target.glob("*.safetensors"), expected)


def _write_state(target: Path, learner: Learner) -> None:
    trained, state = learner.student.trained(), learner.optimizer.state
    for kind in ("weights", *_MOMENTS):
        tensors = _gathered({name: _part(kind, w, state) for name, w in trained.items()}, learner)
        if learner.team.is_leader:
            target.mkdir(exist_ok=True)
            file = target / f"{kind}.safetensors"
            save_file(tensors, file)
            _read_back([file], _checksum(tensors.values()))
        del tensors  # The next kind needs the room.


def _part(kind: str, weight: Tensor, state: Mapping[Tensor, dict[str, Tensor]]) -> Tensor:
    if kind == "weights":
        return weight
    # A weight that no scene has reached has no moments yet.
    return state[weight][kind] if state.get(weight) else torch.zeros_like(weight)


def _gathered(
    tensors: Mapping[str, Tensor], learner: Learner, dtype: torch.dtype | None = None
) -> dict[str, Tensor]:
    """Whole tensors in the leader's main memory. Every process must take part."""
    gathered = {}
    for name, tensor in tensors.items():
        whole = tensor.detach()
        if isinstance(whole, DTensor):
            whole = whole.full_tensor()
        if learner.team.is_leader:
            gathered[name] = whole.to("cpu", dtype).contiguous()
    return gathered


def _placed_like(weight: Tensor, whole: Tensor) -> Tensor:
    if isinstance(weight, DTensor):
        return distribute_tensor(whole, weight.device_mesh, weight.placements, src_data_rank=None)
    return whole.to(weight.device)


def _read_back(files: Iterable[Path], expected: tuple[int, int]) -> None:
    def tensors() -> Iterable[Tensor]:
        for path in files:
            with path.open("rb") as written:
                os.fsync(written.fileno())
            with safe_open(path, "pt") as file:
                yield from map(file.get_tensor, file.keys())

    if _checksum(tensors()) != expected:
        raise StudioError("A checkpoint did not read back as written. Check the disk, then resume.")


def _checksum(tensors: Iterable[Tensor]) -> tuple[int, int]:
    """Of the bytes alone, as saving may rename tensors or split them."""
    count = total = 0
    for tensor in tensors:
        data = tensor.reshape(-1).view(torch.uint8).numpy()
        count, total = count + data.size, total + int(data.sum(dtype="uint64"))
    return count, total
