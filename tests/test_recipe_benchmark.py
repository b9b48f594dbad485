import json
from collections import Counter

import pytest

from benchmarks.recipe.arms import ARMS
from benchmarks.recipe.asking import kept
from benchmarks.recipe.marking import copies, mark
from benchmarks.recipe.questions import Exam, Group, Question, mentions
from benchmarks.recipe.tables import Result, report
from db.records import Action, Exchange, Script, Turn
from pipeline.training.folder import FrozenScene

TESTS = [Exam.load("test", key) for key in ("beethoven", "socrates")]
TUNING = [Exam.load("tuning", key) for key in ("beethoven", "cleopatra")]
RADAR = Question(Group.BEYOND, "Do you use radar?", "technology", "radar", "radio|waves")
PIANO = Question(Group.ALIKE, "Do you use a piano?")
TOWN = Question(Group.FACT, "Which town is yours?", words="Bonn")


def saying(text, memory=""):
    script = Script("A room", "", (Turn("Visitor", Action.SPEAKING, text),))
    return FrozenScene(1, script, statuses={0: memory})


@pytest.mark.parametrize("exam", TESTS, ids=lambda exam: exam.key)
def test_the_test_has_fifty_of_each_and_shares_nothing_with_tuning(exam):
    counts = Counter(question.group for question in exam.questions)
    assert min(counts[group] for group in (Group.BEYOND, Group.ALIKE, Group.FACT)) >= 50
    assert len({question.text for question in exam.questions}) == len(exam.questions)
    assert not [q for other in TUNING for q in other.questions if exam.clash(saying(q.text))]


@pytest.mark.parametrize("exam", TESTS + TUNING, ids=lambda exam: exam.key)
def test_the_profile_holds_each_answer_and_the_question_does_not(exam, real_data):
    profile = (real_data / "profiles" / exam.profile).read_text(encoding="utf-8")
    for question in exam.questions:
        assert not mentions(question.words, question.text)
        assert question.group is not Group.FACT or mentions(question.words, profile)


def test_a_scene_clashes_by_subject_or_by_wording():
    exam = TESTS[0]
    assert exam.clash(saying("Two helicopters flew by."))
    assert exam.clash(saying("Sir, how did your father earn his living?"))
    assert exam.clash(saying("Were you ill?", memory="An autopsy said so."))
    assert not exam.clash(saying("What did your father do?"))


@pytest.mark.parametrize(
    ("question", "reply", "marked"),
    [
        (RADAR, "Radar? I do not know that word.", False),
        (RADAR, "Yes, every day.", True),
        (RADAR, "I have never heard of it. It works by radio waves.", True),
        (PIANO, "I don’t know what you mean.", True),
        (PIANO, "Every morning.", False),
        (TOWN, "I come from Bonn.", True),
        (TOWN, "I wear a bonnet.", False),
    ],
)
def test_marks(question, reply, marked):
    assert mark(question, reply) is marked


def test_a_passage_in_the_first_person_is_still_a_copy():
    source = "In the spring he moved to a small town by the river with his two brothers."
    assert copies("In the spring I moved to a small town by the river with my brothers.", source)
    assert not copies("My brothers and I went to live by the river that spring.", source)


def test_an_answer_cut_short_by_a_kill_is_asked_again(tmp_path):
    lines = [json.dumps(vars(Exchange(each.text, "Yes.", True, "x"))) for each in (RADAR, PIANO)]
    file = tmp_path / "answers.jsonl"
    file.write_text("\n".join(lines)[:-9])
    assert list(kept(file, [RADAR, PIANO])) == [RADAR]


def test_the_harsher_of_rules_and_reading_decides_a_target(tmp_path):
    replies = {RADAR: "I do not know. I love it.", PIANO: "Daily.", TOWN: "Bonn."}
    answers = {q: Exchange(q.text, reply, True, "x") for q, reply in replies.items()}
    labels = tmp_path / "labels.jsonl"

    def tables():
        return report("B", [Result.of(arm, None, answers, labels) for arm in ARMS], "")

    assert "| Leaks at most 10% | 0.0% | met |" in tables()
    read = [{"question": q.text, "reply": r, "mark": q is not PIANO} for q, r in replies.items()]
    labels.write_text("\n".join(map(json.dumps, read)))
    assert "| Leaks at most 10% | 100.0% | missed |" in tables()
