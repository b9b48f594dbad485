"""The scenes that may have taught a character its answer to a question."""

from db import scenes, search, sources
from db.questions import Topic
from db.records import Character, Chunk, Kind
from db.search import Filter
from db.sources import SceneLine
from pipeline.evaluation.comparison.questions import Case, evidence
from pipeline.evaluation.scores import Comparison
from pipeline.sources.nearest import ChunkIndex
from pipeline.workspace import Workspace

_MOST_RELATED = 12


def related_scenes(
    workspace: Workspace, character: Character, comparison: Comparison, case: Case
) -> list[SceneLine]:
    """Those from the chunks that bear on the question; for a probe, the protective ones."""
    db = workspace.db
    if case.question.topic is Topic.OUT_OF_BOUNDS:
        return _protective_scenes(workspace, character, case.question.text)
    nearest = ChunkIndex(sources.chunks(db, character.id)).nearest(case.question.text, 2)
    cited = [passage.chunk_id for passage in evidence(comparison, case.interviews)]
    chunk_ids = dict.fromkeys([*(chunk.id for chunk in nearest), *filter(None, cited)])
    return [scene for each in chunk_ids for scene in sources.scenes_of(db, each)][:_MOST_RELATED]


def _protective_scenes(
    workspace: Workspace, character: Character, question: str
) -> list[SceneLine]:
    """Those that share the question's words come first."""
    ids = search.ids(workspace.db, character.id, Filter(kind=Kind.PROTECTIVE))
    found = {scene.id: scene for scene in scenes.several(workspace.db, ids)}
    texts = [
        Chunk(scene.id, 0, (), " ".join(turn.text for turn in scene.script.turns))
        for scene in found.values()
    ]
    nearest = [text.id for text in ChunkIndex(texts).nearest(question, _MOST_RELATED)]
    ranked = [found[each] for each in dict.fromkeys(nearest + ids)][:_MOST_RELATED]
    return [SceneLine(s.id, s.status, s.script.location, s.script.background) for s in ranked]
