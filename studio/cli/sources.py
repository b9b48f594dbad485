"""`sources`, `chunks`, `exclude` and `include`."""

from dataclasses import asdict
from typing import Annotated

import typer

import db.sources
from pipeline import characters
from pipeline.sources import curation
from pipeline.sources.curation import Entry
from pipeline.wording import counted
from pipeline.workspace import Workspace
from studio.cli import output
from studio.cli.options import Json, Name, Root

commands = typer.Typer()

ChunkIds = Annotated[list[int], typer.Argument(metavar="ID...", help="As `chunks` lists them.")]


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
