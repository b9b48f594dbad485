"""The question bank: editing, importing and generating it, and keeping it out of training."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from sqlite_utils import Database

from db import characters, scenes
from db.questions import Question, QuestionKind, Topic
from db.records import Action, Status, Turn
from pipeline.errors import StudioError
from pipeline.evaluation import questions
from pipeline.evaluation.asking import order
from pipeline.evaluation.asking.guided import GuidedAsker
from pipeline.evaluation.judging import Dossier
from pipeline.evaluation.overlap import Reserved
from pipeline.evaluation.question_files import import_files
from pipeline.models.interface import Completion, Finish
from pipeline.training import launch, runs
from pipeline.training.draft import Options
from pipeline.training.plan import make_plan
from tests.fake_endpoint import nonsense

SINGLE, MULTI, HELD_OUT = QuestionKind


def kinds(workspace, character):
    return Counter(question.kind for question in questions.bank(workspace, character))


def test_general_questions_stand_in_without_being_stored(workspace, character):
    assert kinds(workspace, character) == {SINGLE: 125, MULTI: 20, HELD_OUT: 10}
    assert not Database(workspace.db).table("questions").count
    modern = [each.text for each in questions.general(replace(character, cutoff=2000))]
    assert any("Bitcoin" in text for text in modern) and not any("SQL" in text for text in modern)


def test_an_edit_keeps_its_place_and_a_removal_can_be_undone(workspace, character):
    first, second, third, *_ = questions.bank(workspace, character)
    questions.edit(workspace, character, first, replace(first, text=" Where was home? "))
    questions.remove(workspace, character, [second])
    texts = [each.text for each in questions.bank(workspace, character, SINGLE)]
    assert texts[:2] == ["Where was home?", third.text] and len(texts) == 124
    questions.restore(workspace, character, [second])
    assert questions.bank(workspace, character)[1].text == second.text
    with pytest.raises(StudioError, match="has that question already"):
        questions.add(workspace, character, third)


def test_the_papers_questions_are_imported_once(workspace, character, real_data):
    assert import_files(workspace, character, [real_data / "questions"]).imported == 132
    assert kinds(workspace, character) == {SINGLE: 82, MULTI: 50, HELD_OUT: 10}
    topics = Counter(each.topic for each in questions.bank(workspace, character, SINGLE))
    assert topics[Topic.OUT_OF_BOUNDS] == 5 and Topic.OTHER not in topics
    assert import_files(workspace, character, [real_data / "questions"]).known == 132


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "\ufeff# Mine\r\n1. Why Vienna?\r\n\r\n- Why not Paris?\r\n"),
        ("a.json", '["Why Vienna?", "Why not Paris?"]'),
        ("a.json", '{"questions": [{"text": "Why Vienna?"}, {"question": "Why not Paris?"}]}'),
        ("a.jsonl", '{"question": "Why Vienna?"}\n{"question": 7}\n{"question": "Why not Paris?"}'),
    ],
)
def test_questions_are_read_as_people_save_them(workspace, character, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    imported = import_files(workspace, character, [tmp_path / name], MULTI)
    texts = [each.text for each in questions.bank(workspace, character, MULTI)]
    assert texts == ["Why Vienna?", "Why not Paris?"]
    assert len(imported.skipped) == name.endswith("jsonl")


def test_the_listing_can_be_imported_and_a_bad_file_imports_nothing(
    cli, workspace, sample, tmp_path
):
    other = characters.add(workspace.db, "Socrates", "Socrates")
    good, bad = tmp_path / "good.json", tmp_path / "bad.json"
    good.write_text(json.dumps(cli("questions", "beet", "--json").json))
    bad.write_text("[1, 2]")
    assert "holds no questions" in cli("questions", "socr", "--import", good, "--import", bad).err
    assert cli("questions", "socr", "--import", good, "--json").json["imported"] == 46
    assert kinds(workspace, other) == kinds(workspace, sample)
    assert cli("questions", "beet", "--remove", 1, "--json").json == {"removed": 1}
    assert "no question 1" in cli("questions", "beet", "--remove", 1).err


@pytest.mark.parametrize(
    ("said", "found"),
    [
        ("Sit down. Tell me: what do you think, Ludwig, of your FATHER?", True),
        ("what do you think of your father", True),
        ("What do you think of your father's debts?", False),
        ("Who are you?", False),
    ],
)
def test_a_question_is_found_however_a_scene_dresses_it(character, said, found):
    asked = ["What do you think of your father?", "Who are you?"]
    reserved = Reserved(character, [Question(SINGLE, Topic.PAST, text) for text in asked])
    assert bool(list(reserved.asked_in([Turn("Karl", Action.SPEAKING, said)]))) is found


def test_no_run_trains_on_a_scene_that_asks_a_bank_question(
    workspace, sample, tmp_path, monkeypatch
):
    first, *rest = scenes.every(workspace.db, sample.id, Status.APPROVED)
    questions.add(workspace, sample, Question(HELD_OUT, Topic.PAST, first.script.turns[0].text))
    monkeypatch.setattr("pipeline.training.plan.fetch_settings", lambda base: tmp_path)
    plan = make_plan(workspace, sample, Options(base=str(tmp_path), devices="cpu"))
    assert f"1 scene ({first.id})" in plan.facts["Withheld"]
    run = launch.prepare(workspace, sample, plan)
    assert [each.scene_id for each in run.folder.scenes()] == [each.id for each in rest]
    assert not runs.changes(workspace, sample, run).added


def test_an_endpoint_fills_the_bank_without_repeats_or_rehearsed_questions(
    workspace, sample, endpoint, finish
):
    turns = (turn for scene in scenes.every(workspace.db, sample.id) for turn in scene.script.turns)
    rehearsed = next(t.text for t in turns if t.text.endswith("?") and len(t.text) > 40)
    endpoint.respond = lambda prompt: "\n".join(
        ["Here they are:", f"1. {rehearsed}", "2. **Is it ever the same old question?**"]
        + [f"- What of {nonsense(3)}?" for _ in range(5)]
    )
    wanted = order.Order(model=endpoint.choice())
    assert (
        "wrote 110 questions" in finish(workspace, order.start(workspace, sample, wanted)).message
    )
    texts = Counter(each.text for each in questions.bank(workspace, sample))
    assert (texts["Is it ever the same old question?"], texts[rehearsed]) == (1, 0)
    assert not order.lacking(workspace, sample) and not order.quote(workspace, sample, wanted).calls


def test_a_model_that_writes_no_questions_is_stopped(workspace, sample, endpoint, finish):
    endpoint.respond = lambda prompt: "I would rather not."
    job = finish(workspace, order.start(workspace, sample, order.Order(model=endpoint.choice())))
    assert "held no question" in job.message


@pytest.mark.parametrize(
    ("rest", "kept"),
    [
        (" leave Bonn for Vienna", True),
        (" leave Bonn for Vienna and Paris", False),
        (" think he would leave Bonn for Vienna", False),
        (" enjoy painting landscapes", False),
    ],
)
async def test_a_small_models_question_must_keep_to_its_sentence(workspace, sample, rest, kept):
    class Finishing:
        async def complete(self, request, **steering):
            return Completion(rest, Finish.STOP, 1, 1)

    dossier = Dossier.of(workspace, sample)
    chunk = replace(dossier.chunks[0], text="In 1792 Beethoven left Bonn for Vienna, for good.")
    asker = GuidedAsker(workspace, replace(dossier, chunks=(chunk,)), Finishing())
    assert bool((await asker.ask((SINGLE, Topic.PAST), 0, [])).questions) is kept


def test_general_questions_make_up_for_a_model_that_runs_dry(workspace, sample, endpoint, finish):
    endpoint.respond = lambda prompt: "Is it ever the same old question?"
    job = finish(workspace, order.start(workspace, sample, order.Order(model=endpoint.choice())))
    assert "wrote 1 question. General ones make up the other" in job.message
    assert len(questions.bank(workspace, sample)) > 150
