"""`train`."""

from dataclasses import asdict
from typing import Annotated

import typer

from pipeline.characters import find, hint
from pipeline.errors import StudioError
from pipeline.training import launch
from pipeline.training.draft import Options
from pipeline.training.plan import Plan, make_plan
from pipeline.training.recipe import SETTINGS, read_settings
from pipeline.workspace import Workspace
from studio.cli import output, waiting
from studio.cli.options import Detach, Json, Name, Root, Yes
from studio.cli.progress import progress_bar
from studio.cli.runs import run_document
from studio.text import plain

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

    with progress_bar() as progress:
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
            f"{hint(workspace, 'train', character, '--run', prepared.id)}, or anywhere with "
            '"python -m pipeline.training.trainer FOLDER". Then copy the folder back over this one.'
        )
        output.result(as_json, run_document(workspace, character, prepared), message)
    else:
        job = launch.start_planned(workspace, character, plan)
        waiting.see_through(workspace, job, detach, as_json)


def _facts(plan: Plan) -> str:
    return "\n".join(f"{heading:<9} {fact}" for heading, fact in plan.facts.items())


def _show_plan(plan: Plan, as_json: bool) -> None:
    document = {**asdict(plan.draft.spec), **plan.figures, "refusal": plan.refusal or None}
    if plan.supervised and not as_json:  # First, or it would push the plan off a small screen.
        typer.echo("An example; the coloured tokens, from the first turn on, carry loss.\n")
        typer.echo(plain(plan.prompt) + typer.style(plain(plan.supervised), fg="green") + "\n")
    output.result(as_json, document, _facts(plan))
    if plan.refusal and not as_json:
        raise StudioError(plan.refusal)
