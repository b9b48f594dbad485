from types import SimpleNamespace

import pytest

from pipeline.models.local import threads


@pytest.fixture
def machine(monkeypatch):
    machine = SimpleNamespace(counts=[4], now=0, spare=0)
    torch = SimpleNamespace(
        get_num_threads=lambda: machine.counts[-1], set_num_threads=machine.counts.append
    )
    monkeypatch.setattr(threads, "torch", torch)
    monkeypatch.setattr(threads, "time", SimpleNamespace(monotonic=lambda: machine.now))
    monkeypatch.setattr(threads, "_spare_seconds", lambda: machine.spare)
    return machine


def test_threads_follow_the_cores_that_are_free(machine):
    governor = threads.ThreadGovernor()

    for free_cores in (3.9, 2.1, 0.2, 8):
        machine.now += 1
        machine.spare += free_cores
        with governor.step(rows=1, tokens=100):
            pass

    assert machine.counts == [4, 2, 1, 4]


def test_decoding_takes_whichever_number_of_threads_is_quicker(machine):
    governor = threads.ThreadGovernor()

    for seconds, quicker in (({4: 2, 2: 1}, 2), ({4: 0.5, 2: 1}, 4)):
        used = []
        for _ in range(300):
            with governor.step(rows=1, tokens=1):
                used.append(machine.counts[-1])
                machine.now += seconds[used[-1]]
                machine.spare += 4 * seconds[used[-1]]
        assert used[-100:].count(quicker) >= 98
