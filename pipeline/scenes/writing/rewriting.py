"""Having the writer redo one scene to a curator's note."""

from db import replies, sources
from db.records import Purpose, Scene, Script
from db.replies import Outcome
from pipeline.errors import StudioError
from pipeline.jobs.context import JobContext
from pipeline.scenes.parsing.script import parse_reply
from pipeline.scenes.writing.ledger import script_outcome
from pipeline.scenes.writing.opening import open_author
from pipeline.settings import ModelChoice


async def rewrite(context: JobContext, choice: ModelChoice, scene: Scene, note: str) -> Script:
    db, old = context.workspace.db, scene.script
    chunk = sources.chunk(db, scene.chunk_id) if scene.chunk_id else None
    with context.spending() as budget:
        async with open_author(context, choice, budget) as author:
            context.progress(0, 0, f"Rewriting scene {scene.id} · {choice.title}")
            written = await author.rewrite(chunk, old, note)
            reply = written.as_reply(Purpose.REWRITE, scene.id, choice.title)
            reply_id = replies.add(db, context.character.id, reply)
    parsed = parse_reply(
        reply.text, context.character, location=old.location, background=old.background
    )
    outcome = script_outcome(reply, parsed)
    replies.set_outcome(db, reply_id, outcome)
    if outcome is not Outcome.USED:
        raise StudioError(
            f"The rewrite from {choice.title} was {outcome}, so the scene is unchanged. "
            "Try another note or model."
        )
    return parsed.script
