"""Asking the writer to rewrite a scene. The work itself is `rewrite_job`'s."""

from db.jobs import Job, JobKind
from db.records import Character, Scene
from pipeline.jobs import control
from pipeline.models.quote import CHARACTERS_PER_TOKEN, Quote, estimate
from pipeline.scenes.parsing.script import render_script
from pipeline.settings import ModelChoice, Role
from pipeline.workspace import Workspace

_CHUNK_AND_INSTRUCTION_TOKENS = 600


def quote(workspace: Workspace, scene: Scene, writer: ModelChoice) -> Quote:
    tokens = len(render_script(scene.script)) / CHARACTERS_PER_TOKEN
    return estimate(
        workspace, Role.WRITER, writer, 1, tokens + _CHUNK_AND_INSTRUCTION_TOKENS, tokens
    )


def request(
    workspace: Workspace, character: Character, scene_id: int, note: str, writer: ModelChoice
) -> Job:
    params = {"scene_id": scene_id, "note": note, "writer": writer.model_dump()}
    return control.start(workspace, character, JobKind.REWRITE, params)
