import json

from db import scenes
from db.records import Status
from studio.screens.exchange import ExportForm, ImportForm


async def test_import_completes_the_path_and_reports(studio, workspace, character, monkeypatch):
    monkeypatch.chdir(workspace.root)
    row = {"output": "Sure! [/INST] Here:\nBeethoven (speaking): Out."}
    (workspace.root / "mine.jsonl").write_text(f"{json.dumps(row)}\n{{broken\n")
    async with studio("scenes") as ui:
        await ui.app.push_screen(ImportForm())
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
