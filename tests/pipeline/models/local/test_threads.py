from types import SimpleNamespace

from pipeline.models.local import threads


def test_threads_follow_the_cores_that_are_free(monkeypatch):
    counts, clock = [4], SimpleNamespace(now=0, spare=0)
    torch = SimpleNamespace(get_num_threads=lambda: counts[-1], set_num_threads=counts.append)
    monkeypatch.setattr(threads, "torch", torch)
    monkeypatch.setattr(threads, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(threads, "_spare_seconds", lambda: clock.spare)
    governor = threads.ThreadGovernor()

    for free_cores in (3.9, 2.1, 0.2, 8):
        clock.now += 1
        clock.spare += free_cores
        governor.adjust()

    assert counts == [4, 2, 1, 4]
