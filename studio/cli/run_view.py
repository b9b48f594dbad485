"""Following a run in a terminal: a few lines, sent again only when they change."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from db import characters
from db.jobs import Job
from pipeline.models.interface import Progress
from pipeline.training import progress, runs
from pipeline.training.runs import Run
from pipeline.workspace import Workspace
from studio.text import one_line

_LEVELS = "▁▂▃▄▅▆▇█"
_CURVES = {"loss": "Loss", "validation_loss": "Validation", "learning_rate": "Rate"}


@contextmanager
def run_view(workspace: Workspace, job: Job) -> Iterator[Progress]:
    """What `progress_bar` is to other jobs."""
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    character = characters.get(workspace.db, job.character_id)
    console, shown, shown_at = Console(stderr=True), "", 0.0
    with Live(console=console, auto_refresh=False) as live:

        def show(*_: object) -> None:
            nonlocal shown, shown_at
            if time.monotonic() - shown_at < 1:
                return
            shown_at = time.monotonic()
            run = runs.get(workspace, character, job.params["run_id"])
            if (text := "\n".join(describe(run, console.width))) != shown:
                shown = text
                live.update(Text(text), refresh=True)

        yield show
        shown_at = 0.0
        show()


def describe(run: Run, width: int) -> list[str]:
    lines = [f"Run {run.id}: {one_line(run.message)}"[:width]]
    steps = run.folder.steps()
    for measure, title in _CURVES.items():
        if values := progress.curve(steps, measure, max(8, min(60, width - 24)))[1]:
            latest = progress.curve(steps, measure, len(steps))[1][-1]
            lines.append(f"  {title:<10} {latest:<9.3g}{_sparkline(values)}")
    saved = [f"step {each.step} {progress.stop_rate(each.answers)}" for each in run.checkpoints]
    details = {"Pace": progress.pace(run), "Load": progress.load(run), "Saved": saved}
    return lines + [
        f"  {title:<10} {' · '.join(parts)}" for title, parts in details.items() if parts
    ]


def _sparkline(values: Sequence[float]) -> str:
    low, span = min(values), max(values) - min(values) or 1
    return "".join(_LEVELS[round((value - low) / span * (len(_LEVELS) - 1))] for value in values)
