"""`scenes`, `approve`, `reject` and `undo`."""

from dataclasses import replace
from typing import Annotated

import typer

from db import scenes as stored
from db import search
from db.records import Character, Kind, Scene, Status
from db.search import Filter
from pipeline.characters import find, hint
from pipeline.errors import StudioError
from pipeline.scenes.review import filtering, undoing, verdicts
from pipeline.wording import counted
from pipeline.workspace import Workspace
from studio.cli import output
from studio.cli.options import Json, Name, Root, Yes
from studio.cli.progress import busy, progress_bar

commands = typer.Typer()

Ids = Annotated[list[int] | None, typer.Argument(metavar="ID...", help="Scenes by number.")]
All = Annotated[
    bool,
    typer.Option("--all", help="Every scene that the filters match; pending ones, by default."),
]
ByStatus = Annotated[Status | None, typer.Option(case_sensitive=False, help="With this verdict.")]
ByKind = Annotated[Kind | None, typer.Option(case_sensitive=False, help="Of this kind.")]
ByFlag = Annotated[str, typer.Option(help=f"With this flag: {', '.join(filtering.FLAG_CHOICES)}.")]
ByChunk = Annotated[int | None, typer.Option(metavar="ID", help="Tied to this chunk.")]
BySpeaker = Annotated[str, typer.Option(help="In which this person has a turn.")]
ByText = Annotated[
    str, typer.Option("--search", help='Holding all of these words and "quoted phrases".')
]
Limit = Annotated[int | None, typer.Option(min=0, help="Only the first so many.")]


@commands.command()
def scenes(
    name: Name,
    status: ByStatus = None,
    kind: ByKind = None,
    flag: ByFlag = "",
    chunk: ByChunk = None,
    speaker: BySpeaker = "",
    text: ByText = "",
    limit: Limit = None,
    root: Root = None,
    as_json: Json = False,
) -> None:
    """List scenes, oldest first."""
    workspace = Workspace(root)
    character = find(workspace, name)
    wanted = Filter(status, kind, flag, chunk, speaker, text)
    ids = _matching(workspace, character, wanted)[:limit]
    _update_flags(workspace, character, set(ids))
    with busy("Reading"):
        rows = [] if as_json else search.rows(workspace.db, ids, verdicts.curator().name)
    output.table(
        as_json,
        map(_document, stored.several(workspace.db, ids)),
        ["Scene", "Kind", "Status", "Flags", "Setting"],
        map(_cells, rows),
        empty="No scene matches."
        if stored.count(workspace.db, character.id)
        else f'{character.title} has no scenes. Write some with "charstudio generate".',
    )


def _verdict_command(verdict: Status) -> None:
    verb = verdicts.VERBS[verdict]

    @commands.command(verb.lower(), help=f'{verb} scenes. "charstudio undo" takes it back.')
    def judge(
        name: Name,
        ids: Ids = None,
        everything: All = False,
        status: ByStatus = None,
        kind: ByKind = None,
        flag: ByFlag = "",
        chunk: ByChunk = None,
        speaker: BySpeaker = "",
        text: ByText = "",
        limit: Limit = None,
        yes: Yes = False,  # Nothing is asked, since a verdict can be undone; scripts may pass it.
        root: Root = None,
        as_json: Json = False,
    ) -> None:
        workspace = Workspace(root)
        character = find(workspace, name)
        wanted = Filter(status, kind, flag, chunk, speaker, text)
        if ids and everything:
            raise StudioError("Give scene numbers or --all, not both.")
        if not ids and not everything and wanted == Filter():
            raise StudioError(f"Say which scenes to {verb.lower()}: numbers, a filter or --all.")
        if ids:
            verdicts.statuses(workspace, character, ids)
        else:
            wanted = replace(wanted, status=status or Status.PENDING)
        chosen = _matching(workspace, character, wanted)
        if ids:
            chosen = sorted(set(ids).intersection(chosen))
        chosen = chosen[:limit]
        before = search.statuses(workspace.db, character.id, chosen)
        changed = verdicts.set_status(workspace, character, chosen, verdict, only_if=wanted.status)
        message = f"{verdict.title()} {counted(changed, 'scene')}."
        output.result(as_json, {verdict: changed}, message)
        if not changed:
            sought = f"{wanted.status} scene" if wanted.status else "scene"
            output.note(f"Already {verdict}." if chosen else f"No {sought} matches.")
        elif verdict is Status.APPROVED:
            _mention_flags(workspace, character, {id for id in before if before[id] != verdict})


_verdict_command(Status.APPROVED)
_verdict_command(Status.REJECTED)


@commands.command()
def undo(
    name: Name,
    redo: Annotated[bool, typer.Option("--redo", help="Put back what was last undone.")] = False,
    root: Root = None,
    as_json: Json = False,
) -> None:
    """Take back your latest verdict or edit, however many scenes it touched."""
    workspace = Workspace(root)
    undone = (undoing.redo if redo else undoing.undo)(workspace, find(workspace, name))
    document = {"step": undone.step.title, "scenes": undone.scene_ids, "spared": undone.spared}
    output.result(as_json, document, undone.message)


def _mention_flags(workspace: Workspace, character: Character, ids: set[int]) -> None:
    listing = hint(workspace, "scenes", character, "--status", "approved", "--flag", "any")
    flagged = ids.intersection(search.ids(workspace.db, character.id, Filter(flag=search.ANY_FLAG)))
    if ids.intersection(stored.stale(workspace.db, character.id)):
        output.note(f"Their flags are out of date. {listing} checks them again.")
    elif flagged:
        output.note(f"The checks flagged {len(flagged):,} of them. See {listing}.")


def _update_flags(workspace: Workspace, character: Character, among: set[int] | None) -> None:
    stale = {id for id in stored.stale(workspace.db, character.id) if among is None or id in among}
    if stale:
        output.note(f"Bringing the flags of {counted(len(stale), 'scene')} up to date…")
        from pipeline.scenes.review.rechecking import recheck  # The checks are slow to import.

        with progress_bar() as progress:
            for done, total in recheck(workspace, character.id, stale):
                progress(done, total, "Checking")


def _matching(workspace: Workspace, character: Character, wanted: Filter) -> list[int]:
    if wanted.flag:
        wanted = replace(wanted, flag=filtering.flag_named(wanted.flag))
    if wanted.flag or wanted.chunk_id is not None:  # A check may also find a scene its chunk.
        _update_flags(workspace, character, None)
    return sorted(search.ids(workspace.db, character.id, wanted))


def _cells(row: search.Row) -> tuple[object, ...]:
    setting = " · ".join(filter(None, (row.location, row.background)))
    return row.id, row.kind, row.status, ", ".join(dict.fromkeys(row.checks)), setting


def _document(scene: Scene) -> dict[str, object]:
    return {
        "id": scene.id,
        "kind": scene.kind,
        "status": scene.status,
        "flags": [vars(flag) for flag in scene.flags],
        "origin": scene.origin,
        "chunk": scene.chunk_id,
        "chunk_inferred": scene.chunk_inferred,
        "location": scene.script.location,
        "background": scene.script.background,
        "turns": [vars(turn) for turn in scene.script.turns],
    }
