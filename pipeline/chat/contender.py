"""Who answers as the character: a checkpoint, or its base model told to play the part."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict

from db.records import Character
from pipeline.models.choice import base_model
from pipeline.sources import library
from pipeline.training import runs
from pipeline.training.runs import Checkpoint
from pipeline.workspace import Workspace


class Contender(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str
    base: str
    checkpoint: Path | None = None
    is_adapter: bool = False
    briefing: str = ""
    """What a prompted model is told of the character: the profile's opening."""

    @property
    def description(self) -> str:
        base = Path(self.base).name
        if self.checkpoint:
            return f"{base}, fine-tuned ({self.name})"
        return f"{base}, untrained, prompted with the profile"


def trained(checkpoint: Checkpoint) -> Contender:
    return Contender(
        name=checkpoint.title,
        base=checkpoint.base,
        checkpoint=checkpoint.folder,
        is_adapter=checkpoint.is_adapter,
    )


def prompted(workspace: Workspace, character: Character) -> Contender:
    """The base of the chosen checkpoint, or the one that training would start from."""
    chosen = runs.chosen_checkpoint(workspace, character)
    base = chosen.base if chosen else base_model(workspace.settings)
    return Contender(
        name="prompted base", base=base, briefing=library.opening(workspace, character)
    )


def preferred(workspace: Workspace, character: Character) -> Contender:
    """The chosen checkpoint or, before any training, the prompted base."""
    chosen = runs.chosen_checkpoint(workspace, character)
    return trained(chosen) if chosen else prompted(workspace, character)


def every(workspace: Workspace, character: Character) -> list[Contender]:
    checkpoints = runs.checkpoints(workspace, character)
    return [*map(trained, reversed(checkpoints)), prompted(workspace, character)]
