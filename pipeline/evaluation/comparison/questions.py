"""Single questions: which went worst, what the judge had before it, and the scenes behind them."""

import re
from dataclasses import dataclass

from db import scenes, search, sources
from db.evaluations import Dimension, Evidence, Interview, Verdict
from db.questions import Question, Topic
from db.records import Character, Chunk, Kind
from db.search import Filter
from db.sources import SceneLine
from pipeline.evaluation.scores import Comparison
from pipeline.sources.nearest import ChunkIndex
from pipeline.workspace import Workspace

_MOST_RELATED = 12
_CITATION = re.compile(r"\[(\d+)\]$", re.MULTILINE)


@dataclass(frozen=True)
class Case:
    """A question, and every contender's answer to it."""

    question: Question
    interviews: list[Interview]
    mark: float | None
    """What it is ranked by."""


def worst_first(
    comparison: Comparison, contender: str, dimension: Dimension | None = None
) -> list[Case]:
    """By that contender's mark, on one dimension or over all. Unmarked ones come last."""
    marks = {i.question.id: comparison.mark(i, dimension) for i in comparison.held[contender]}
    cases = [
        Case(interviews[0].question, interviews, marks.get(question))
        for question, interviews in comparison.by_question.items()
    ]
    return sorted(cases, key=lambda case: (case.mark is None, case.mark or 0))


def evidence(comparison: Comparison, interviews: list[Interview]) -> dict[Evidence, int]:
    """Numbered from 1. Most passages serve several verdicts, and are listed once."""
    passages = dict.fromkeys(
        passage
        for interview in interviews
        for dimension in Dimension
        if (verdict := comparison.verdicts[interview.id].get(dimension))
        for passage in verdict.evidence
    )
    return {passage: number for number, passage in enumerate(passages, 1)}


def reasoning(comparison: Comparison, verdict: Verdict, numbers: dict[Evidence, int]) -> str:
    """The built-in judge counts from 1 in each verdict. Here it cites passages by `numbers`."""
    if not comparison.evaluation.built_in:
        return verdict.reasoning
    shown = {str(own): numbers[passage] for own, passage in enumerate(verdict.evidence, 1)}
    return _CITATION.sub(lambda cited: f"[{shown.get(cited[1], cited[1])}]", verdict.reasoning)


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
    found = {each: scenes.get(workspace.db, each) for each in ids}
    texts = [
        Chunk(scene.id, 0, (), " ".join(turn.text for turn in scene.script.turns))
        for scene in found.values()
    ]
    nearest = [text.id for text in ChunkIndex(texts).nearest(question, _MOST_RELATED)]
    ranked = [found[each] for each in dict.fromkeys(nearest + ids)][:_MOST_RELATED]
    return [SceneLine(s.id, s.status, s.script.location, s.script.background) for s in ranked]
