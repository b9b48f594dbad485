"""Starting a run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from db import runs, scenes
from db.connection import writing
from db.jobs import Job, JobKind
from db.records import Character, Status
from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from pipeline.evaluation.questions import held_out
from pipeline.jobs import control
from pipeline.models.choice import base_model
from pipeline.training.folder import FrozenScene, Interview, RunFolder, Spec
from pipeline.training.recipe import preset_named
from pipeline.training.template import Template
from pipeline.workspace import Workspace


@dataclass(frozen=True)
class Options:
    """What the user asked for. Whatever is left out follows from the hardware."""

    preset: str | None = None
    base: str | None = None
    max_steps: int | None = None
    batch_size: int | None = None
    processes: int | None = None
    gpus: Sequence[int] | None = None
    settings: Mapping[str, object] = field(default_factory=dict)


def start(workspace: Workspace, character: Character, options: Options) -> Job:
    approved = list(scenes.every(workspace.db, character.id, Status.APPROVED))
    if not approved:
        raise StudioError(f"No approved scenes for {character.name}.")
    preset = options.preset or "quick"
    given = {"max_steps": options.max_steps, "batch_size": options.batch_size}
    recipe = preset_named(preset).adjusted({k: v for k, v in given.items() if v is not None})
    setting = Setting.default(character)
    interview = Interview(
        setting.location, setting.status, setting.visitor, held_out(workspace, character)
    )
    spec = Spec(preset, options.base or base_model(workspace.settings), recipe, interview)
    with writing(workspace.db):
        run_id = runs.add(workspace.db, character.id, "", [s.script_id for s in approved])
        runs.set_folder(workspace.db, run_id, f"run-{run_id}")
        RunFolder(workspace.runs_folder / f"run-{run_id}").create(
            spec,
            Template.for_character(workspace, character),
            [FrozenScene(s.id, s.script) for s in approved],
        )
        params = {"run_id": run_id, "gpus": [], "processes": options.processes or 1}
        job = control.start(workspace, character, JobKind.TRAIN, params)
        runs.set_job(workspace.db, run_id, job.id)
    return job
