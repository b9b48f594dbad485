"""`evaluate` and `scores`."""

from dataclasses import asdict, replace
from typing import Annotated

import typer

from db.evaluations import Dimension
from db.records import Character
from pipeline import characters
from pipeline.errors import StudioError
from pipeline.evaluation.plan import Plan, usual_size
from pipeline.evaluation.scores import UNVALIDATED, Comparison, Score, latest
from pipeline.models.choice import choose
from pipeline.settings import Role
from pipeline.wording import counted
from pipeline.workspace import Workspace
from studio.cli import options, output, waiting

commands = typer.Typer()


@commands.command()
def evaluate(
    name: options.Name,
    questions: Annotated[int | None, typer.Option(min=0, help="Single questions to ask.")] = None,
    topics: Annotated[int | None, typer.Option(min=0, help="Multi-turn interviews.")] = None,
    rounds: Annotated[int | None, typer.Option(help="Questions in each of those.")] = None,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    key_env: options.KeyEnv = None,
    input_price: options.InputPrice = None,
    output_price: options.OutputPrice = None,
    max_cost: options.MaxCost = None,
    yes: options.Yes = False,
    detach: options.Detach = False,
    root: options.Root = None,
    as_json: options.Json = False,
) -> None:
    """Interview the chosen checkpoint and the prompted base, and judge both.

    The model options set the judge.
    """
    workspace = Workspace(root)
    character = characters.find(workspace, name)
    prices = {"input_price": input_price, "output_price": output_price}
    judge = choose(workspace.settings, Role.JUDGE, model, base_url, key_env=key_env, **prices)
    given = {"questions": questions, "topics": topics, "rounds": rounds}
    size = replace(usual_size(judge), **{k: v for k, v in given.items() if v is not None})
    interviewer = choose(workspace.settings, Role.INTERVIEWER)
    plan = Plan(workspace, character, judge, interviewer, size, max_cost)
    output.agree_to(plan.quotes(), yes)
    if detach:
        waiting.see_through(workspace, plan.start(), detach, as_json)
        return
    output.note(waiting.wait(workspace, plan.start()).message)
    show(comparison_of(workspace, character), as_json)


@commands.command()
def scores(name: options.Name, root: options.Root = None, as_json: options.Json = False) -> None:
    """Show the latest comparison."""
    workspace = Workspace(root)
    show(comparison_of(workspace, characters.find(workspace, name)), as_json)


def comparison_of(workspace: Workspace, character: Character) -> Comparison:
    if comparison := latest(workspace, character):
        return comparison
    raise StudioError(
        f'{character.name} has no scores yet. Run: charstudio evaluate "{character.title}"'
    )


def document(comparison: Comparison) -> list[dict[str, object]]:
    about = {"judge": comparison.judge, "validated": False}
    return [asdict(score) | about for score in comparison.scores()]


def show(comparison: Comparison, as_json: bool) -> None:
    every = comparison.scores()
    output.table(
        as_json,
        document(comparison),
        ["1 to 7 (95% interval)", *comparison.contenders],
        [[d.title(), *(_cell(s) for s in every if s.dimension is d)] for d in Dimension],
        empty="",
    )
    if missing := comparison.verdicts_missing:
        output.note(f"Unfinished: {counted(missing, 'verdict')} still to come.")
    output.note(f"Judge: {comparison.judge}. {UNVALIDATED}")


def _cell(score: Score) -> str:
    text = "no score" if score.mean is None else f"{score.mean:.2f}"
    if score.low is not None:
        text += f" ({score.low:.1f} to {score.high:.1f})"
    return f"{text}, {score.unscored} unread" if score.unscored else text
