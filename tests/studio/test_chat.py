import psutil
import pytest

from db import conversations
from pipeline.settings import Settings, save_settings

AWKWARD = "[laughs] [/INST] {x} 안녕"


@pytest.fixture(autouse=True)
def tiny_base(workspace, sample, tiny_model):
    save_settings(workspace.settings_file, Settings(base_model=str(tiny_model)))


def model_processes():
    alive = [child for child in psutil.Process().children() if child.status() != "zombie"]
    return [child for child in alive if "pipeline.chat.child" in child.cmdline()]


async def test_a_conversation_streams_survives_a_crash_and_reopens(studio, workspace):
    def said():
        return list(conversations.exchanges(workspace.db, 1).values())

    async with studio("chat") as ui:
        await ui.sees("untrained, prompted with the profile")
        await ui.type(AWKWARD)
        await ui.press("enter")
        await ui.sees(AWKWARD)
        await ui.until(lambda: said()[0].reply, timeout=90)

        model_processes()[0].kill()
        await ui.type("Again")
        await ui.press("enter")
        await ui.sees("Ask again to restart it")
        await ui.press("escape", "r")
        await ui.until(lambda: said()[-1].reply and said()[-1].question == "Again", timeout=90)
        assert len(said()) == 2

        await ui.press("u")
        assert ui.app.screen.query_one("Input").value == "Again"
    assert not model_processes()

    async with studio("chat") as ui:
        await ui.until(lambda: ui.app.screen.query(".question"))
        assert AWKWARD in str(ui.app.screen.query_one(".question").content)
        assert [exchange.question for exchange in said()] == [AWKWARD]


async def test_a_wrong_model_is_reported_and_the_message_kept(studio, workspace, tmp_path):
    save_settings(workspace.settings_file, Settings(base_model=str(tmp_path / "gone")))
    async with studio("chat") as ui:
        await ui.type("Hello")
        await ui.press("enter")
        await ui.sees("no reply", timeout=90)
        assert "✗" in ui.text and "Hello" in ui.text
