"""Single questions: which went worst, and what the judge had before it."""

import re
from dataclasses import dataclass

from db.evaluations import Dimension, Evidence, Interview, Verdict
from db.questions import Question
from pipeline.evaluation.scores import Comparison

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
