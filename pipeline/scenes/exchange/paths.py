"""The paths that people type, checked before any work starts."""

import glob
import re
from pathlib import Path

from db.records import Character
from pipeline.errors import StudioError


def files_at(path: Path) -> list[Path]:
    """The file, a folder's JSON files, or the files that a pattern matches."""
    path = reachable(path)
    if path.is_dir():
        files = sorted([*path.glob("*.json"), *path.glob("*.jsonl")])
        if not files:
            raise StudioError(f"{path} holds no .json or .jsonl file. Name a file instead.")
        return files
    if path.exists():
        return [path]
    return sorted(map(Path, glob.glob(str(path)))) or [path]  # noqa: PTH207 (may be absolute)


def destination(path: Path, character: Character, format: str) -> Path:
    """The file to write: `path`, or if that is a folder, a file in it named for the character."""
    path = reachable(path).absolute()
    return reachable(path / f"{slug(character.name)}-{format}.jsonl") if path.is_dir() else path


def slug(name: str) -> str:
    return re.sub(r"\W+", "-", name.lower()).strip("-")


def reachable(path: Path) -> Path:
    try:
        path = path.expanduser()
        path.exists()
    except (OSError, RuntimeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "There is no such home folder"
        raise StudioError(f"Cannot use {path}: {cause}. Check the path.") from error
    return path
