"""Evaluations put straight into a workspace, for whatever shows them."""

from db import controls, evaluations, questions
from db.connection import writing
from db.controls import ControlOutcome
from db.evaluations import Dimension, Entrant, Verdict
from db.questions import Question, QuestionKind, Topic
from db.records import Exchange

HOSTILE = "[b]x[/INST] \x1b[31m <script>alert(1)</script> \"'></svg><img src=x> {{ 7 * 7 }}"


def evaluate(
    workspace,
    character,
    marks,
    *,
    judge="a judge (local)",
    built_in=False,
    failed=(),
    tested=True,
    dimensions=(Dimension.VALUES,),
    rounds=1,
    reply=lambda name, number, turn: f"Reply {number}.{turn} of {name}.",
    measures=lambda name, number, turn: {},
    topic=Topic.PAST,
    evidence=(),
    reasoning="Because so.",
):
    """`marks` has, for each name or `Entrant`, a mark a question: a number, None or one a turn."""
    db, held = workspace.db, []
    kind = QuestionKind.MULTI if rounds > 1 else QuestionKind.SINGLE
    texts = [f"Question {number}?" for number in range(max(map(len, marks.values())))]
    with writing(db):
        questions.add(db, character.id, [Question(kind, topic, text) for text in texts], "a test")
        ids = {each.text: each.id for each in questions.every(db, character.id, kind)}
        for entrant, given in marks.items():
            entrant = Entrant(entrant, "{}") if isinstance(entrant, str) else entrant
            name, contender = entrant.name, evaluations.contender_id(db, character.id, entrant)
            for number, (text, mark) in enumerate(zip(texts, given, strict=False)):
                held.append(evaluations.interview_id(db, contender, ids[text], "", rounds))
                turns = [(name, number, turn) for turn in range(rounds)]
                exchanges = [Exchange(text, reply(*each), True, name) for each in turns]
                evaluations.set_exchanges(db, held[-1], exchanges)
                evaluations.set_measures(db, held[-1], [measures(*each) for each in turns])
                by_turn = mark if isinstance(mark, tuple) else ()
                score = min(by_turn) if by_turn else mark
                for dimension in dimensions:
                    verdict = Verdict(held[-1], dimension, score, reasoning, evidence, by_turn)
                    evaluations.set_verdict(db, judge, verdict)
        evaluation = evaluations.add(db, character.id, judge, held, built_in)
        outcomes = [
            ControlOutcome(each, 11, 0, 9, 0, 0.41, False)
            if each in failed
            else ControlOutcome(each, 18, 1, 1, 0, 0.0001, True)
            for each in Dimension
        ]
        controls.set_outcomes(db, evaluation, outcomes if tested else [])
    return evaluation
