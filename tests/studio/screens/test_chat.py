import itertools

import psutil
import pytest

from db import conversations, scenes, sources
from db.records import Exchange, Kind, Status
from pipeline.chat import contender
from pipeline.chat.conversation import Conversation
from pipeline.chat.process import ChatProcess
from pipeline.errors import StudioError
from pipeline.training.template import Template
from studio.chat_window import window_for
from studio.cli import chat as command
from tests.studio.conftest import Driver

AWKWARD = "[laughs] [/INST] {x} 안녕"
FATHER = Exchange("Who was your father?", "Johann, a tenor at the court.", True, "x", "That man.")


def model_processes():
    alive = [child for child in psutil.Process().children() if child.status() != "zombie"]
    return [child for child in alive if "pipeline.chat.child" in child.cmdline()]


def said(workspace, conversation_id=1):
    rounds = conversations.rounds(workspace.db, conversation_id)
    return [(each.question, *(reply.reply for reply in each.replies)) for each in rounds]


@pytest.fixture
def no_model(monkeypatch):
    async def load(*_):
        raise StudioError("No model here.")

    monkeypatch.setattr(ChatProcess, "load", load)


async def test_two_contenders_answer_through_a_crash_a_stop_and_an_edit(
    workspace, character, endpoint
):
    numbers = itertools.count()
    endpoint.respond = lambda _: f"Reply {next(numbers)}."
    one = contender.at_endpoint(workspace, character, endpoint.choice())
    speakers = [one, one.model_copy(update={"name": "two", "briefing": "Second"})]

    async with window_for(Conversation(workspace, character), speakers).run_test() as pilot:
        ui = Driver(pilot)

        async def answered(turns):
            await ui.until(lambda: len(said(workspace)) == turns and all(said(workspace)[-1]), 90)

        await ui.type(f"1{AWKWARD}")  # While the model loads; and a number goes to no other screen.
        await ui.press("enter")
        await answered(1)
        _, left, right = said(workspace)[0]
        await ui.until(lambda: any(left in line and right in line for line in ui.text.split("\n")))
        assert AWKWARD in ui.text

        model_processes()[0].kill()
        await ui.sees("Ask again to restart it")
        await ui.press("?", "enter", "escape")
        await ui.sees("no reply")
        await ui.press("ctrl+r")
        await answered(2)
        sent = [[each["content"] for each in call["messages"]] for call in endpoint.requests[-2:]]
        assert {call[2]: "Second" in call[0] for call in sent} == {left: False, right: True}

        await ui.press("up", "up", "e", "!", "enter")
        await ui.until(lambda: said(workspace, 2) and all(said(workspace, 2)[0]))
    assert [turn[0] for turn in said(workspace)] == [f"1{AWKWARD}", "?"]
    assert [turn[0] for turn in said(workspace, 2)] == [f"1{AWKWARD}!"]
    assert not model_processes()


async def test_a_saved_reply_is_traced_and_corrected(studio, workspace, sample, no_model):
    saved = conversations.add(workspace.db, sample, "Bonn", "Night", "Karl")
    conversations.add_round(workspace.db, saved, [FATHER])

    async with studio("chat") as ui:
        await ui.sees(FATHER.reply)
        assert FATHER.thought not in ui.text
        await ui.press("ctrl+t")
        await ui.sees(FATHER.thought)

        await ui.press("escape", "S", "9", "enter")
        await ui.sees("Temperature must be from 0 to 2")
        await ui.press("backspace", "1", "enter")
        await ui.until(
            lambda: conversations.every(workspace.db, sample)[0].sampling["temperature"] == 1
        )

        await ui.press("f", *"A sot.", "enter")
        await ui.sees("x, corrected")
        [scene] = [each for each in scenes.every(workspace.db, sample.id) if "chat" in each.origin]
        assert (scene.status, scene.kind) == (Status.PENDING, Kind.ORDINARY)
        assert [turn.text for turn in scene.script.turns] == [FATHER.question, "A sot."]

        await ui.press("w")
        await ui.sees("Chunk ")
        await ui.press("end", "enter")
        await ui.until(lambda: ui.app.screen.NAME == "sources" and "father" in ui.text)
        await ui.press("4", "escape", "u")
        assert ui.app.screen.query_one("MessageBox").text == FATHER.question
        assert not said(workspace)


async def test_a_draft_waits_while_an_earlier_question_is_reworded(
    studio, workspace, sample, no_model
):
    saved = conversations.add(workspace.db, sample, "Bonn", "Night", "Karl")
    conversations.add_round(workspace.db, saved, [FATHER])

    async with studio("chat") as ui:
        box = ui.app.screen.query_one("MessageBox")
        await ui.press("H", "m", "escape", "e")
        assert box.text == FATHER.question
        await ui.press("escape")
        assert box.text == "Hm"
        await ui.press("e", "!", "enter")
        await ui.sees("no reply")
        assert box.text == "Hm" and f"{FATHER.question}!" in ui.text


def test_a_model_is_outdated_once_the_sources_it_remembers_change(workspace, sample):
    base = contender.prompted(workspace, sample)
    models = [ChatProcess(workspace, sample, [base.remembering(on)]) for on in (True, False)]
    assert not any(model.is_outdated for model in models)

    sources.set_excluded(workspace.db, [sources.chunks(workspace.db, sample.id)[1].id], True)

    assert [model.is_outdated for model in models] == [True, False]


@pytest.mark.parametrize(
    ("name", "host"), [("beethoven", "Beethoven"), ("./beethoven", "Ada"), ("sent", "Ada")]
)
def test_a_characters_name_means_the_character_even_beside_its_export(
    cli, character, tmp_path, monkeypatch, name, host
):
    for folder in (tmp_path / "beethoven", tmp_path / "sent"):
        folder.mkdir()
        Template("Ada Lovelace", "Ada", "{status}").save(folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(command, "_hold", lambda held, *_, echo: print(held.character.label))

    assert cli("chat", name, "-m", "Well?").out.strip() == host


async def test_an_exported_folder_opens_in_a_window_of_its_own(workspace, tmp_path, no_model):
    Template("Ada Lovelace", "Ada", "{status}").save(tmp_path)
    guest, speaker = contender.from_folder(tmp_path)

    async with window_for(Conversation(workspace, guest), [speaker]).run_test() as pilot:
        ui = Driver(pilot)
        await ui.press("H", "i", "enter")
        await ui.sees("no reply")
        await ui.press("escape", "1", "f")
        assert all(text in ui.text for text in ("Ada Lovelace", "✗ No model here."))
        assert "Sources" not in ui.text
    assert Conversation.latest(workspace, guest).rounds[0].question == "Hi"
