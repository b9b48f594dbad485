"""`evaluate`: interviewing contenders and judging them, or judging given answers."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from pipeline import characters
from pipeline.errors import StudioError
from pipeline.evaluation import answer_files, contenders
from pipeline.evaluation.lineup import Size, to_interview, usual_size
from pipeline.evaluation.plan import Plan
from pipeline.evaluation.scores import comparison_of
from pipeline.models.choice import judge_named
from pipeline.workspace import Workspace
from studio.cli import options, output, scores, waiting

commands = typer.Typer()

_CONTENDER = (
    "chosen, base, RUN, RUN:STEP or MODEL@URL; add +memory to let it recall the sources. "
    "Repeat for each. By default, chosen and base."
)
_ANSWERS = "Judge these transcripts and interview nobody. Repeat for each file, or give a folder."


@commands.command()
def evaluate(
    name: options.Name,
    named: Annotated[list[str] | None, typer.Option("--contender", help=_CONTENDER)] = None,
    answers: Annotated[list[Path] | None, typer.Option(help=_ANSWERS)] = None,
    questions: Annotated[int | None, typer.Option(min=0, help="Single questions to take.")] = None,
    topics: Annotated[int | None, typer.Option(min=0, help="Multi-turn interviews.")] = None,
    rounds: Annotated[int | None, typer.Option(help="Questions in each of those.")] = None,
    seed: Annotated[int | None, typer.Option(help="Draw both at random, with this seed.")] = None,
    interviewer: Annotated[
        str | None, typer.Option(help="Who asks the follow-ups: MODEL@URL, or a local model.")
    ] = None,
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
    """Interview contenders and judge them, or judge the given answers.

    The model options set the judge. With none set, or with "--model built-in", it is the
    built-in one.
    """
    workspace = Workspace(root)
    character, settings = characters.find(workspace, name), workspace.settings
    prices = {"input_price": input_price, "output_price": output_price}
    judge = judge_named(settings, model, base_url, key_env=key_env, **prices)
    given = {"questions": questions, "topics": topics, "rounds": rounds, "seed": seed}
    usual = Size() if answers else usual_size(judge)
    size = replace(usual, **{key: value for key, value in given.items() if value is not None})
    if not answers:
        chosen = [contenders.named(workspace, character, each) for each in named or ()]
        chosen = chosen or contenders.usual(workspace, character)
        led_by = contenders.interviewer_named(settings, interviewer)
        lineup = to_interview(workspace, character, chosen, led_by, size)
    elif named or interviewer or rounds:
        raise StudioError(
            "--answers interviews nobody. Drop --contender, --interviewer and --rounds."
        )
    else:
        lineup = answer_files.to_judge(workspace, character, answers, size)

    plan = Plan(workspace, character, lineup, judge, max_cost)
    names = dict.fromkeys(each.entrant.name for each in lineup.bookings)
    for note in (*lineup.notes, f"Contenders: {'; '.join(names)}.", plan.summary):
        output.note(note)
    output.agree_to(plan.quotes(), yes)
    job = plan.start()
    if detach:
        waiting.see_through(workspace, job, detach, as_json)
        return
    output.note(waiting.wait(workspace, job).message)
    comparison = comparison_of(workspace, character, job.params["evaluation"]["id"])
    scores.show(workspace, comparison, as_json)
