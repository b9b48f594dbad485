"""What the app does when the ground moves under it."""

import os
import tempfile

import pytest

from db import characters, removal, sources
from pipeline.workspace import Workspace
from studio.screens.scenes import ScenesScreen
from tests.workspaces.test_upgrades import KEPT, thaw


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


async def test_a_chunk_edit_keeps_a_draft_until_it_is_saved(workspace, sample, studio):
    async with studio("sources") as ui:
        await ui.press("down", "down", "e", "z", "q")
    async with studio("sources") as ui:
        await ui.press("down", "down", "e")
        await ui.sees("from your draft")
        await ui.press("ctrl+s")
    assert any(chunk.text.startswith("zq") for chunk in sources.chunks(workspace.db, sample.id))
    assert not workspace.db.table("chunk_drafts").count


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


async def test_the_studio_opens_read_only_and_keeps_typed_text_on_screen(workspace, sample, studio):
    workspace.db.execute("PRAGMA query_only = ON")
    async with studio("scenes") as ui:
        await ui.press("f1", "f3", "f5", "f2")
        await ui.press("x")
        await ui.sees("read-only")
        await ui.press("enter", "e", "z", "z")
        await ui.sees("not kept")
        workspace.db.execute("PRAGMA query_only = OFF")
        await ui.press("ctrl+s")
        await ui.sees("Saved scene")


async def test_every_screen_shows_a_workspace_of_the_first_release(workspace, studio):
    thaw(KEPT[0], workspace)
    async with studio("sources") as ui:
        for key, text in zip("12354", ["1 chunk", "Karl", "done", "base", "where do"], strict=True):
            await ui.press(f"f{key}")
            await ui.sees(text)
