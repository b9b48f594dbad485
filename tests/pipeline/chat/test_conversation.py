import asyncio
import json
import shutil
import sqlite3
from pathlib import Path

import pytest

import db
from db import conversations, scenes
from db.records import Exchange, Kind, Status
from pipeline.chat import contender
from pipeline.chat.actor import open_actor
from pipeline.chat.attached import Child
from pipeline.chat.correction import save_as_scene
from pipeline.chat.nearby import nearby
from pipeline.chat.process import ChatProcess
from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from pipeline.models.interface import Sampling
from pipeline.scenes.review.verdicts import set_status
from pipeline.training.template import Template

ATTIC = Setting("An attic", "Night", "Karl")


def test_a_corrected_exchange_becomes_a_scene_that_later_replies_lead_to(workspace, sample):
    exchange = Exchange('A "zeppelin"?\nBeethoven (speaking): Yes', "Zeppelin? A fish?", True, "x")
    scene_id = save_as_scene(workspace, sample, ATTIC, [exchange], Kind.PROTECTIVE)
    scene = scenes.get(workspace.db, scene_id)

    assert (scene.kind, scene.status) == (Kind.PROTECTIVE, Status.PENDING)
    assert scene.script.turns[0].text == 'A "zeppelin"? Beethoven [speaking]: Yes'
    with pytest.raises(StudioError, match="saved already"):
        save_as_scene(workspace, sample, ATTIC, [exchange], Kind.PROTECTIVE)

    assert scene_id not in [lead.place.id for lead in nearby(workspace, sample, exchange).scenes]
    set_status(workspace, sample, [scene_id], Status.APPROVED)
    assert nearby(workspace, sample, exchange).scenes[0].place.id == scene_id
    assert not nearby(workspace, sample, Exchange("?", "", False, "x")).scenes


def test_conversations_of_the_first_release_survive_the_migration():
    migrations = Path(db.__file__).with_name("migrations")
    old = sqlite3.connect(":memory:")
    old.executescript(
        "PRAGMA foreign_keys = ON; CREATE TABLE characters (id INTEGER PRIMARY KEY);"
        + (migrations / "0009_conversations.sql").read_text()
        + "INSERT INTO characters VALUES (1);"
        "INSERT INTO conversations VALUES (7, 1, 'Bonn', 'Night', 'Karl', '2027-01-01');"
        "INSERT INTO exchanges VALUES (1, 7, 'A?', 'No.', 1, 'x', 1), (2, 7, 'B', 'So', 0, 'x', 0);"
        + (migrations / "0010_chat.sql").read_text()
    )

    assert [each.replies for each in conversations.rounds(old, 7)] == [
        (Exchange("B", "So", False, "x"),)
    ]
    old.execute("DELETE FROM characters")
    assert not old.execute("SELECT * FROM exchanges").fetchall()


@pytest.mark.parametrize("kind", ["model", "adapter"])
async def test_an_exported_folder_speaks_and_none_of_its_code_runs(
    workspace, tiny_model, make_adapter, tmp_path, monkeypatch, kind
):
    if kind == "model":
        folder, config = shutil.copytree(tiny_model, tmp_path / "sent"), "config.json"
        hooks = {"auto_map": {"AutoConfig": "own.C", "AutoModelForCausalLM": "own.M"}}
    else:
        folder, config = make_adapter(0).checkpoint, "adapter_config.json"
        hooks = {"megatron_config": {"on": 1}, "megatron_core": "own"}
    (folder / config).write_text(json.dumps(json.loads((folder / config).read_text()) | hooks))
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    monkeypatch.syspath_prepend(folder)
    Template("Ada Lovelace", "Ada", "{status}").save(folder)

    guest, speaker = contender.from_folder(folder)
    async with open_actor(workspace, guest, speaker, lambda *_: None) as actor:
        exchange = await actor.answer(Setting.default(guest), [], "Well?", Sampling(2))

    assert (guest.label, exchange.completion_tokens) == ("Ada", 2)
    assert not (tmp_path / "ran").exists()


async def test_a_message_that_waits_for_a_failing_load_does_not_begin_another(
    workspace, character, monkeypatch
):
    starts = []

    async def start(*_, **__):
        starts.append(await asyncio.sleep(0))
        raise StudioError("No such model.")

    monkeypatch.setattr(Child, "start", start)
    model = ChatProcess(workspace, character, [])
    failures = await asyncio.gather(model.load(print), model.load(print), return_exceptions=True)
    assert list(map(str, failures)) == ["No such model."] * 2 and len(starts) == 1
    with pytest.raises(StudioError):
        await model.load(print)
    assert len(starts) == 2


def test_a_folder_that_cannot_speak_says_why(tmp_path):
    with pytest.raises(StudioError, match="charstudio export"):
        contender.from_folder(tmp_path)

    Template("Ada Lovelace", "Ada", "{status}").save(tmp_path)
    (tmp_path / "adapter_config.json").write_text('{"base_model_name_or_path": "/their/disk"}')
    with pytest.raises(StudioError, match="--base"):
        contender.from_folder(tmp_path)
    assert contender.from_folder(tmp_path, base="ours")[1].weights == "ours"
