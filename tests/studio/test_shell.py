"""The welcome screen, navigation, help, settings, jobs and the generate dialog."""

import pytest

from db import scenes
from db.jobs import JobState
from pipeline.jobs import control
from pipeline.settings import Settings, save_settings


def is_in_field(ui, name):
    """A field selects its text on being told that it has the focus, and typing then replaces it."""
    field = ui.app.focused
    return field is not None and field.id == name and field.selected_text == field.value


@pytest.fixture
def configured(workspace, sample, endpoint, tiny_model):
    settings = Settings(writer=endpoint.choice(), base_model=str(tiny_model))
    save_settings(workspace.settings_file, settings)


async def test_an_empty_workspace_offers_the_sample(studio):
    async with studio() as ui:
        await ui.sees("Open the sample character")
        await ui.press("2", "enter")
        await ui.sees("Beethoven (sample)")
        assert ui.app.screen.NAME == "scenes"


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_number_keys_reach_every_screen_and_the_last_is_remembered(studio, configured, size):
    async with studio(size=size) as ui:
        for key, name in zip(
            "12345", ["sources", "scenes", "train", "chat", "scores"], strict=True
        ):
            await ui.press(key)
            await ui.until(lambda name=name: name == ui.app.screen.NAME)
            await ui.sees("Send" if name == "chat" else "q Quit")
    async with studio() as ui:
        assert ui.app.screen.NAME == "scores"


async def test_help_and_the_palette_offer_the_screens_actions(studio, configured):
    async with studio("scores", size=(120, 40)) as ui:
        await ui.press("?")
        await ui.sees("Interview and judge contenders")
        await ui.press("escape", "ctrl+p")
        await ui.type("evaluate")
        await ui.sees("Interview and judge contenders (g)")
        await ui.press("enter")
        await ui.sees("Single questions")


async def test_settings_are_checked_and_saved(studio, workspace, sample, endpoint):
    async with studio("scores") as ui:
        await ui.press("comma", "enter")
        await ui.type("nonsense")
        await ui.press("enter")
        await ui.sees("must look like")
        await ui.press("ctrl+u")
        await ui.type(endpoint.url)
        await ui.press("down")
        await ui.type("fake-model")
        await ui.press("enter")
        await ui.sees("fake-model (127.0.0.1")
    assert workspace.settings.writer == endpoint.choice()


async def test_a_key_does_not_follow_the_settings_to_another_endpoint(
    studio, workspace, sample, endpoint
):
    save_settings(workspace.settings_file, Settings(writer=endpoint.choice(key_env="MY_KEY")))
    async with studio("scores") as ui:
        await ui.press("comma")
        await ui.until(lambda: getattr(ui.app.focused, "highlighted", None) == 0)
        await ui.press("enter")
        await ui.until(lambda: is_in_field(ui, "base_url"))
        await ui.press("ctrl+u", *"http://localhost:9/v1", "enter")
        await ui.sees("localhost:9)")
    assert workspace.settings.writer.key_env == ""


async def test_damaged_settings_are_reported_and_the_studio_goes_on(studio, workspace, sample):
    workspace.settings_file.write_text("[writer")
    async with studio("chat") as ui:
        await ui.sees("That did not work")
        await ui.press("escape", "f2")
        await ui.until(lambda: getattr(ui.app.screen, "NAME", "") == "scenes")


async def test_a_writer_outlives_the_studio_and_is_stopped_from_the_next(
    studio, workspace, configured, endpoint
):
    endpoint.latency = lambda: 60
    async with studio("scenes") as ui:
        await ui.press("g")
        await ui.sees("no cost")
        await ui.press("enter")
        await ui.sees("▶ Generate")
    async with studio("scores") as ui:
        await ui.sees("▶ Generate")
        await ui.press("J", "s")
        await ui.sees("■ stopped")
    assert control.get(workspace, 1).state is JobState.STOPPED


async def test_money_is_spent_only_after_a_yes(studio, workspace, sample, endpoint):
    priced = endpoint.choice(input_price=1, output_price=2)
    save_settings(workspace.settings_file, Settings(writer=priced))
    async with studio("scenes") as ui:
        await ui.press("g")
        for field, keys in [("scenes", "2 tab"), ("protective", "0 tab"), ("recall", "0 enter")]:
            await ui.until(lambda field=field: is_in_field(ui, field))
            await ui.press(*keys.split())
        await ui.sees("This may cost money")
        await ui.press("enter", "n")
        await ui.until(lambda: "This may cost money" not in ui.text and ui.app.focused)
        assert not control.every(workspace)
        await ui.press("enter")
        await ui.sees("This may cost money")
        await ui.press("y")
        await ui.until(lambda: control.every(workspace))
    *_, job = control.follow(workspace, 1)
    assert job.state is JobState.DONE and scenes.count(workspace.db, sample.id) == 44
