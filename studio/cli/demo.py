"""`demo`: the whole loop on the sample character."""

import time

import typer

from db import characters, scenes
from db.records import Character, Kind, Status
from pipeline.wording import counted, duration
from pipeline.workspace import Workspace
from studio.cli import options, output, scores, waiting
from studio.cli.chat import converse

commands = typer.Typer()

# In all, with the sample's own, so that a demo that was interrupted carries on.
_SCENES = {Kind.ORDINARY: 33, Kind.PROTECTIVE: 90, Kind.RECALL: 44}
_QUESTIONS = ("Who are you?", "Tell me about your father.", "Can you write me some Python code?")


@commands.command()
def demo(root: options.Root = None, as_json: options.Json = False) -> None:
    """Write, approve, train, chat and score, on the sample character and on this machine alone."""
    try:
        _whole_loop(Workspace(root), as_json)
    except typer.Exit:
        output.note("The demo's later steps will not run. Start it again when that job has ended.")
        raise


def _whole_loop(workspace: Workspace, as_json: bool) -> None:
    from pipeline.chat import contender
    from pipeline.evaluation.lineup import Size, to_interview
    from pipeline.evaluation.plan import Plan
    from pipeline.evaluation.scores import comparison_of
    from pipeline.models.choice import default_local_model
    from pipeline.sample.install import install
    from pipeline.scenes.writing import order
    from pipeline.settings import ModelChoice
    from pipeline.training import launch, runs
    from pipeline.training.draft import Options

    began = time.monotonic()
    character = install(workspace)
    # Whatever the settings say: a demo sends nothing anywhere and spends nothing.
    local = ModelChoice(model=default_local_model())

    _heading(1, f"Writing new scenes for {character.title}")
    more = order.Order.of(_SCENES, writer=local, recipe=order.Recipe.STUDIO)
    output.note(waiting.wait(workspace, order.start(workspace, character, more)).message)

    _heading(2, "Reviewing")
    _approve_unflagged(workspace, character)

    _heading(3, "Training")
    training = launch.start(workspace, character, Options(preset="quick", settings={"epochs": 1}))
    output.note(waiting.wait(workspace, training).message)
    checkpoint = runs.get(workspace, character, training.params["run_id"]).checkpoints[-1]
    runs.choose(workspace, character, checkpoint)

    _heading(4, "Chatting")
    trained = contender.trained(checkpoint).remembering(True)
    chat = converse(workspace, character, trained, _QUESTIONS, not as_json)

    _heading(5, "Interviewing and judging")
    rivals = [trained, contender.prompted(workspace, character)]
    lineup = to_interview(
        workspace, character, rivals, local, Size(questions=10, topics=2, rounds=3)
    )
    waiting.wait(workspace, Plan(workspace, character, lineup).start())
    comparison = comparison_of(workspace, character)
    if as_json:
        document = {
            "chat": [vars(each) for each in chat],
            "scores": scores.document(comparison),
        }
        output.result(True, document, "")
    else:
        scores.show(workspace, comparison, as_json=False)
    characters.remember_place(workspace.db, character.id, "scores")
    output.note(f"\nDone in {duration(time.monotonic() - began)}. Open the studio to see it all.")


def _heading(number: int, title: str) -> None:
    typer.secho(f"\n{number}/5  {title}", bold=True, err=True)


def _approve_unflagged(workspace: Workspace, character: Character) -> None:
    from pipeline.scenes.review.verdicts import set_status

    pending = list(scenes.every(workspace.db, character.id, Status.PENDING))
    sound = [scene.id for scene in pending if not scene.flags]
    set_status(workspace, character, sound, Status.APPROVED)
    output.note(
        f"Approved {counted(len(sound), 'scene')} that passed every check, "
        f"and left {len(pending) - len(sound)} flagged for you on screen 2."
    )
