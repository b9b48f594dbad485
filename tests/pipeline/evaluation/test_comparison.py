import math
import random

import pytest

from db import scenes, sources
from db.evaluations import Dimension, Entrant, Evidence
from db.questions import Question, QuestionKind, Topic
from db.records import Exchange, Kind
from pipeline.errors import StudioError
from pipeline.evaluation.comparison import length
from pipeline.evaluation.comparison.findings import findings
from pipeline.evaluation.comparison.means import conclusions, differences, why_unscored
from pipeline.evaluation.comparison.questions import worst_first
from pipeline.evaluation.comparison.related import related_scenes
from pipeline.evaluation.comparison.side_measures import COUNTS, RATES
from pipeline.evaluation.judging import Dossier
from pipeline.evaluation.measures import Measurer
from pipeline.evaluation.scores import comparison_of, read
from tests.evaluated import evaluate


@pytest.fixture
def compare(workspace, character):
    return lambda marks, **how: read(workspace, evaluate(workspace, character, marks, **how))


@pytest.fixture
def charts(workspace):
    def by_name(comparison):
        sections = findings(workspace, comparison).sections
        return {chart.name: chart for each in sections.values() for chart in each}

    return by_name


def test_an_unscored_verdict_is_counted_and_never_averaged(compare, charts):
    comparison = compare({"a": [6, None, 7], "b": [None] * 3})
    a, b = (comparison.score(name, Dimension.VALUES) for name in "ab")
    assert (a.mean, a.scored, a.unscored) == (6.5, 2, 1)
    assert (b.mean, b.scored, b.unscored) == (None, 0, 3)
    assert [bar.note for bar in charts(comparison)["scores"].groups[1].bars] == [
        "1 unscored",
        "3 unscored",
    ]


def test_a_failed_dimension_is_scored_nowhere(compare, charts):
    comparison = compare({"a": [7] * 30, "b": [1] * 30}, failed=[*Dimension])
    found = charts(comparison)
    assert all(score.mean is None for score in comparison.scores())
    assert "11 of 20 controls right" in found["scores"].groups[1].remark
    assert not found["differences"].groups and not found["length_effect"].groups
    assert worst_first(comparison, "a")[0].mark is None
    assert comparison.verdicts_missing == 0


def test_a_difference_is_called_only_when_it_is_clear(compare):
    marks = [3, 4, 5, 6] * 10
    comparison = compare(
        {"a": marks, "worse": [m - 2 for m in marks], "alike": marks[::-1], "better": [7] * 40}
    )
    assert list(conclusions(comparison).values()) == [
        "higher on values",
        "no clear difference on values",
        "lower on values",
    ]


def test_differences_rest_on_shared_questions_alone(workspace, compare):
    comparison = compare({"a": [5, 4, 3, 7, 1], "b": [4, 4, 6, None]})
    [found] = differences(comparison, "a", "b")
    assert (found.won, found.tied, found.lost) == (1, 1, 1)
    assert found.estimate.mean == pytest.approx(-2 / 3)
    assert any("every question" in each for each in findings(workspace, comparison).caveats)


def test_drift_is_found_in_marks_and_in_slips(compare, charts):
    found = charts(
        compare(
            {"steady": [(6, 6, 6)] * 20, "fading": [(7, 5, 2)] * 20},
            rounds=3,
            dimensions=[Dimension.STABILITY],
            measures=lambda name, number, turn: {"leaked": float((name, turn) == ("fading", 2))},
        )
    )
    steady, fading = found["marks_by_turn"].groups
    assert [bar.estimate.mean for bar in fading.bars] == [7, 5, 2]
    assert steady.remark.startswith("No clear drift") and fading.remark.startswith("Falls: −5.00")
    assert [group.remark[:5] for group in found["slips_by_turn"].groups] == ["No cl", "Rises"]


@pytest.mark.parametrize("bias", [0, 0.5])
def test_the_effect_of_length_is_apart_from_contender_and_question(workspace, compare, bias):
    luck = random.Random(0)
    ease = [luck.randrange(3) for _ in range(120)]
    merit = {"terse": 0, "wordy": 2}
    words = {n: [2 ** (merit[n] + e + luck.randrange(4)) for e in ease] for n in merit}
    marks = {
        name: [
            1 + (merit[name] + e) / 2 + bias * math.log2(w)
            for e, w in zip(ease, words[name], strict=True)
        ]
        for name in merit
    }
    comparison = compare(marks, reply=lambda name, number, turn: "so " * words[name][number])
    slope = length.effects(comparison)[Dimension.VALUES]
    assert slope.mean == pytest.approx(bias)
    warned = any('"wordy" says the most' in c for c in findings(workspace, comparison).caveats)
    assert slope.is_clear_of(0) == warned == bool(bias)


def test_a_measure_counts_only_the_replies_it_applies_to(compare, charts):
    comparison = compare(
        {"a": [4] * 8},
        measures=lambda name, number, turn: {"leaked": number % 2} if number < 4 else {},
    )
    stops, leaks = (group.bars[0].estimate for group in charts(comparison)["rates"].groups)
    assert (stops.mean, stops.count, leaks.mean, leaks.count) == (1, 8, 0.5, 4)


def test_every_measure_that_is_taken_is_shown(workspace, sample):
    measurer = Measurer(Dossier.of(workspace, sample))
    exchange = Exchange("And then?", "I went to Vienna.", True, "a")
    questions = [Question(QuestionKind.SINGLE, topic, exchange.question) for topic in Topic]
    taken = {key for question in questions for key in measurer.measure(question, 0, exchange)}
    assert taken == {*RATES, *COUNTS}


def test_caveats_name_what_could_mislead(workspace, compare):
    pupil = Entrant("pupil", "{}", used_memory=True, writers=("maker/Big-1 (one.example)",))
    stranger = Entrant("stranger", "{}", writers=("big-10 (one.example)", "scenes.jsonl"))
    judge = "big-1 (two.example) with prompts abc123"
    comparison = compare({pupil: [4], stranger: [4]}, judge=judge, tested=False)
    said = "\n".join(findings(workspace, comparison).caveats)
    assert 'wrote training data for "pupil",' in said and "stranger" not in said
    assert "Unvalidated" in said and "† Answered with memory" in said and "built-in" not in said
    assert [comparison.label(name) for name in comparison.contenders] == ["† pupil", "stranger"]

    built_in = compare({"a": [4]}, built_in=True, dimensions=[*Dimension][:4])
    [said] = findings(workspace, built_in).caveats
    assert "not the paper's" in said


def test_a_judge_among_the_contenders_and_a_dimension_it_was_not_tested_on(workspace, compare):
    comparison = compare({"big (one.example) + memory": [4], "b": [4]}, judge="big (two.example)")
    del comparison.controls[Dimension.VALUES]
    said = "\n".join(findings(workspace, comparison).caveats)
    assert 'its own answers in "big (one.example) + memory",' in said
    assert "has not sat the controls for values." in said


def test_the_built_in_judge_says_what_it_lacked(compare):
    comparison = compare({"a": [None] * 2}, built_in=True, reasoning="No cut-off.")
    assert why_unscored(comparison, Dimension.VALUES) == "No cut-off."


def test_questions_come_worst_first_and_unmarked_last(compare):
    comparison = compare({"a": [5, None, 2, 7], "b": [1, 2, 3, 4]})
    assert [case.mark for case in worst_first(comparison, "a")] == [2, 5, 7, None]
    assert worst_first(comparison, "b")[0].question.text == "Question 0?"


@pytest.mark.parametrize("topic", [Topic.PAST, Topic.OUT_OF_BOUNDS])
def test_related_scenes_come_from_the_evidence_or_protect(workspace, sample, topic):
    chunk_id = next(
        each.chunk_id for each in scenes.every(workspace.db, sample.id) if each.chunk_id
    )
    cited = (Evidence("A passage.", chunk_id), Evidence("From nowhere."), Evidence("Gone.", 10**6))
    comparison = read(
        workspace, evaluate(workspace, sample, {"a": [4]}, topic=topic, evidence=cited)
    )
    found = related_scenes(workspace, sample, comparison, worst_first(comparison, "a")[0])
    if topic is Topic.PAST:
        assert sources.scenes_of(workspace.db, chunk_id)[0] in found
    else:
        assert {scenes.get(workspace.db, each.id).kind for each in found} == {Kind.PROTECTIVE}


def test_an_evaluation_belongs_to_its_character(workspace, character, sample):
    number = evaluate(workspace, sample, {"a": [4]}).id
    assert comparison_of(workspace, sample, number).contenders == ["a"]
    with pytest.raises(StudioError, match="--list"):
        comparison_of(workspace, character, number)
