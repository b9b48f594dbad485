"""`characters`, `character` and `rename`."""

from dataclasses import asdict, replace
from typing import Annotated

import typer

import db.characters
from db.records import Character
from pipeline import characters, renaming
from pipeline.sources import years
from pipeline.workspace import Workspace
from studio.cli import output
from studio.cli.options import Json, Name, Root
from studio.cli.progress import busy

commands = typer.Typer()

Label = Annotated[str | None, typer.Option(help="How scripts name the character.")]


@commands.command("characters")
def list_characters(root: Root = None, as_json: Json = False) -> None:
    """List characters."""
    everyone = db.characters.every(Workspace(root).db)
    output.table(
        as_json,
        [asdict(each) for each in everyone],
        ["Name", "Label", "Cut-off", "Aliases"],
        [(c.title, c.label, years.spell(c.cutoff), ", ".join(c.aliases)) for c in everyone],
        empty='There is no character yet. Add one with "charstudio add".',
    )


@commands.command("character")
def edit_character(
    name: Name,
    label: Label = None,
    aliases: Annotated[
        list[str] | None,
        typer.Option("--alias", help='Another name. Repeat for all there are; "" for none.'),
    ] = None,
    cutoff: Annotated[
        str | None, typer.Option(help='The last year it knows of: 1827, "399 BC" or none.')
    ] = None,
    root: Root = None,
    as_json: Json = False,
) -> None:
    """Show or set a character's speaker label, aliases and knowledge cut-off."""
    workspace = Workspace(root)
    was = characters.find(workspace, name)
    edited = replace(
        was,
        label=was.label if label is None else label,
        aliases=tuple(aliases or was.aliases),
        cutoff=was.cutoff if cutoff is None else years.parse(cutoff),
    )
    with busy("Saving"):
        edited = renaming.edit(workspace, edited)
    _show(edited, as_json)


@commands.command()
def rename(
    name: Name,
    new_name: Annotated[str, typer.Argument(help="The new full name.")],
    label: Label = None,
    root: Root = None,
    as_json: Json = False,
) -> None:
    """Rename a character."""
    workspace = Workspace(root)
    with busy("Renaming"):
        renamed = renaming.rename(workspace, characters.find(workspace, name), new_name, label)
    _show(renamed, as_json)


def _show(character: Character, as_json: bool) -> None:
    output.result(
        as_json, asdict(character), f"{character.title}\n{characters.describe(character)}."
    )
