"""Real detached workers."""

import psutil
import pytest
from sqlite_utils import Database

from db import jobs, scenes
from db.connection import writing
from db.jobs import JobKind, JobState
from db.records import Kind
from pipeline import hardware
from pipeline.errors import StudioError
from pipeline.hardware import Gpu, Hardware
from pipeline.jobs import control, lock
from pipeline.scenes.writing import order
from pipeline.scenes.writing.order import Order

TARGET = 70


@pytest.fixture
def job(workspace, sample, endpoint):
    """A writer that has written a few scenes and has more to go."""
    endpoint.capacity, endpoint.latency = 4, lambda: 0.3
    started = order.start(workspace, sample, Order(writer=endpoint.choice(), scenes=TARGET))
    yield next(job for job in control.follow(workspace, started.id) if job.done >= 2)
    for worker in workers(workspace):
        worker.kill()


def workers(workspace):
    alive = [child for child in psutil.Process().children() if child.status() != "zombie"]
    return [child for child in alive if str(workspace.root) in child.cmdline()]


def ending(workspace, job):
    *_, last = control.follow(workspace, job.id)
    return last


@pytest.mark.parametrize("how", [JobState.DEAD, JobState.STOPPED])
def test_an_interrupted_job_resumes_and_loses_only_calls_in_flight(
    workspace, sample, endpoint, job, how
):
    if how is JobState.DEAD:
        workers(workspace)[0].kill()
    else:
        control.stop(workspace, job.id)
    assert ending(workspace, job).state is how

    endpoint.latency = lambda: 0
    assert ending(workspace, control.resume(workspace, job.id)).state is JobState.DONE
    assert scenes.count(workspace.db, sample.id, Kind.ORDINARY) == TARGET
    lost = len(endpoint.requests) - Database(workspace.db).table("replies").count
    assert 0 <= lost <= 2 * endpoint.capacity  # Being served, or answered but not yet read.


def test_a_worker_outlives_its_terminal_and_has_no_twin(workspace, sample, endpoint, job):
    assert workers(workspace)[0].terminal() is None
    with pytest.raises(StudioError, match=f"Job {job.id} is already"):
        order.start(workspace, sample, Order(writer=endpoint.choice(), scenes=TARGET))
    with pytest.raises(StudioError, match="nothing to resume"):
        control.resume(workspace, job.id)


def test_a_worker_whose_launcher_never_committed_leaves_the_next_job_alone(workspace, sample):
    with pytest.raises(KeyboardInterrupt), writing(workspace.db):
        control.start(workspace, sample, JobKind.GENERATE, {})
        [stray] = workers(workspace)
        stray.suspend()
        raise KeyboardInterrupt
    job_id = jobs.add(workspace.db, sample.id, JobKind.GENERATE, {})  # It takes the same id.
    with lock.take(workspace, job_id):
        stray.resume()
        stray.wait()
        assert control.get(workspace, job_id).state is JobState.RUNNING


def test_a_users_own_db_module_does_not_shadow_ours(
    workspace, sample, endpoint, tmp_path, monkeypatch
):
    (tmp_path / "db.py").write_text("raise SystemExit('the decoy was imported')")
    monkeypatch.chdir(tmp_path)
    started = order.start(workspace, sample, Order(writer=endpoint.choice(), protective=12))
    assert ending(workspace, started).state is JobState.DONE


def test_other_work_keeps_off_the_gpus_of_a_run(workspace, character, monkeypatch):
    gpus = tuple(Gpu(n, f"GPU-{n}", "A100", 80) for n in range(3))
    monkeypatch.setattr(hardware, "detect", lambda: Hardware(8, 64, gpus))
    job_id = jobs.add(workspace.db, character.id, JobKind.TRAIN, {"gpus": ["GPU-0", "GPU-2"]})
    workspace.jobs_folder.mkdir()
    with lock.take(workspace, job_id):
        assert control.model_environment(workspace)["CUDA_VISIBLE_DEVICES"] == "GPU-1"
    assert control.idle_gpus(workspace) == list(gpus)  # The run is dead.
