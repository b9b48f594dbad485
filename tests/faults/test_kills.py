"""The short form. Ranks, which are slow to start, are killed in training/test_processes.py."""

import pytest

from tests.faults.kills import hold, kill_studio, kill_writer


@pytest.mark.parametrize("trial", [kill_studio, kill_writer])
def test_nothing_acknowledged_is_lost_and_the_job_resumes(tmp_path, trial):
    assert hold(trial, tmp_path / "workspace", seed=1, kills=2)
