import re

import pytest

from db.jobs import JobState
from pipeline.jobs import control
from pipeline.training import launch, runs
from pipeline.training.draft import Options
from pipeline.training.heartbeat import RunState
from pipeline.training.plan import make_plan
from tests.pipeline.training.miniature import (
    approve_scenes,
    pretend_checkpoint,
    pretend_steps,
    save_base,
)


def has_curve(ui):
    return len(re.findall("[⠁-⣿]", ui.text)) > 3


@pytest.fixture
def base(tmp_path, workspace, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    yield save_base(tmp_path / "base")
    for job in control.every(workspace, JobState.RUNNING):
        control.stop(workspace, job.id)


@pytest.fixture
def two_runs(workspace, character, base):
    approve_scenes(workspace, character, 3)
    for reply in ("[/INST] A pianist.", "A composer."):
        plan = make_plan(workspace, character, Options(base=str(base)))
        run = launch.prepare(workspace, character, plan)
        pretend_steps(run.folder, 3.0, 2.5, 2.0 / run.id)
        pretend_checkpoint(run.folder, 3, reply)
        with run.heartbeat.beating():
            run.heartbeat.tell(steps=3, layout="CPU, fp32")
            run.heartbeat.end(RunState.DONE, "Trained.")


async def test_with_no_scenes_it_says_where_to_get_some(studio, character):
    async with studio("train") as ui:
        await ui.sees("Nothing to train on yet")
        await ui.press("s", "r", "space", "v", "D", "y", "enter", "t")
        await ui.sees("No approved scenes")


async def test_a_run_goes_on_after_quitting_and_its_curve_is_live_again(
    studio, workspace, character, base
):
    approve_scenes(workspace, character, 4)
    async with studio("train") as ui:
        await ui.sees("4 approved scenes")
        await ui.press("t")
        await ui.sees("passes over the scenes")
        ui.app.screen.query_one("#base").value = str(base)
        await ui.press("tab", "tab", "tab", *"many", "enter")
        await ui.sees("epochs must be a whole number")
        await ui.press("ctrl+u", *"9999", "enter")
        await ui.sees("carries loss")
        assert "(9,999 epochs)" in ui.text
        await ui.press("enter")
        await ui.sees("▶ running")
        await ui.press("q")

    async with studio("train") as ui:
        await ui.until(lambda: has_curve(ui), timeout=120)
        step = re.search(r"step [\d,]+ of", ui.text)[0]
        await ui.until(lambda: step not in ui.text)
        await ui.press("s")
        await ui.sees("r resumes it", timeout=120)
        assert "★ in chat" in ui.text


async def test_runs_are_overlaid_and_their_answers_compared(studio, two_runs):
    async with studio("train", size=(160, 48)) as ui:
        await ui.sees("CPU: 1.5 GB, 97%")
        assert "A pianist." not in ui.text
        await ui.press("space", "j", "j")
        await ui.sees("● run 1  ◆ run 2")
        await ui.sees("run 1, step 3 │ [/INST] A pianist.")
        assert "run 2, step 3 │ A composer." in ui.text
        assert has_curve(ui)


async def test_a_checkpoint_is_read_picked_and_removed(studio, workspace, character, two_runs):
    approve_scenes(workspace, character, 1)
    async with studio("train") as ui:
        await ui.sees("Scenes since this run: 1 added")
        await ui.press("j", "j", "j")
        await ui.sees("A pianist.")
        await ui.press("enter")
        await ui.until(lambda: runs.chosen_checkpoint(workspace, character).run_id == 1)
        await ui.press("v")
        await ui.sees("said nothing yet")
        await ui.press("D")
        await ui.sees("Chat uses it. This cannot be undone")
        await ui.press("y")
        await ui.until(lambda: len(runs.checkpoints(workspace, character)) == 1)
