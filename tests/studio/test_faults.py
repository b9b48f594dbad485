"""What the app does when the ground moves under it."""

import os
import tempfile

import pytest
from sqlite_utils import Database

from db import characters, removal, sources
from pipeline.workspace import Workspace
from studio.screens.scenes.screen import ScenesScreen
from tests.workspaces.test_upgrades import KEPT, thaw

_TEXTS = [
    *(("characters", column) for column in ("name", "label")),
    *(("scripts", column) for column in ("location", "background")),
    ("sources", "title"),
    ("chunks", "text"),
    ("jobs", "message"),
    ("questions", "text"),
    ("contenders", "name"),
    ("verdicts", "reasoning"),
    ("exchanges", "reply"),
]


@pytest.mark.parametrize("then", [(), ("z", "ctrl+s")], ids=["waiting", "saving"])
async def test_removing_the_character_closes_its_dialogs(workspace, sample, studio, then):
    other = characters.add(workspace.db, "Ada Lovelace", "Ada")
    characters.remember_place(workspace.db, sample.id, "scenes")
    async with studio() as ui:
        await ui.press("e")
        await ui.sees("Editing scene")
        removal.delete_character(Workspace(workspace.root).db, sample.id)
        await ui.press(*then)
        await ui.until(lambda: ui.app.character == other and "Ada Lovelace" in ui.text)
    assert not ui.app.return_code


async def test_a_key_pressed_before_a_removal_is_noticed_ends_nothing(
    workspace, sample, studio, monkeypatch
):
    monkeypatch.setattr("studio.app.POLL_SECONDS", 600)
    async with studio("scenes") as ui:
        await ui.press("H")
        await ui.sees("Arrived")
        removal.delete_character(Workspace(workspace.root).db, sample.id)
        await ui.press("r")
        await ui.sees("Open the sample character")


async def test_a_chunk_edit_keeps_a_draft_until_it_is_saved(workspace, sample, studio):
    async with studio("sources") as ui:
        await ui.press("down", "down", "e", "z", "q")
    async with studio("sources") as ui:
        await ui.press("down", "down", "e")
        await ui.sees("from your draft")
        await ui.press("ctrl+s")
    assert any(chunk.text.startswith("zq") for chunk in sources.chunks(workspace.db, sample.id))
    assert not Database(workspace.db).table("chunk_drafts").count


async def test_a_crash_shows_no_variable(sample, studio, monkeypatch, tmp_path, capfd):
    def bug(screen):
        key = os.environ["SOME_KEY"]
        raise ZeroDivisionError(len(key))

    monkeypatch.setenv("SOME_KEY", "hunter2")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(ScenesScreen, "action_copy", bug)
    with pytest.raises(ZeroDivisionError):
        async with studio("scenes") as ui:
            await ui.press("y")
    [report] = tmp_path.glob("charstudio-crash-*")
    assert str(report) in ui.app.last_word and "in bug" in report.read_text()
    assert "hunter2" not in "".join([*capfd.readouterr(), ui.app.last_word, report.read_text()])


async def test_the_studio_keeps_text_on_screen_while_it_cannot_write(workspace, sample, studio):
    workspace.db.execute("PRAGMA query_only = ON")
    async with studio("scenes") as ui:
        await ui.press("x")
        await ui.sees("read-only")
        await ui.press("enter", "e", "z", "z")
        await ui.sees("not kept")
        workspace.db.execute("PRAGMA query_only = OFF")
        await ui.press("ctrl+s")
        await ui.sees("Saved scene")


async def test_every_screen_shows_an_old_workspace_read_only_and_as_plain_text(workspace, studio):
    thaw(KEPT[0], workspace)
    for table, column in _TEXTS:
        workspace.db.execute(f"UPDATE {table} SET {column} = ? || {column}", ["[/]\x1b[2J"])
    workspace.db.execute("PRAGMA query_only = ON")
    signs = {
        "f1": "1 chunk",
        "f2": "Karl",
        "f3": "done",
        "f5": "base",
        "f4": "where do",
        "J": "Job",
    }
    async with studio("sources", size=(160, 48)) as ui:
        for key, sign in signs.items():
            await ui.press(*(["f1", key] if key == "J" else [key]))
            await ui.sees(sign)
            assert "[/]␛[2J" in ui.text and "\x1b" not in ui.text and "read-only" not in ui.text
