import pytest

from db import jobs
from pipeline.evaluation.controls import pairs
from pipeline.jobs import control, worker
from pipeline.jobs.context import JobContext
from tests.fake_judge import FakeJudge


@pytest.fixture
def finish(monkeypatch):
    """`finish(workspace, job)` does a started job's work in this process, and returns its row."""
    monkeypatch.setattr(control, "_spawn", lambda *_: None)

    def run(workspace, job):
        jobs.set_state(workspace.db, job.id, *worker._outcome(JobContext(workspace, job)))
        return jobs.get(workspace.db, job.id)

    return run


@pytest.fixture
def judge(workspace, sample, endpoint, monkeypatch):
    """It sits five controls a dimension, the fewest that can be passed."""
    monkeypatch.setattr(pairs.controls, "__defaults__", (5,))
    endpoint.respond = FakeJudge(workspace, sample)
    return endpoint.respond
