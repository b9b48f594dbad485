import json
from collections import Counter

import pytest

from db.questions import Topic
from pipeline.errors import StudioError
from pipeline.evaluation.answer_files import to_judge
from pipeline.evaluation.lineup import Size
from pipeline.evaluation.plan import Plan
from pipeline.evaluation.scores import latest


def turn(content, role="Beethoven", action="(speaking)"):
    return {"role": role, "action": action, "content": content}


def single(path, *replies):
    path.parent.mkdir(exist_ok=True)
    records = [
        {"topic_id": "topic-4", "question": f"Question {number}?", "reply": reply}
        for number, reply in enumerate(replies)
    ]
    path.write_text(json.dumps(records, indent=2))
    return path


def multi(path, *replies):
    steps = [
        {"turn_role": role, "turn_content": [said]}
        for reply in replies
        for role, said in (("interviewer", turn("Go on?", "Man")), ("character", turn(reply)))
    ]
    unanswered = {"turn_role": "interviewer", "turn_content": [turn("And then?", "Man")]}
    path.write_text(json.dumps({"topic": "Your youth?", "content": [*steps, unanswered]}))
    return path


def test_replies_are_read_whole(workspace, character, tmp_path):
    file = single(
        tmp_path / "single_Beethoven_mine.json",
        turn("One.\n\nTwo, cut sho<|NONSTOP|>"),
        [turn("Hm.", action="(thinking)"), turn("Yes.", action="((speaking)"), turn("Oh?", "Man")],
        "Bare text.",
    )
    bookings = to_judge(workspace, character, [file], Size()).bookings
    assert [(e.reply, e.thought, e.stopped) for each in bookings for e in each.given] == [
        ("One.\n\nTwo, cut sho", "", False),
        ("Yes.\n\nMan (speaking): Oh?", "Hm.", True),
        ("Bare text.", "", True),
    ]
    assert bookings[0].question.topic is Topic.OUT_OF_BOUNDS


def test_a_systems_files_form_one_contender_and_only_new_answers_are_judged(
    workspace, sample, endpoint, judge, finish, tmp_path
):
    def evaluate(*files):
        plan = Plan(
            workspace, sample, to_judge(workspace, sample, files, Size()), endpoint.choice()
        )
        finish(workspace, plan.start())
        return latest(workspace, sample)

    evaluate(single(tmp_path / "single_Beethoven_sft.json", turn("A."), turn("B.")))
    assert len(judge.judged) == 8
    comparison = evaluate(
        single(tmp_path / "single_Beethoven_sft.json", turn("A."), turn("Changed.")),
        multi(tmp_path / "multi_Beethoven_sft.jsonl", "C.", "D."),
    )
    assert comparison.contenders == ["sft"]
    assert [len(each.exchanges) for each in comparison.interviews] == [1, 1, 2]
    assert len(judge.judged) == 8 + 4 + 5


def test_files_of_one_name_in_two_folders_are_two_contenders(workspace, character, tmp_path):
    files = [single(tmp_path / name / "single_Beethoven_sft.json", turn(name)) for name in "ab"]
    bookings = to_judge(workspace, character, files, Size()).bookings
    assert [each.entrant.name for each in bookings] == ["a/sft", "b/sft"]


def test_a_broken_record_is_named_and_the_rest_are_read(workspace, character, tmp_path):
    lineup = to_judge(
        workspace, character, [single(tmp_path / "x.json", None, turn("Fine."))], Size()
    )
    assert len(lineup.bookings) == 1 and "x.json, record 1" in lineup.notes[0]


def test_the_wrong_file_is_explained(workspace, character, tmp_path):
    with pytest.raises(StudioError, match="answers by Caesar"):
        to_judge(
            workspace, character, [single(tmp_path / "x.json", turn("Veni.", "Caesar"))], Size()
        )
    (tmp_path / "y.json").write_text('[{"question": "Why?"}]')
    with pytest.raises(StudioError, match=r'no interviews.*neither a "reply"'):
        to_judge(workspace, character, [tmp_path / "y.json"], Size())


def test_the_released_answers_are_read_and_sampled_alike_for_every_system(
    workspace, character, real_data
):
    def read(size):
        return to_judge(workspace, character, [real_data / "answers"], size).bookings

    answers = [exchange for booking in read(Size()) for exchange in booking.given]
    assert len(answers) == 4 * (82 + 50 * 5)
    assert sum(not each.stopped for each in answers) == 29

    small, large, other = (
        Counter(each.question.text for each in read(size))
        for size in (Size(5, 2, seed=1), Size(9, 3, seed=1), Size(5, 2, seed=2))
    )
    assert list(small.values()) == [4] * 7
    assert small < large and small != other
