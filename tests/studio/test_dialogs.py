"""What every form and dialog does alike."""

import pytest

from db import jobs
from db.jobs import JobKind, JobState
from studio.dialogs.form import Field


@pytest.mark.parametrize(
    ("typed", "read"), [(" '/a b.txt' ", "/a b.txt"), ('"Weird Al" Y', '"Weird Al" Y')]
)
def test_a_path_loses_only_the_quotes_around_it(typed, read):
    assert Field("path", "From", is_path=True).read(typed) == read


async def test_an_endpoints_model_is_chosen_from_its_list(studio, workspace, endpoint):
    async with studio() as ui:
        await ui.press("comma")
        await ui.until(lambda: getattr(ui.app.focused, "highlighted", None) == 0)
        await ui.press("enter")
        await ui.sees("Key variable")
        ui.app.screen.query_one("#base_url").value = endpoint.url
        ui.app.screen.query_one("#key_env").value = "A_NAME_TOO_LONG_FOR_ITS_FIELD_" * 3
        await ui.until(lambda: ui.app.screen.query_one("#key_env").max_scroll_x)
        await ui.pilot.pause()
        assert "TOO_LONG" in ui.text
        ui.app.screen.query_one("#key_env").clear()
        await ui.press("enter")
        await ui.sees("The endpoint's models")
        assert not workspace.settings.writer.base_url
        await ui.press("enter")
        await ui.sees("fake-model (127.0.0.1")
    assert workspace.settings.writer == endpoint.choice()


async def test_a_dialog_whose_work_failed_can_be_closed(studio, workspace, sample, monkeypatch):
    def no_room(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("pipeline.scenes.review.replacing.apply", no_room)
    async with studio("scenes") as ui:
        await ui.press("R")
        await ui.sees("Found 1 time")
        await ui.press("ctrl+s")
        await ui.sees("No space left")
        await ui.press("escape")
        await ui.sees("Replace with")
        await ui.press("escape")
        await ui.sees("q Quit")


async def test_a_job_that_died_unseen_is_announced_and_can_be_resumed(studio, workspace, sample):
    jobs.add(workspace.db, sample.id, JobKind.GENERATE, {})
    async with studio("train") as ui:
        assert [toast.title for toast in ui.app._notifications] == ["Generate dead"]
        await ui.press("J")
        await ui.sees("r Resume")
        assert "s Stop" not in ui.text
        jobs.set_state(workspace.db, 1, JobState.DONE, "Finished elsewhere.")
        await ui.sees("Finished elsewhere.")
