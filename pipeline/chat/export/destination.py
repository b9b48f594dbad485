"""Where an export goes. It is made beside that place and renamed, so it is whole or absent."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pipeline.errors import StudioError
from pipeline.files import read_text, write_text
from pipeline.scenes.exchange.paths import reachable
from pipeline.workspace import Workspace

MANIFEST = "export.json"
"""Lists the files that the export wrote: the only ones that a later export may delete."""


def checked(workspace: Workspace, path: Path) -> Path:
    """`path` in full, if it is free, an empty folder, or an earlier export."""
    path = reachable(path).resolve()
    if workspace.root.is_relative_to(path) or path.is_relative_to(workspace.runs_folder.resolve()):
        raise StudioError(f"{path} holds the workspace or its runs. Name a new folder.")
    if not path.exists():
        return path
    if not path.is_dir():
        raise StudioError(f"{path} is a file, and this format is a folder. Name a new folder.")
    ours = _listed(path)
    if is_taken(path) and not ours:
        raise StudioError(f"{path} is not an earlier export, so it is kept. Name a new folder.")
    if added := next((each for each in _files(path) if each not in ours), None):
        raise StudioError(f"{path} holds {added}, which no export wrote. Name a new folder.")
    if path.is_mount():
        raise StudioError(f"{path} is a mount point. Name a new folder inside it.")
    with suppress(FileNotFoundError):  # The current folder may itself have been deleted.
        if Path.cwd().is_relative_to(path):
            raise StudioError(f"You are in {path}, which would be replaced. Name a new folder.")
    return path


def is_taken(path: Path) -> bool:
    return path.exists() and any(path.iterdir())


def refuse_unasked(path: Path, replace: bool) -> None:
    if is_taken(path) and not replace:
        raise StudioError(f"{path} holds an earlier export. Name a new folder.")


@contextmanager
def staged(workspace: Workspace, path: Path, replace: bool, job_id: int) -> Iterator[Path]:
    """An empty folder that becomes `path` if all goes well, and is deleted if not."""
    # Named for the job, so that a resumed one clears up after its killed self.
    partial, old = (path.with_name(f".{path.name}.{job_id}.{end}") for end in ("partial", "old"))
    shutil.rmtree(partial, ignore_errors=True)
    try:
        partial.mkdir(parents=True)
        yield partial
        write_text(partial / MANIFEST, json.dumps({"files": sorted(_files(partial))}, indent=2))
        for file in _files(partial):  # safetensors makes files that only their owner can read.
            shutil.copymode(partial / MANIFEST, partial / file)
        # Minutes have passed, and someone may have put something there.
        refuse_unasked(checked(workspace, path), replace)
        if path.exists():
            path.rename(old)
        partial.rename(path)
        shutil.rmtree(old, ignore_errors=True)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _files(folder: Path) -> Iterator[str]:
    return (str(each.relative_to(folder)) for each in folder.rglob("*") if not each.is_dir())


def _listed(folder: Path) -> set[str]:
    try:
        return {MANIFEST, *json.loads(read_text(folder / MANIFEST))["files"]}
    except (StudioError, ValueError, LookupError, TypeError):
        return set()
