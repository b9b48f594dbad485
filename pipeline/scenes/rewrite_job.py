"""The job that rewrites one scene to a curator's note. Its result waits to be accepted."""

from db import drafts, scenes
from pipeline.jobs.context import JobContext
from pipeline.scenes.writing.rewriting import rewrite
from pipeline.settings import ModelChoice


def run(context: JobContext) -> str:
    db, params = context.workspace.db, context.job.params
    writer, note = ModelChoice.model_validate(params["writer"]), params["note"]
    scene = scenes.get(db, params["scene_id"])
    script = context.run(rewrite(context, writer, scene, note))
    drafts.propose(db, scene.id, scene.script_id, note, writer.title, script)
    return f"A rewrite of scene {scene.id} is ready. Press w on that scene to see it."
