"""Taking in a run folder that was made elsewhere."""

from collections.abc import Iterable
from pathlib import Path

from db import runs as run_rows
from db.records import Character
from pipeline.errors import StudioError
from pipeline.training import runs
from pipeline.training.folder import RunFolder
from pipeline.training.runs import Run
from pipeline.training.template import Template
from pipeline.workspace import Workspace


def adopt(workspace: Workspace, character: Character, path: Path) -> Run:
    """List a run folder among the character's runs, leaving it where it is."""
    folder = RunFolder(path.expanduser().resolve())
    if not folder.path.exists():
        raise StudioError(f"There is no folder {path}. Check the path.")
    if not (folder.path / "run.json").is_file():
        raise StudioError(f"{path} has no run.json. Name a run's folder, the one that holds it.")
    for run in runs.every(workspace, character):
        if run.folder.path.resolve() == folder.path:
            return run
    if (name := Template.load(folder.path).name) not in (character.name, *character.aliases):
        command = workspace.command("adopt", name, folder.path)
        raise StudioError(f"That run is of {name}. Adopt it with {command}.")
    _ = folder.spec  # Refuses a damaged one.
    script_ids = _known_scripts(workspace, character, folder)
    run_id = run_rows.add(
        workspace.db, character.id, runs.stored_path(workspace, folder.path), script_ids
    )
    return runs.get(workspace, character, run_id)


def _known_scripts(workspace: Workspace, character: Character, folder: RunFolder) -> Iterable[int]:
    """By their words: the run's own scene numbers may be another workspace's."""
    fingerprints = (scene.script.fingerprint for scene in folder.scenes())
    found = (run_rows.script_saying(workspace.db, character.id, each) for each in fingerprints)
    return dict(filter(None, found)).values()
