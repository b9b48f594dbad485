"""Characters and their sources: `add`, `chunks`, `rename`, `remove` and the like."""

import sys
from dataclasses import asdict, replace
from typing import Annotated

import typer

import db.characters
import db.sources
from db.records import Character
from pipeline import characters, removal, renaming
from pipeline.errors import StudioError
from pipeline.sources import curation, library, years
from pipeline.sources.choices import Choice, Unclear
from pipeline.sources.curation import Entry
from pipeline.wording import counted
from pipeline.workspace import Workspace
from studio.cli import output, waiting
from studio.cli.options import Json, Name, Root, Yes

commands = typer.Typer()

ChunkIds = Annotated[list[int], typer.Argument(metavar="ID...", help="As `chunks` lists them.")]
Label = Annotated[str | None, typer.Option(help="How scripts name the character.")]


@commands.command()
def add(
    name: Annotated[str, typer.Argument(help="The character's whole name.")],
    origin: Annotated[
        str | None,
        typer.Option("--from", metavar="FILE|URL", help="By default, the Wikipedia article."),
    ] = None,
    yes: Yes = False,
    root: Root = None,
    as_json: Json = False,
) -> None:
    """Add a character, or a further source to one."""
    workspace = Workspace(root)
    try:
        with waiting.progress_bar() as progress:
            added = library.add(workspace, name, origin, progress)
    except Unclear as unclear:
        if yes or not (unclear.choices and sys.stdin.isatty()):
            raise
        name, origin = library.name_for_choice(workspace, name, origin), _ask(unclear).address
        with waiting.progress_bar() as progress:
            added = library.add(workspace, name, origin, progress)
    message = f"{added.summary}\n{characters.describe(added.character)}."
    output.result(as_json, asdict(added), message)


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
    _show(renaming.edit(workspace, edited), as_json)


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
    _show(renaming.rename(workspace, characters.find(workspace, name), new_name, label), as_json)


@commands.command("sources")
def list_sources(name: Name, root: Root = None, as_json: Json = False) -> None:
    """List a character's sources."""
    workspace = Workspace(root)
    character = characters.find(workspace, name)
    every = db.sources.every(workspace.db, character.id)
    output.table(
        as_json,
        [asdict(source) for source in every],
        ["Source", "Title", "Revision", "From", "Licence"],
        [(each.id, each.title, each.revision, each.origin, each.licence) for each in every],
        empty=f'{character.title} has no source yet. Add one with "charstudio add".',
    )


@commands.command()
def chunks(
    name: Name,
    search: Annotated[str, typer.Option(help="Only those with all of these words.")] = "",
    root: Root = None,
    as_json: Json = False,
) -> None:
    """List the chunks that scenes are written from."""
    workspace = Workspace(root)
    found = curation.search(curation.entries(workspace, characters.find(workspace, name)), search)
    output.table(
        as_json,
        [_chunk_document(entry) for entry in found],
        ["Chunk", "Approved", "Note", "Section and text"],
        [(e.chunk.id, e.approved, _note(e), f"{e.chunk.section}: {e.chunk.text}") for e in found],
        empty="No chunk has those words." if search else 'No chunks. Run "charstudio add".',
    )


@commands.command()
def exclude(name: Name, chunk_ids: ChunkIds, root: Root = None, as_json: Json = False) -> None:
    """Write no more scenes from these chunks."""
    _set_excluded(Workspace(root), name, chunk_ids, True, as_json)


@commands.command()
def include(name: Name, chunk_ids: ChunkIds, root: Root = None, as_json: Json = False) -> None:
    """Write scenes from these excluded chunks after all."""
    _set_excluded(Workspace(root), name, chunk_ids, False, as_json)


@commands.command()
def remove(
    name: Name,
    source: Annotated[int | None, typer.Option(metavar="ID", help="Only this source.")] = None,
    run: Annotated[int | None, typer.Option(metavar="ID", help="Only this run.")] = None,
    checkpoint: Annotated[
        int | None, typer.Option(metavar="STEP", help="Only this checkpoint of --run.")
    ] = None,
    yes: Yes = False,
    root: Root = None,
    as_json: Json = False,
) -> None:
    """Remove a character, or one of its sources, runs or checkpoints."""
    workspace = Workspace(root)
    character = characters.find(workspace, name)
    match source, run, checkpoint:
        case None, None, None:
            planned = removal.of_character(workspace, character)
        case int(source_id), None, None:
            planned = removal.of_source(workspace, character, source_id)
        case None, int(run_id), None:
            planned = removal.of_run(workspace, character, run_id)
        case None, int(run_id), int(step):
            planned = removal.of_checkpoint(workspace, character, run_id, step)
        case _:
            raise StudioError("Name one thing: --source ID, --run ID, or that with --checkpoint.")
    output.confirm(planned.question, yes)
    planned.carry_out()
    document = {"removed": planned.subject, "consequences": planned.consequences}
    output.result(as_json, document, f"Removed {planned.subject}. {planned.consequences}")


def _ask(unclear: Unclear) -> Choice:
    output.note(unclear.cause)
    for number, choice in enumerate(unclear.choices, 1):
        output.note(f"{number:3}  {choice.description}")
    number = typer.prompt("Which one? 0 for none", type=int, default=0, err=True)
    if not 1 <= number <= len(unclear.choices):
        raise StudioError("Nothing was added.")
    return unclear.choices[int(number) - 1]


def _show(character: Character, as_json: bool) -> None:
    output.result(
        as_json, asdict(character), f"{character.title}\n{characters.describe(character)}."
    )


def _set_excluded(
    workspace: Workspace, name: str, chunk_ids: list[int], excluded: bool, as_json: bool
) -> None:
    curation.set_excluded(workspace, characters.find(workspace, name), chunk_ids, excluded)
    verb, distinct = "excluded" if excluded else "included", sorted(set(chunk_ids))
    output.result(as_json, {verb: distinct}, f"{verb.title()} {counted(len(distinct), 'chunk')}.")


def _note(entry: Entry) -> str:
    return "excluded" if entry.chunk.excluded else "past cut-off" if entry.is_flagged else ""


def _chunk_document(entry: Entry) -> dict[str, object]:
    return {
        **asdict(entry.chunk),
        "section": entry.chunk.section,
        "approved": entry.approved,
        "pending": entry.pending,
        "beyond_cutoff": entry.future_words,
    }
