"""`generate`."""

from typing import Annotated

import typer

from db.records import Kind
from pipeline import characters
from pipeline.models.choice import choose
from pipeline.scenes.writing.order import Order, Recipe, start, usual_amounts, usual_recipe
from pipeline.settings import Role
from pipeline.workspace import Workspace
from studio.cli import options, output, waiting

commands = typer.Typer()


@commands.command()
def generate(
    name: options.Name,
    scenes: Annotated[
        int | None, typer.Option(min=0, help="Ordinary scenes to have in all, rejected ones aside.")
    ] = None,
    protective: Annotated[
        int | None, typer.Option(min=0, help="Protective scenes to have in all.")
    ] = None,
    recall: Annotated[int | None, typer.Option(min=0, help="Recall scenes to have in all.")] = None,
    recipe: Annotated[
        Recipe | None,
        typer.Option(
            case_sensitive=False,
            help="studio (the default): matched pairs and recall scenes. paper: neither.",
        ),
    ] = None,
    chunk: Annotated[
        list[int] | None, typer.Option(help="Write only from this chunk. May be repeated.")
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
    """Write scenes until there are enough or the sources run dry.

    With no count given: 1,600, 400 and 300 from an endpoint; 12, 260 and 80 from a local model.
    """
    from pipeline.scenes.writing.quote import quote

    workspace = Workspace(root)
    character = characters.find(workspace, name)
    writer = choose(
        workspace.settings,
        Role.WRITER,
        model,
        base_url,
        key_env=key_env,
        input_price=input_price,
        output_price=output_price,
    )
    recipe = recipe or usual_recipe(workspace)
    given = {Kind.ORDINARY: scenes, Kind.PROTECTIVE: protective, Kind.RECALL: recall}
    amounts = {kind: amount for kind, amount in given.items() if amount is not None}
    order = Order.of(
        amounts or usual_amounts(writer, recipe),
        writer=writer,
        recipe=recipe,
        chunk_ids=tuple(chunk or ()),
        max_cost=max_cost,
    )
    output.agree_to([quote(workspace, character, order)], yes)
    waiting.see_through(workspace, start(workspace, character, order), detach, as_json)
