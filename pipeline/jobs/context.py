"""What a job's code is given, and how it reports and is stopped."""

import asyncio
import threading
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from db import characters, jobs
from db.jobs import Job
from pipeline.jobs.control import POLL_SECONDS
from pipeline.models import pauses
from pipeline.models.budget import Budget
from pipeline.workspace import Workspace

T = TypeVar("T")


class Stopped(Exception):
    """Raised by a job that has saved its work and ended because it was asked to."""


class JobContext:
    def __init__(self, workspace: Workspace, job: Job) -> None:
        self.workspace = workspace
        self.job = job
        self.character = characters.get(workspace.db, job.character_id)
        self.stopping = threading.Event()
        self._progress = self._published = (job.done, job.total, job.message)

    def progress(self, done: int, total: int, message: str) -> None:
        """Cheap, and safe from any thread: `sync` stores the latest."""
        self._progress = (done, total, message)

    def sync(self) -> None:
        """Publish the progress, and learn whether to stop."""
        db = self.workspace.db
        done, total, message = self._progress
        progress = done, total, " · ".join(filter(None, [pauses.notice(), message]))
        if progress != self._published:
            jobs.set_progress(db, self.job.id, *progress)
            self._published = progress
        job = jobs.get(db, self.job.id)
        if job is None or job.stop_requested:
            self.stopping.set()

    @contextmanager
    def spending(self) -> Iterator[Budget]:
        """A budget under the job's `max_cost`, which counts what earlier tries at it spent."""
        record = partial(jobs.set_spent, self.workspace.db, self.job.id)
        budget = Budget(self.job.params.get("max_cost"), self.job.spent, record)
        try:
            yield budget
        finally:
            record(budget.spent)

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        """Run asynchronous work, cancelling it if the job is asked to stop."""

        async def supervise() -> T:
            task = asyncio.create_task(work)
            while not task.done():
                if self.stopping.is_set():
                    task.cancel()
                    await asyncio.wait([task])
                    raise Stopped
                await asyncio.wait([task], timeout=POLL_SECONDS)
            return task.result()

        # Unlike `asyncio.run`, this does not wait for a thread that is busy with a download.
        return asyncio.new_event_loop().run_until_complete(supervise())
