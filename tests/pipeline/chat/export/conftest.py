import gc

import pytest

from pipeline.chat.export import job, launch
from pipeline.jobs import control
from pipeline.jobs.context import JobContext


@pytest.fixture
def export(workspace, character, tmp_path, monkeypatch):
    """Runs an export's job in this process, which has torch loaded already."""
    monkeypatch.setattr(control, "_spawn", lambda *_: None)

    def run(checkpoint, format="model", *, stop=False, **options):
        path = tmp_path / "out" / "exported"
        format = launch.Format(format)
        started = launch.start(workspace, character, checkpoint, format, path, **options)
        context = JobContext(workspace, started)
        if stop:
            context.stopping.set()
        job.run(context)
        return path

    gc.freeze()  # Or the collections between one model and the next take most of a test's time.
    yield run
    gc.unfreeze()
