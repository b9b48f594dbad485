"""Who answers as the character: a checkpoint, or a model that is told to play the part."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, SerializerFunctionWrapHandler, model_serializer

from db import runs as stored_runs
from db import sources
from db.conversations import CORRECTED, GUEST_ID
from db.records import Character
from pipeline.errors import StudioError
from pipeline.files import read_text
from pipeline.models.choice import base_model
from pipeline.models.quote import may_charge
from pipeline.settings import ModelChoice
from pipeline.sources import library
from pipeline.training import runs
from pipeline.training.runs import Checkpoint
from pipeline.training.template import FILE_NAME, Template
from pipeline.workspace import Workspace

_WITH_MEMORY = " + memory"


class Contender(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str
    base: str
    checkpoint: Path | None = None
    is_adapter: bool = False
    briefing: str = ""
    """What a prompted model is told of the character: the profile's opening."""
    endpoint: ModelChoice | None = None
    memory: bool = False
    """Whether source passages are recalled for each question."""

    @property
    def description(self) -> str:
        name = self.name.removesuffix(_WITH_MEMORY)
        if self.base == str(self.checkpoint):
            described = f"{name}, an exported model"
        elif self.checkpoint:
            described = f"{Path(self.base).name}, fine-tuned ({name})"
        elif self.endpoint:
            described = f"{name}, prompted with the profile"
        else:
            described = f"{Path(self.base).name}, untrained, prompted with the profile"
        return f"{described}, with memory" if self.memory else described

    @property
    def origin(self) -> str:
        if self.endpoint:
            return "endpoint"
        return "exported" if self.base == str(self.checkpoint) else Path(self.base).name

    @property
    def weights(self) -> str:
        """The local model to load, under any adapter."""
        return str(self.checkpoint) if self.checkpoint and not self.is_adapter else self.base

    @property
    def adapter(self) -> Path | None:
        return self.checkpoint if self.is_adapter else None

    def remembering(self, memory: bool) -> "Contender":
        name = self.name.removesuffix(_WITH_MEMORY) + (_WITH_MEMORY if memory else "")
        return self.model_copy(update={"name": name, "memory": memory})

    @model_serializer(mode="wrap")
    def _without_unused(self, serialise: SerializerFunctionWrapHandler) -> dict[str, Any]:
        # Stored interviews are found by this JSON, and the oldest were stored without these two.
        fields: dict[str, Any] = serialise(self)
        return {k: v for k, v in fields.items() if v or k not in ("endpoint", "memory")}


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
    return _prompted(workspace, character, chosen.base if chosen else None)


def preferred(workspace: Workspace, character: Character) -> Contender:
    """The chosen checkpoint or, before any training, the prompted base."""
    chosen = runs.chosen_checkpoint(workspace, character)
    return trained(chosen) if chosen else _prompted(workspace, character, None)


def is_picked(workspace: Workspace, character: Character) -> bool:
    """Whether the user has chosen a checkpoint, so that the latest is not simply taken."""
    return any(row.chosen_step is not None for row in stored_runs.every(workspace.db, character.id))


def at_endpoint(workspace: Workspace, character: Character, choice: ModelChoice) -> Contender:
    briefing = library.opening(workspace, character)
    return Contender(name=choice.title, base=choice.model, briefing=briefing, endpoint=choice)


def every(workspace: Workspace, character: Character) -> list[Contender]:
    """Checkpoints, newest first, the prompted base, and each endpoint in the settings."""
    settings = workspace.settings
    roles = dict.fromkeys((settings.writer, settings.interviewer, settings.judge))
    endpoints = [at_endpoint(workspace, character, each) for each in roles if not each.is_local]
    if character.id == GUEST_ID:
        return endpoints
    checkpoints = reversed(runs.checkpoints(workspace, character))
    return [*map(trained, checkpoints), prompted(workspace, character), *endpoints]


def from_folder(folder: Path, base: str | None = None) -> tuple[Character, Contender]:
    """An exported model or adapter, and who it plays. `base` stands in for an adapter's own."""
    folder = folder.expanduser().resolve()
    if not (folder / FILE_NAME).is_file():
        raise StudioError(
            f'{folder} has no {FILE_NAME}. Name a folder that "charstudio export" made.'
        )
    template = Template.load(folder)
    is_adapter = (folder / "adapter_config.json").is_file()
    base = (base or _base_of(folder / "adapter_config.json")) if is_adapter else str(folder)
    speaker = Contender(name=folder.name, base=base, checkpoint=folder, is_adapter=is_adapter)
    return Character(GUEST_ID, template.name, template.label), speaker


def has_sources(workspace: Workspace, character: Character) -> bool:
    """Whether there is anything to remember."""
    return any(not chunk.excluded for chunk in sources.chunks(workspace.db, character.id))


def run_of(workspace: Workspace, character: Character, name: str) -> int | None:
    """The run whose checkpoint gave a reply under that name."""
    title = name.removesuffix(CORRECTED).removesuffix(_WITH_MEMORY)
    saved = runs.checkpoints(workspace, character)
    return next((each.run_id for each in saved if each.title == title), None)


def cost_warning(speaker: Contender) -> str | None:
    if speaker.endpoint and may_charge(speaker.endpoint):
        return f"Every message goes to {speaker.endpoint.title}, which may charge for it."
    return None


def _prompted(workspace: Workspace, character: Character, base: str | None) -> Contender:
    return Contender(
        name="prompted base",
        base=base or base_model(workspace.settings),
        briefing=library.opening(workspace, character),
    )


def _base_of(config: Path) -> str:
    try:
        base = str(json.loads(read_text(config))["base_model_name_or_path"] or "")
    except (ValueError, LookupError, TypeError):
        raise StudioError(f"{config} is damaged. Copy or export the folder again.") from None
    if base and (config.parent / base).is_dir():  # A base that is on no hub travels with it.
        return str((config.parent / base).resolve())
    if not base or base.startswith(("/", ".")):
        raise StudioError(
            f"This adapter was trained on {base or 'a model'}, which is not on this machine. "
            "Give that model's name or folder with --base."
        )
    return base
