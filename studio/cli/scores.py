"""`scores`."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import chain, combinations
from typing import Annotated

import typer
from rich.cells import cell_len, set_cell_size

from db import evaluation_history
from db.records import Character
from pipeline import characters
from pipeline.evaluation.comparison.caveats import caveats
from pipeline.evaluation.comparison.chart import Chart
from pipeline.evaluation.comparison.findings import findings, in_brief
from pipeline.evaluation.comparison.means import differences, why_unscored
from pipeline.evaluation.scores import Comparison, comparison_of
from pipeline.workspace import Workspace
from studio.cli import options, output
from studio.cli.progress import busy
from studio.text import one_line

_WORKING = "Working out the intervals"

commands = typer.Typer()


@commands.command()
def scores(
    name: options.Name,
    full: Annotated[
        bool, typer.Option("--full", help="Add drift, length, controls and blind choices.")
    ] = False,
    number: Annotated[
        int | None, typer.Option("--evaluation", help="An earlier evaluation's number.")
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="List the evaluations.")] = False,
    root: options.Root = None,
    as_json: options.Json = False,
) -> None:
    """Show the latest comparison."""
    workspace = Workspace(root)
    character = characters.find(workspace, name)
    if listing:
        _list(workspace, character, as_json)
        return
    with busy("Reading the scores"):
        comparison = comparison_of(workspace, character, number)
    show(workspace, comparison, as_json, full)


def show(workspace: Workspace, comparison: Comparison, as_json: bool, full: bool = False) -> None:
    if as_json:
        with busy(_WORKING):
            shown = _full_document(workspace, comparison) if full else document(comparison)
        output.result(True, shown, "")
    else:
        with busy(_WORKING):
            sections = findings(workspace, comparison).sections if full else in_brief(comparison)
        for chart in chain(*sections.values()):
            if full or chart.groups:
                _print(chart)
    for caveat in caveats(comparison):
        output.note(caveat)


def document(comparison: Comparison) -> list[dict[str, object]]:
    with_memory = {entrant.name for entrant in comparison.entrants if entrant.used_memory}
    passed = {dimension for dimension, outcome in comparison.controls.items() if outcome.passed}
    return [
        asdict(score)
        | {
            "judge": comparison.judge,
            "built_in": comparison.evaluation.built_in,
            "validated": score.dimension in passed,
            "reason": why_unscored(comparison, score.dimension) or None,
            "used_memory": score.contender in with_memory,
        }
        for score in comparison.scores()
    ]


def _full_document(workspace: Workspace, comparison: Comparison) -> dict[str, object]:
    found = findings(workspace, comparison)
    charts = {
        chart.name: list(_rows(chart)) for charts in found.sections.values() for chart in charts
    }
    return charts | {
        "evaluation": asdict(comparison.evaluation),
        "caveats": found.caveats,
        "scores": document(comparison),
        "differences": [
            {key: value for key, value in vars(each).items() if key != "estimate"}
            | asdict(each.estimate)
            | {"leader": each.leader}
            for pair in combinations(comparison.contenders, 2)
            for each in differences(comparison, *pair)
        ],
    }


def _rows(chart: Chart) -> Iterator[dict[str, object]]:
    for group in chart.groups:
        for bar in group.bars:
            if bar.estimate:
                about = {"note": bar.note or group.remark, "detail": bar.detail}
                yield {"group": group.title, "label": bar.label, **asdict(bar.estimate), **about}


def _print(chart: Chart) -> None:
    """A line a bar, since a column for each contender soon outgrows a terminal."""
    typer.secho(f"{one_line(chart.title)} (95% intervals)", bold=True)
    bars = [bar for group in chart.groups for bar in group.bars]
    width = max((cell_len(one_line(bar.label)) for bar in bars), default=0)
    figures = max((len(chart.unit.in_full(bar.estimate)) for bar in bars), default=0)
    for group in chart.groups:
        if heading := ": ".join(filter(None, [group.title, group.remark])):
            print(f"  {one_line(heading)}")
        for bar in group.bars:
            label = set_cell_size(one_line(bar.label), width)
            remarks = ", ".join(filter(None, [bar.detail, bar.note]))
            print(f"    {label}  {chart.unit.in_full(bar.estimate):<{figures}}  {remarks}".rstrip())
    print("" if chart.groups else f"  {chart.absence}\n")


def _list(workspace: Workspace, character: Character, as_json: bool) -> None:
    entries = evaluation_history.every(workspace.db, character.id)
    output.table(
        as_json,
        [
            asdict(e.evaluation) | {"contenders": e.contenders, "questions": e.questions}
            for e in entries
        ],
        ["Number", "Begun (UTC)", "Judge", "Questions", "Contenders"],
        [
            [
                e.evaluation.id,
                e.evaluation.created_at,
                e.evaluation.judge_title,
                e.questions,
                "; ".join(e.contenders),
            ]
            for e in entries
        ],
        empty=f"{character.name} has not been evaluated yet.",
    )
