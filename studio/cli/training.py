"""`train`, `runs`, `checkpoints`, `pick` and `adopt`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from db.records import Character
from pipeline.characters import find
from pipeline.errors import StudioError
from pipeline.training import progress
from pipeline.training import runs as training_runs
from pipeline.training.draft import Options
from pipeline.training.heartbeat import RunState
from pipeline.training.recipe import SETTINGS, read_settings
from pipeline.training.runs import Run
from pipeline.workspace import Workspace
from studio.cli import output, waiting
from studio.cli.options import Detach, Json, Name, Root, Yes
from studio.text import plain

if TYPE_CHECKING:
    from pipeline.training.plan import Plan

commands = typer.Typer()


@commands.command()
def train(
    name: Name,
    preset: Annotated[str | None, typer.Option(help="quick, lora or paper.")] = None,
    base: Annotated[str | None, typer.Option(help="A Hugging Face name or a folder.")] = None,
    max_steps: Annotated[int | None, typer.Option(min=1, help="Steps, in place of epochs.")] = None,
    batch_size: Annotated[int | None, typer.Option(help="Scenes a step.")] = None,
    processes: Annotated[int | None, typer.Option(help="One for each GPU.")] = None,
    devices: Annotated[str | None, typer.Option(help='"cpu", "all", or GPUs: "0,1".')] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help=f"Any of: {', '.join(SETTINGS)}."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the plan, and stop.")] = False,
    prepare: Annotated[
        bool, typer.Option("--prepare", help="Write the run's folder, to train it elsewhere.")
    ] = False,
    run: Annotated[int | None, typer.Option(help="Start, resume or follow this run.")] = None,
    detach: Detach = False,
    yes: Yes = False,
    root: Root = None,
    as_json: Json = False,
) -> None:
    """Fine-tune on the approved scenes."""
    from pipeline.training import launch
    from pipeline.training.plan import make_plan

    workspace = Workspace(root)
    character = find(workspace, name)
    options = Options(
        preset, base, max_steps, batch_size, processes, devices, read_settings(settings or [])
    )
    if run is not None:
        if dry_run or prepare or options != Options(processes=processes, devices=devices):
            raise StudioError(
                "A run keeps its settings: --run takes only --devices or --processes."
            )
        waiting.see_through(
            workspace, launch.carry_on(workspace, character, run, options), detach, as_json
        )
        return

    with waiting.progress_bar() as progress:
        progress(0, 0, "Counting the scenes' tokens")
        plan = make_plan(workspace, character, options)
    if dry_run:
        _show_plan(plan, as_json)
        return
    output.note(_facts(plan))
    if prepare:
        prepared = launch.prepare(workspace, character, plan)
        message = (
            f"Prepared run {prepared.id} in {prepared.folder.path}. Train it here with "
            f'"charstudio train {character.label} --run {prepared.id}", or anywhere with '
            '"python -m pipeline.training.trainer FOLDER".'
        )
        output.result(as_json, _document(workspace, character, prepared), message)
    else:
        job = launch.start_planned(workspace, character, plan)
        waiting.see_through(workspace, job, detach, as_json)


@commands.command()
def runs(name: Name, root: Root = None, as_json: Json = False) -> None:
    """List a character's runs, oldest first."""
    workspace = Workspace(root)
    character = find(workspace, name)
    every = training_runs.every(workspace, character)
    output.table(
        as_json,
        [_document(workspace, character, run) for run in every],
        ["Run", "State", "Step", "Loss", "Tokens/s", "Checkpoints", "Model", "Scenes since"],
        [
            (
                run.id,
                run.state,
                f"{run.step}/{run.steps}" if run.steps else "",
                f"{run.loss:.3f}" if run.recent else "",
                f"{run.tokens_per_second:,.0f}" if run.recent else "",
                " ".join(str(each.step) for each in run.checkpoints),
                f"{Path(run.base).name} ({run.preset})",
                str(training_runs.changes(workspace, character, run)) or "unchanged",
            )
            for run in every
        ],
        empty=f'{character.name} has no runs. Start one with "charstudio train {character.label}".',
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
    chosen = training_runs.chosen_checkpoint(workspace, character)
    if run is None:
        saved = training_runs.checkpoints(workspace, character)
        saved = [each for each in saved if each.run_id == saved[-1].run_id]
    else:
        saved = list(training_runs.get(workspace, character, run).checkpoints)
    lines = [
        f"{each.title}  {progress.stop_rate(each.answers)}{'  (used in chat)' * (each == chosen)}"
        for each in saved
    ]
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
    checkpoint = training_runs.checkpoint_at(workspace, character, run, step)
    training_runs.choose(workspace, character, checkpoint)
    output.result(as_json, asdict(checkpoint), f"{character.name} now uses {checkpoint.title}.")


@commands.command()
def adopt(
    name: Name, folder: Path, detach: Detach = False, root: Root = None, as_json: Json = False
) -> None:
    """Take in a run folder from elsewhere, and follow it if it is still training."""
    from pipeline.training import launch

    workspace = Workspace(root)
    character = find(workspace, name)
    run = launch.adopt(workspace, character, folder)
    if run.state is RunState.RUNNING:
        job = launch.carry_on(workspace, character, run.id, Options())
        if not detach:
            waiting.wait(workspace, job)
        run = training_runs.get(workspace, character, run.id)
    message = f"{run.folder.path} is run {run.id}: {run.state}, at step {run.step}."
    output.result(as_json, _document(workspace, character, run), message)


def _document(workspace: Workspace, character: Character, run: Run) -> dict[str, object]:
    fields = ("id", "state", "message", "preset", "base", "step", "steps", "loss")
    return {
        **{field: getattr(run, field) for field in fields},
        "tokens_per_second": run.tokens_per_second,
        "checkpoints": [str(each.folder) for each in run.checkpoints],
        "folder": str(run.folder.path),
        "job": run.job and run.job.id,
        "scenes_since": asdict(training_runs.changes(workspace, character, run)),
    }


def _facts(plan: "Plan") -> str:
    return "\n".join(f"{heading:<9} {fact}" for heading, fact in plan.facts.items())


def _show_plan(plan: "Plan", as_json: bool) -> None:
    document = {**asdict(plan.draft.spec), **plan.figures, "refusal": plan.refusal or None}
    output.result(as_json, document, _facts(plan))
    if not as_json:
        typer.echo("\nAn example; the coloured tokens, from the first turn on, carry loss.\n")
        typer.echo(plain(plan.prompt) + typer.style(plain(plan.supervised), fg="green"))
        if plan.refusal:
            raise StudioError(plan.refusal)
