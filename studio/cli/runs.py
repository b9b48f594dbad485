"""`runs`, `checkpoints`, `pick` and `adopt`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from db.records import Character
from pipeline.characters import find, hint
from pipeline.training import adoption, progress, runs
from pipeline.training.heartbeat import RunState
from pipeline.training.runs import Run
from pipeline.workspace import Workspace
from studio.cli import output, waiting
from studio.cli.options import Detach, Json, Name, Root
from studio.cli.progress import busy

commands = typer.Typer()


@commands.command("runs")
def list_runs(name: Name, root: Root = None, as_json: Json = False) -> None:
    """List a character's runs, oldest first."""
    workspace = Workspace(root)
    character = find(workspace, name)
    every = runs.every(workspace, character)
    output.table(
        as_json,
        [run_document(workspace, character, run) for run in every],
        ["Run", "State", "Step", "Loss", "Tokens/s", "Checkpoints", "Scenes since", "Model"],
        [
            (
                run.id,
                run.state,
                f"{run.step}/{run.steps}" if run.steps else "",
                "" if run.recent_loss is None else f"{run.recent_loss:.3f}",
                f"{run.tokens_per_second:,.0f}" if run.recent else "",
                " ".join(str(each.step) for each in run.checkpoints),
                str(runs.changes(workspace, character, run)) or "unchanged",
                f"{Path(run.base).name} ({run.preset})",
            )
            for run in every
        ],
        empty=f"{character.name} has no runs. Start with {hint(workspace, 'train', character)}.",
    )


@commands.command()
def checkpoints(
    name: Name,
    run: Annotated[int | None, typer.Argument(help="By default, the latest that has any.")] = None,
    root: Root = None,
    as_json: Json = False,
) -> None:
    """Compare a run's checkpoints by their answers to the held-out questions."""
    workspace = Workspace(root)
    character = find(workspace, name)
    chosen = runs.chosen_checkpoint(workspace, character)
    if run is None:
        saved = runs.checkpoints(workspace, character)
        saved = [each for each in saved if each.run_id == saved[-1].run_id]
    else:
        saved = list(runs.get(workspace, character, run).checkpoints)
    lines = [
        f"{each.title}  {progress.stop_rate(each.answers)}{'  (used in chat)' * (each == chosen)}"
        for each in saved
    ]
    if saved and chosen and chosen not in saved:
        lines.append(f"Chat uses {chosen.title}.")
    for question, replies in progress.side_by_side(saved).items():
        lines += ["", question]
        lines += [f"  step {each.step}: {answer.shown}" for each, answer in replies]
    document = [
        {**asdict(each), "chosen": each == chosen, "answers": list(map(asdict, each.answers))}
        for each in saved
    ]
    output.result(as_json, document, "\n".join(lines) or "There is no checkpoint yet.")


@commands.command()
def pick(name: Name, run: int, step: int, root: Root = None, as_json: Json = False) -> None:
    """Choose the checkpoint that chat, scores and exports use."""
    workspace = Workspace(root)
    character = find(workspace, name)
    checkpoint = runs.checkpoint_at(workspace, character, run, step)
    runs.choose(workspace, character, checkpoint)
    output.result(as_json, asdict(checkpoint), f"{character.name} now uses {checkpoint.title}.")


@commands.command()
def adopt(
    name: Name, folder: Path, detach: Detach = False, root: Root = None, as_json: Json = False
) -> None:
    """Take in a run folder from elsewhere, and follow it if it is still training."""
    workspace = Workspace(root)
    character = find(workspace, name)
    with busy("Reading the run"):
        run = adoption.adopt(workspace, character, folder)
    if run.state is RunState.RUNNING:
        from pipeline.training import launch  # It brings the tokenizers.
        from pipeline.training.draft import Options

        job = launch.carry_on(workspace, character, run.id, Options())
        if not detach:
            waiting.wait(workspace, job)
        run = runs.get(workspace, character, run.id)
    message = f"{run.folder.path} is run {run.id}: {run.state}, at step {run.step}."
    output.result(as_json, run_document(workspace, character, run), message)


def run_document(workspace: Workspace, character: Character, run: Run) -> dict[str, object]:
    fields = ("id", "state", "message", "preset", "base", "step", "steps", "loss")
    return {
        **{field: getattr(run, field) for field in fields},
        "tokens_per_second": run.tokens_per_second,
        "checkpoints": [str(each.folder) for each in run.checkpoints],
        "folder": str(run.folder.path),
        "job": run.job and run.job.id,
        "scenes_since": asdict(runs.changes(workspace, character, run)),
    }
