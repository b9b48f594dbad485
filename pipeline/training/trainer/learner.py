"""One update of the weights, the same however its batch is split over passes and processes."""

import math
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import Any

import torch

from pipeline.errors import StudioError
from pipeline.training.recipe import Recipe
from pipeline.training.sizing import Layout
from pipeline.training.template import Example
from pipeline.training.trainer.batches import share_out
from pipeline.training.trainer.loss import pack
from pipeline.training.trainer.model import Student
from pipeline.training.trainer.team import Team


class Learner:
    def __init__(self, model: Any, recipe: Recipe, layout: Layout, team: Team) -> None:
        self.recipe, self.layout, self.team = recipe, layout, team
        self.student = Student(model, recipe, layout, team.device)
        self._is_ddp = team.size > 1 and not layout.is_sharded
        self._forward = self.student
        if self._is_ddp:
            # A model we do not know may have parts that text never reaches, such as a vision tower.
            team.accelerator.ddp_handler.find_unused_parameters = not layout.is_packed
            self._forward = team.accelerator.prepare(self.student)
        self._weights = list(self.student.trained().values())
        groups: list[dict[str, Any]] = [
            {"params": [each for each in self._weights if each.ndim > 1]},
            {"params": [each for each in self._weights if each.ndim <= 1], "weight_decay": 0.0},
        ]
        self.optimizer = torch.optim.AdamW(
            groups,
            betas=(recipe.beta1, recipe.beta2),
            eps=recipe.epsilon,
            weight_decay=recipe.weight_decay,
            fused=True,
        )

    def accumulate(
        self, batch: Sequence[Example], interrupted: Callable[[], bool] = lambda: False
    ) -> float | None:
        """Take the gradient of the batch's mean loss, and return that loss.

        Gives up with None if any process is `interrupted`: on a CPU, a step can take minutes.
        """
        self.optimizer.zero_grad()
        supervised = sum(len(example.scored) for example in batch)
        passes = self._own_passes(batch)
        total = torch.zeros((), device=self.team.device)
        for number, examples in enumerate(passes, 1):
            if self.team.total(interrupted()):
                return None
            # FSDP reduces after every pass, or each process would hold whole gradients.
            hold_back = self._is_ddp and number < len(passes)
            with self.team.accelerator.no_sync(self._forward) if hold_back else nullcontext():
                loss = self._forward(*pack(examples))
                # Both DDP and FSDP average over processes, where a sum is wanted.
                self.team.accelerator.backward(loss * (self.team.size / supervised))
            total += loss.detach()
        return self.team.total(total.item()) / supervised

    def update(self, loss: float, rate: float) -> float:
        """Apply the gradient, and return its norm before clipping."""
        norm = torch.nn.utils.clip_grad_norm_(self._weights, self.recipe.max_grad_norm).item()
        if not math.isfinite(loss + norm):
            raise StudioError(
                f"The loss is {loss:.3g} and its gradient {norm:.3g}, so training has diverged. "
                "Start a run with a lower learning_rate, or with precision=fp32."
            )
        for group in self.optimizer.param_groups:
            group["lr"] = rate
        self.optimizer.step()
        self.optimizer.zero_grad()
        return norm

    @torch.no_grad()
    def loss_on(self, examples: Sequence[Example]) -> float:
        total = sum(self.student(*pack(each)).item() for each in self._own_passes(examples))
        return self.team.total(total) / sum(len(example.scored) for example in examples)

    def _own_passes(self, batch: Sequence[Example]) -> list[list[Example]]:
        return share_out(batch, self.team.size, self.layout.micro_tokens)[self.team.rank]
