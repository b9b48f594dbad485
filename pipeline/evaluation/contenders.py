"""Naming the contenders and models of an evaluation, and remembering who they were."""

import json
import re
from collections.abc import Mapping, Sequence

from db import interview_history
from db.evaluations import Entrant
from db.records import Character
from pipeline.chat import contender
from pipeline.chat.contender import Contender
from pipeline.errors import StudioError
from pipeline.evaluation.identities import circumstances
from pipeline.evaluation.judging import Dossier
from pipeline.models.choice import choose, validated
from pipeline.settings import ModelChoice, Role, Settings
from pipeline.training import runs
from pipeline.workspace import Workspace

_MEMORY = "+memory"
_CHECKPOINT = re.compile(r"(?P<run>\d{1,9})(?::(?P<step>\d{1,9}))?")
_ENDPOINT = re.compile(r"(?P<model>.+?)@(?P<base_url>https?://[^,]+)(?P<options>(?:,\w+=[^,]*)*)")
_FORMS = "chosen, base, RUN, RUN:STEP or MODEL@URL, with +memory after it if wanted"


def usual(workspace: Workspace, character: Character) -> list[Contender]:
    """The chosen checkpoint, if there is one, and the same base prompted with the profile."""
    chosen = runs.chosen_checkpoint(workspace, character)
    baseline = contender.prompted(workspace, character)
    return [contender.trained(chosen), baseline] if chosen else [baseline]


def named(workspace: Workspace, character: Character, name: str) -> Contender:
    bare = name.strip().removesuffix(_MEMORY).strip()
    remembers = name.strip().endswith(_MEMORY)
    if remembers and not contender.has_sources(workspace, character):
        raise StudioError(f"{character.name} has no sources to remember. Add one on screen 1.")
    return _named(workspace, character, bare).remembering(remembers)


def endpoint_named(settings: Settings, role: Role, name: str) -> ModelChoice | None:
    """`MODEL@URL[,key_env=NAME,...]`. It has a key only if one was set for that very address."""
    if not (match := _ENDPOINT.fullmatch(name)):
        return None
    address = match["base_url"].rstrip("/")
    configured: list[ModelChoice] = [getattr(settings, each) for each in Role]
    there = [each for each in configured if each.base_url == address]
    same = next((each for each in there if each.model == match["model"]), None)
    key_env = next((each.key_env for each in there if each.key_env), "")
    fields = same.model_dump() if same else {"key_env": key_env}
    options = dict(option.split("=", 1) for option in match["options"].split(",")[1:])
    return validated(role, fields | options | {"model": match["model"], "base_url": address})


def interviewer_named(settings: Settings, name: str | None) -> ModelChoice:
    """An endpoint or a local model; with no name, the one in the settings."""
    if not name:
        return choose(settings, Role.INTERVIEWER)
    return endpoint_named(settings, Role.INTERVIEWER, name) or ModelChoice(model=name)


def distinct(chosen: Sequence[Contender]) -> list[Contender]:
    by_name = {each.name: each for each in chosen}
    if clash := next((each for each in chosen if each != by_name[each.name]), None):
        raise StudioError(f'Two contenders would be called "{clash.name}". Leave one out.')
    return list(by_name.values())


def entrant(
    workspace: Workspace, dossier: Dossier, speaker: Contender, run_id: int | None
) -> Entrant:
    """It stays the same contender when the workspace moves, or an endpoint's key or price does."""
    lasting: dict[str, object] = {}
    if speaker.checkpoint and speaker.checkpoint.is_relative_to(workspace.root):
        lasting["checkpoint"] = speaker.checkpoint.relative_to(workspace.root)
    if endpoint := speaker.endpoint:
        lasting["endpoint"] = ModelChoice(model=endpoint.model, base_url=endpoint.base_url)
    definition = speaker.model_copy(update=lasting).model_dump_json()
    if shaped_by := circumstances(workspace, dossier, speaker):
        definition = json.dumps(json.loads(definition) | {"circumstances": shaped_by})
    writers = interview_history.writers(workspace.db, run_id) if run_id else ()
    return Entrant(speaker.name, definition, speaker.memory, writers)


def restored(workspace: Workspace, speaker: str, endpoints: Mapping[str, ModelChoice]) -> Contender:
    """The contender that `entrant` stored, ready to open."""
    stored = Contender.model_validate_json(speaker)
    folder = stored.checkpoint and workspace.root / stored.checkpoint
    return stored.model_copy(update={"checkpoint": folder, "endpoint": endpoints.get(stored.name)})


def _named(workspace: Workspace, character: Character, name: str) -> Contender:
    if name == "base":
        return contender.prompted(workspace, character)
    if endpoint := endpoint_named(workspace.settings, Role.INTERVIEWER, name):
        return contender.at_endpoint(workspace, character, endpoint)
    if name == "chosen":
        checkpoint = runs.chosen_checkpoint(workspace, character)
    elif not (match := _CHECKPOINT.fullmatch(name)):
        raise StudioError(f"A contender is one of {_FORMS}.")
    elif match["step"]:
        checkpoint = runs.checkpoint_at(workspace, character, int(match["run"]), int(match["step"]))
    else:
        saved = runs.get(workspace, character, int(match["run"])).checkpoints
        checkpoint = saved[-1] if saved else None
    if checkpoint is None:
        raise StudioError(f'"{name}" has no checkpoint yet. Train one on screen 3.')
    return contender.trained(checkpoint)
