from db import jobs
from db.questions import QuestionKind
from pipeline.evaluation.questions import bank
from pipeline.jobs import control
from pipeline.settings import Settings, save_settings


async def test_the_bank_is_edited_with_keys(studio, workspace, sample, tmp_path, monkeypatch):
    monkeypatch.setattr(control, "_spawn", lambda *_: None)
    (tmp_path / "more.txt").write_text("From a file?")
    first = bank(workspace, sample)[0]
    async with studio("scores") as ui:
        await ui.press("b")
        await ui.sees("Single 30")
        await ui.press("x")
        await ui.sees("Single 29")
        await ui.press("u", "e")
        await ui.sees("Edit question")
        await ui.press("end", *"[/b]", "enter")
        await ui.until(lambda: "Edit question" not in ui.text and "?[/b]" in ui.text)
        assert bank(workspace, sample)[0].text == f"{first.text}[/b]"

        await ui.press("right", "n")
        await ui.sees("New question")
        await ui.press("enter")
        await ui.sees("Type a question")
        await ui.press(*"Why?", "enter")
        await ui.sees("Multi-turn 7")
        assert bank(workspace, sample, QuestionKind.MULTI)[-1].text == "Why?"

        await ui.press("i")
        await ui.sees("Import questions")
        ui.app.focused.value = str(tmp_path / "more.txt")
        await ui.press("enter")
        await ui.sees("Single 31")

        await ui.press("g")
        await ui.sees("no cost")
        await ui.press("enter")
        await ui.until(lambda: jobs.every(workspace.db))


async def test_the_dialog_quotes_and_starts_the_marked_contenders(
    studio, workspace, sample, endpoint, monkeypatch
):
    monkeypatch.setattr(control, "_spawn", lambda *_: None)
    save_settings(workspace.settings_file, Settings(judge=endpoint.choice()))
    async with studio("scores") as ui:
        await ui.press("g")
        await ui.sees("36 interviews.")
        await ui.press("down", "space")
        await ui.sees("72 interviews.")
        await ui.press("enter")
        await ui.until(lambda: jobs.every(workspace.db))
    assert list(jobs.every(workspace.db)[0].params["endpoints"]) == [endpoint.choice().title]
