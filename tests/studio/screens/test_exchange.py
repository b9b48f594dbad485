import json

from db import jobs, scenes
from db.records import Status
from pipeline.jobs import control
from studio.dialogs.exporting import ExportForm
from tests.pipeline.chat.trained import add_checkpoint


async def test_import_completes_the_path_and_reports(studio, workspace, character, monkeypatch):
    monkeypatch.chdir(workspace.root)
    row = {"output": "Sure! [/INST] Here:\nBeethoven (speaking): Out."}
    (workspace.root / "mine.jsonl").write_text(f"{json.dumps(row)}\n{{broken\n")
    async with studio("scenes") as ui:
        await ui.press("i")
        await ui.sees("Import scenes")
        await ui.press("m", "enter")
        await ui.sees("Cannot read m")
        await ui.press("i")
        await ui.sees("mine.jsonl")
        await ui.press("right", "enter")
        await ui.sees("Imported 1 scene")
        assert "Skipped 1 record: not valid JSON" in ui.text
        await ui.press("space")
        await ui.sees("mine.jsonl, record 2, line 2")
        assert "[/INST]" in ui.text
    assert scenes.count(workspace.db, character.id) == 1


async def test_export_asks_before_replacing_a_file(studio, workspace, sample, monkeypatch):
    monkeypatch.chdir(workspace.root)
    file = workspace.root / "o"
    file.write_text("mine")
    async with studio("scenes") as ui:
        await ui.press("O")
        await ui.sees("JSON Lines")
        await ui.press("o", "enter")
        await ui.sees("Replace the file?")
        await ui.press("n")
        await ui.until(lambda: isinstance(ui.app.screen, ExportForm))
        assert file.read_text() == "mine"
        await ui.press("enter")
        await ui.sees("Replace the file?")
        await ui.press("y")
        await ui.until(lambda: file.read_text() != "mine")
    approved = scenes.count(workspace.db, sample.id, status=Status.APPROVED)
    assert len(file.read_text().splitlines()) == approved


async def test_a_checkpoint_is_exported_from_its_screen(
    studio, workspace, character, tmp_path, monkeypatch
):
    add_checkpoint(workspace, character)
    monkeypatch.setattr(control, "_spawn", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    async with studio("train") as ui:
        await ui.press("O")
        await ui.sees("model card")
        assert "run 1, step 3" in ui.text and "Approved" not in ui.text
        await ui.press(".", "enter")
        await ui.sees("✗")
        await ui.press("backspace", "tab", "enter", "down", "enter", "ctrl+s")
        await ui.until(lambda: not isinstance(ui.app.screen, ExportForm))
    [job] = jobs.every(workspace.db)
    path = str(tmp_path / "beethoven-adapter")
    assert job.params == {"format": "adapter", "run": 1, "step": 3, "path": path, "replace": False}
