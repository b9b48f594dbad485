"""The Train screen's words: the list of runs, a run's standing, its answers and its log."""

from collections.abc import Sequence
from pathlib import Path

from textual.content import Content

from db.runs import Changes
from pipeline.training import progress
from pipeline.training.heartbeat import RunState
from pipeline.training.runs import Checkpoint, Run
from studio.text import JOB_GLYPHS, one_line
from studio.widgets.content import bar, content
from studio.widgets.page import Block

_MUTED = "$text-muted"
_STYLES = {
    RunState.PREPARED: _MUTED,
    RunState.RUNNING: "$primary",
    RunState.DONE: "$success",
    RunState.STOPPED: "$warning",
    RunState.FAILED: "$error",
    RunState.DEAD: "$error",
}


def run_line(run: Run, is_marked: bool) -> Content:
    return Content.assemble(
        _mark(is_marked),
        (f"Run {run.id:<3}", "bold"),
        (f"{JOB_GLYPHS.get(run.state, '○')} {run.state:<9}", _STYLES[run.state]),
        content(f"{run.preset:<6}", _MUTED),
        "" if run.recent_loss is None else f"loss {run.recent_loss:.2f}",
    )


def checkpoint_line(checkpoint: Checkpoint, is_marked: bool, is_chosen: bool) -> Content:
    return Content.assemble(
        _mark(is_marked),
        f"  step {checkpoint.step:<6}",
        (f"{progress.stop_rate(checkpoint.answers):<12}", _MUTED),
        ("★ in chat" if is_chosen else "", "$accent"),
    )


def standing(run: Run, changes: Changes) -> Content:
    lines = []
    if run.steps:
        numbers = [f"step {run.step:,} of {run.steps:,}", *progress.pace(run)]
        lines.append(bar(run.step / run.steps, 12, _STYLES[run.state]) + " " + " · ".join(numbers))
    if run.state is not RunState.DONE and not run.message.startswith("Step "):
        resumable = run.state not in (RunState.RUNNING, RunState.PREPARED)
        hint = " r resumes it." if resumable else " r starts it." * (run.state is RunState.PREPARED)
        lines.append(content(one_line(run.message) + hint, _STYLES[run.state]))
    setup = [Path(run.base).name, run.layout, *progress.load(run)]
    lines.append(content(" · ".join(filter(None, setup)), _MUTED))
    if str(changes):
        lines.append(content(f"! Scenes since this run: {changes}.", "$warning"))
    return Content("\n").join(lines)


def answers(run: Run, checkpoints: Sequence[Checkpoint]) -> list[Block]:
    several_runs = any(each.run_id != run.id for each in checkpoints)
    labels = {each: each.title if several_runs else f"step {each.step}" for each in checkpoints}
    margin = max(map(len, labels.values()), default=0)
    blocks = []
    for question, replies in progress.side_by_side(checkpoints).items():
        blocks.append(Block(content(question, "bold")))
        for checkpoint, answer in replies:
            reply = content(answer.shown, "" if answer.stopped else "$warning")
            label = content(labels[checkpoint], _MUTED)
            blocks.append(Block(reply, label, margin, content(" │ ", _MUTED)))
        blocks.append(Block())
    waiting = "Each checkpoint answers the held-out questions here, for you to choose by."
    return blocks or [Block(content(waiting, _MUTED))]


def log(run: Run) -> list[Block]:
    lines = run.folder.log_tail() or ["The trainer has said nothing yet."]
    return [Block(content(line, _MUTED)) for line in lines]


def _mark(is_marked: bool) -> Content:
    return content("● " if is_marked else "  ", "$accent")
