"""Real trainer processes, started as jobs."""

import os
import signal
import subprocess
import sys
import time

import psutil
import pytest
import torch

from db.jobs import JobState
from pipeline import processes
from pipeline.jobs import control
from pipeline.training import adoption, launch, runs
from pipeline.training.draft import Options
from pipeline.training.folder import read_answers
from pipeline.training.heartbeat import Heartbeat, RunState
from pipeline.training.trainer.loop import train
from pipeline.training.trainer.team import Team
from tests.pipeline.training.miniature import approve_scenes, make_run, save_base, weights

# Enough that the run is still going when the test steps in.
STEPS = 21


def until(condition):
    deadline = time.monotonic() + 180
    while not condition():
        assert time.monotonic() < deadline, "Gave up waiting."
        time.sleep(0.005)


def ending(workspace, job):
    until(lambda: control.get(workspace, job.id).state is not JobState.RUNNING)
    return control.get(workspace, job.id)


def trainers(folder):
    """The processes at work in a run folder, by rank."""
    found = {}
    for process in psutil.process_iter(["cmdline"]):
        if str(folder.path) in (process.info["cmdline"] or ()):
            found[int(process.environ().get("RANK", 0))] = process
    return found


@pytest.fixture(autouse=True)
def no_trainer_outlives_its_test(workspace, character):
    yield
    for run in runs.every(workspace, character):
        for process in trainers(run.folder).values():
            process.kill()


def uninterrupted(tmp_path, base, **settings):
    folder = make_run(tmp_path / "alone", base, max_steps=STEPS, **settings)
    train(folder, str(base), Team(), Heartbeat(folder.path))
    return folder


@pytest.mark.parametrize(("parallel", "rank"), [("ddp", 4), ("fsdp", 0), ("fsdp", 4)])
def test_two_processes_match_one_through_save_resume_and_reload(
    workspace, character, tmp_path, parallel, rank
):
    base = save_base(tmp_path / "base", tie_word_embeddings=True)
    # Adam would blow the rounding noise of near-zero gradients up to whole steps.
    settings = {"lora_rank": rank, "epsilon": 1e-4, "recompute": "none" if rank else "all"}
    folder = make_run(tmp_path / "run", base, max_steps=STEPS, parallel=parallel, **settings)
    run = adoption.adopt(workspace, character, folder.path)
    job = launch.carry_on(workspace, character, run.id, Options(processes=2, devices="cpu"))
    until(lambda: folder.steps() or control.get(workspace, job.id).state is not JobState.RUNNING)
    run.heartbeat.request_stop()

    assert ending(workspace, job).state is JobState.STOPPED, folder.log_file.read_text()
    assert not trainers(folder)
    assert folder.checkpoint_steps()[-1] == folder.steps()[-1].step < STEPS
    assert ending(workspace, control.resume(workspace, job.id)).state is JobState.DONE
    assert {"ddp": "DDP", "fsdp": "FSDP2"}[parallel] in run.heartbeat.last().layout

    alone = uninterrupted(tmp_path, base, **settings)
    for measure in ("loss", "grad_norm", "validation_loss"):
        ours, theirs = ([getattr(s, measure) or 0 for s in f.steps()] for f in (folder, alone))
        assert ours == pytest.approx(theirs, rel=1e-3)
    together, apart = folder.checkpoint(STEPS), alone.checkpoint(STEPS)
    torch.testing.assert_close(weights(together), weights(apart), rtol=0, atol=1e-4)
    assert read_answers(together) == read_answers(apart)
    assert len(folder.steps()[-1].memory_gb) == 2


def test_a_run_killed_mid_epoch_ends_with_the_uninterrupted_weights(
    workspace, character, tmp_path, base
):
    folder = make_run(tmp_path / "run", base, max_steps=STEPS, checkpoints=5)
    run = adoption.adopt(workspace, character, folder.path)
    job = launch.carry_on(workspace, character, run.id, Options(devices="cpu"))
    until(lambda: run.heartbeat.last())
    trainer = trainers(folder)[0]
    until(lambda: len(folder.steps()) >= 7)
    trainer.kill()

    assert "SIGKILL" in ending(workspace, job).message
    assert runs.get(workspace, character, run.id).state is RunState.FAILED
    assert ending(workspace, control.resume(workspace, job.id)).state is JobState.DONE
    alone = uninterrupted(tmp_path, base, checkpoints=5)
    ours, theirs = weights(folder.checkpoint(STEPS)), weights(alone.checkpoint(STEPS))
    torch.testing.assert_close(ours, theirs, rtol=0, atol=0)


def test_steps_go_on_after_a_hang_up_and_a_dead_rank_ends_the_run(workspace, character, base):
    approve_scenes(workspace, character, 4)
    arguments = f"train Beethoven --base {base} --max-steps 99999 --processes 2 --devices cpu"
    launcher = subprocess.Popen(
        [sys.executable, "-c", "from studio.cli.main import main; main()", *arguments.split()],
        env=processes.environment(CHARSTUDIO_WORKSPACE=str(workspace.root)),
        start_new_session=True,
    )
    until(lambda: any(run.step for run in runs.every(workspace, character)))
    os.killpg(launcher.pid, signal.SIGHUP)
    assert launcher.wait() == -signal.SIGHUP
    [run] = runs.every(workspace, character)
    reached = run.step
    until(lambda: runs.get(workspace, character, run.id).step > reached + 5)

    trainers(run.folder)[1].kill()
    job = ending(workspace, run.job)
    assert job.state is JobState.FAILED
    assert "process 1 was ended by SIGKILL" in job.message
    assert not trainers(run.folder)


def test_a_folder_trains_without_the_studio_and_is_adopted_and_stopped(
    workspace, character, tmp_path, base
):
    folder = make_run(tmp_path / "run", base, max_steps=99999)
    bare = (
        "import runpy, sys;"
        "sys.modules.update(dict.fromkeys(['textual', 'sqlite_utils', 'msgspec', 'pydantic']));"
        "runpy.run_module('pipeline.training.trainer', run_name='__main__')"
    )
    trainer = subprocess.Popen([sys.executable, "-c", bare, folder.path])
    until(lambda: folder.steps() or trainer.poll() is not None)

    run = adoption.adopt(workspace, character, folder.path)
    assert run.state is RunState.RUNNING
    job = launch.carry_on(workspace, character, run.id, Options())
    until(lambda: control.get(workspace, job.id).done)
    control.stop(workspace, job.id)
    assert ending(workspace, job).state is JobState.STOPPED
    assert trainer.wait() == 0
    assert runs.chosen_checkpoint(workspace, character).step == folder.steps()[-1].step
