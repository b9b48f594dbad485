import pytest

from db import preferences
from db.preferences import Choice
from pipeline.errors import StudioError
from pipeline.evaluation.comparison.agreement import agreement_chart, choices_chart
from pipeline.evaluation.preferences import BlindTest
from pipeline.evaluation.scores import read
from tests.evaluated import evaluate


@pytest.fixture
def comparison(workspace, character):
    """The judge prefers "a" 30 times, cannot tell 4 times, and prefers "b" 6 times."""
    marks = {"a": [6] * 30 + [4] * 4 + [2] * 6, "b": [4] * 40}
    return read(workspace, evaluate(workspace, character, marks))


def always_choose(test, name):
    sides = []
    while pair := test.pair:
        sides.append(Choice.LEFT if pair.left.contender == name else Choice.RIGHT)
        test.choose(sides[-1])
    return sides


def test_sides_and_order_are_shuffled(workspace, comparison):
    assert 12 <= always_choose(BlindTest(workspace, comparison), "a").count(Choice.LEFT) <= 28
    made = preferences.every(workspace.db, comparison.evaluation)
    order = [min(each.left_id, each.right_id) for each in made]
    assert order != sorted(order)


def test_choices_are_kept_and_can_be_undone_in_a_later_sitting(workspace, comparison):
    test = BlindTest(workspace, comparison)
    assert not test.undo()
    skipped = test.pair
    test.skip()
    chosen = test.pair
    test.choose(Choice.TIE)

    later = BlindTest(workspace, comparison)
    assert (later.done, later.total, later.pair) == (1, 40, skipped)
    assert later.undo()
    assert (later.done, later.pair) == (0, chosen)
    assert preferences.every(workspace.db, comparison.evaluation) == []


def test_two_windows_store_one_choice_for_a_pair(workspace, comparison):
    first, second = BlindTest(workspace, comparison), BlindTest(workspace, comparison)
    first.choose(Choice.LEFT)
    second.choose(Choice.RIGHT)
    [kept] = preferences.every(workspace.db, comparison.evaluation)
    assert kept.choice is Choice.LEFT


def test_agreement_is_counted_for_every_judge_of_those_answers(workspace, character, comparison):
    always_choose(BlindTest(workspace, comparison), "a")
    contrary = read(
        workspace, evaluate(workspace, character, {"a": [1] * 40, "b": [4] * 40}, judge="other")
    )
    for judged, share, note in ((comparison, 0.8, "above chance"), (contrary, 0, "below chance")):
        made = preferences.every(workspace.db, judged.evaluation)
        overall = agreement_chart(judged, made).groups[0].bars[0]
        assert (overall.estimate.mean, overall.note) == (pytest.approx(share), note)
        assert overall.estimate.low < overall.estimate.high
        assert choices_chart(judged, made).groups[0].bars[0].detail == "40W 0T 0L"


def test_a_tie_says_nothing_of_the_judge(workspace, comparison):
    BlindTest(workspace, comparison).choose(Choice.TIE)
    made = preferences.every(workspace.db, comparison.evaluation)
    assert not agreement_chart(comparison, made).groups


def test_identical_answers_are_not_worth_asking_about(workspace, character):
    evaluation = evaluate(workspace, character, {"a": [4], "b": [5]}, reply=lambda *_: "Yes.")
    with pytest.raises(StudioError, match="two contenders"):
        BlindTest(workspace, read(workspace, evaluation))
