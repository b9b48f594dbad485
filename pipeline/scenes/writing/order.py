"""What the writer is asked for, and starting it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from db import scenes, sources
from db.jobs import Job, JobKind
from db.records import Character, Chunk, Kind, Status
from pipeline.errors import StudioError
from pipeline.jobs import control
from pipeline.models.budget import check_cap
from pipeline.scenes.writing.facts import narrative
from pipeline.settings import ModelChoice
from pipeline.workspace import Workspace

_FIELDS = {Kind.ORDINARY: "scenes", Kind.PROTECTIVE: "protective", Kind.RECALL: "recall"}


class Recipe(StrEnum):
    STUDIO = "studio"
    """Protective scenes are matched pairs, and recall scenes are mixed in."""
    PAPER = "paper"


def usual_recipe(workspace: Workspace) -> Recipe:
    """A workspace with a protective prompt of its own means that prompt to be used."""
    has_own = (workspace.root / "prompts" / "prompt_agent_dialogue_adv.txt").exists()
    return Recipe.PAPER if has_own else Recipe.STUDIO


def usual_amounts(writer: ModelChoice, recipe: Recipe) -> dict[Kind, int]:
    """The paper's size, or what a local model writes in minutes."""
    if recipe is Recipe.PAPER:
        amounts = (40, 8, 0) if writer.is_local else (1600, 80, 0)
    else:
        amounts = (10, 210, 70) if writer.is_local else (1600, 400, 300)
    return dict(zip((Kind.ORDINARY, Kind.PROTECTIVE, Kind.RECALL), amounts, strict=True))


class Order(BaseModel):
    model_config = ConfigDict(frozen=True)

    writer: ModelChoice
    scenes: int = 0
    protective: int = 0
    recall: int = 0
    """How many of each kind the character should end up with, rejected ones aside."""
    recipe: Recipe = Recipe.PAPER
    """How protective scenes are written. A stored order that names none was the paper's."""
    chunk_ids: tuple[int, ...] = ()
    """The chunks to write from; if none, all that are not excluded."""
    max_cost: float | None = None

    @classmethod
    def of(cls, amounts: Mapping[Kind, int], **others: Any) -> Self:
        return cls.model_validate({_FIELDS[kind]: n for kind, n in amounts.items()} | others)

    def target(self, kind: Kind) -> int:
        return int(getattr(self, _FIELDS[kind]))

    def missing(self, workspace: Workspace, character: Character, kind: Kind) -> int:
        return max(0, self.target(kind) - kept(workspace, character, kind))

    def chunks(self, workspace: Workspace, character: Character) -> list[Chunk]:
        """Those for ordinary and protective scenes."""
        chosen = self.chosen_chunks(workspace, character)
        left_to_us = self.writer.is_local and not self.chunk_ids
        return narrative(chosen, character.label) if left_to_us else chosen

    def chosen_chunks(self, workspace: Workspace, character: Character) -> list[Chunk]:
        every = sources.chunks(workspace.db, character.id)
        if not every:
            raise StudioError(
                f"{character.name} has no source to write from. Add one on screen 1, or with "
                f"{workspace.command('add', character.name, '--from', 'FILE')}."
            )
        if unknown := set(self.chunk_ids) - {chunk.id for chunk in every}:
            raise StudioError(
                f'{character.label} has no chunk {min(unknown)}. "charstudio chunks" lists them.'
            )
        chosen = [
            c for c in every if not c.excluded and (not self.chunk_ids or c.id in self.chunk_ids)
        ]
        if not chosen:
            raise StudioError("Every chunk to write from is excluded. Include some on screen 1.")
        return chosen


def kept(workspace: Workspace, character: Character, kind: Kind) -> int:
    """How many scenes of a kind are pending or approved."""
    rejected = scenes.count(workspace.db, character.id, kind, Status.REJECTED)
    return scenes.count(workspace.db, character.id, kind) - rejected


def start(workspace: Workspace, character: Character, order: Order) -> Job:
    order.chunks(workspace, character)
    check_cap(order.max_cost, order.writer)
    return control.start(workspace, character, JobKind.GENERATE, order.model_dump(mode="json"))
