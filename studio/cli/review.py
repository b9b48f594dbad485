"""`scenes`, `approve`, `reject` and `undo`."""

from dataclasses import replace
from typing import Annotated

import typer

from db import scenes as stored
from db import search
from db.records import Character, Kind, Scene, Status
from db.search import Filter
from pipeline.characters import find
from pipeline.errors import StudioError
from pipeline.scenes.review import filtering, undoing, verdicts
from pipeline.wording import counted
from pipeline.workspace import Workspace
from studio.cli import output
from studio.cli.options import Json, Name, Root, Yes

commands = typer.Typer()

Ids = Annotated[list[int] | None, typer.Argument(metavar="ID", help="Scenes by number.")]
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
    _update_flags(workspace, character)
    ids = _matching(workspace, character, wanted)[:limit]
    output.table(
        as_json,
        map(_document, stored.several(workspace.db, ids)),
        ["Scene", "Kind", "Status", "Flags", "Setting"],
        () if as_json else map(_cells, search.rows(workspace.db, ids, verdicts.curator().name)),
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
        if flag:
            _update_flags(workspace, character)
        if ids:
            verdicts.statuses(workspace, character, ids)
        else:
            wanted = replace(wanted, status=status or Status.PENDING)
        chosen = _matching(workspace, character, wanted)
        if ids:
            chosen = sorted(set(ids).intersection(chosen))
        changed = verdicts.set_status(
            workspace, character, chosen[:limit], verdict, only_if=wanted.status
        )
        output.result(
            as_json, {verdict: changed}, f"{verdict.title()} {counted(changed, 'scene')}."
        )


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


def _update_flags(workspace: Workspace, character: Character) -> None:
    if stale := stored.stale(workspace.db, character.id):
        from pipeline.scenes.review.rechecking import recheck  # The checks are slow to import.

        output.note(f"Bringing the flags of {counted(len(stale), 'scene')} up to date…")
        for _ in recheck(workspace, character.id):
            pass


def _matching(workspace: Workspace, character: Character, wanted: Filter) -> list[int]:
    if wanted.flag:
        wanted = replace(wanted, flag=filtering.flag_named(wanted.flag))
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
