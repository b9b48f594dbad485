"""Reading the files people give us, and writing ours so that a crash leaves them whole."""

import os
from pathlib import Path

from pipeline.errors import StudioError


def read_text(path: Path) -> str:
    """The text of a UTF-8 file that must exist and hold something."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise StudioError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise StudioError(f"{path} is not UTF-8 text. Save it as UTF-8 and try again.") from error
    if "\0" in text:
        raise StudioError(f"{path} is not UTF-8 text. Save it as UTF-8 and try again.")
    if not text.strip():
        raise StudioError(f"{path} is empty. Choose a file with text in it.")
    return text


def write_text(path: Path, text: str) -> None:
    """Replace a file in one step, so that readers see the old text or the new."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    partial.write_text(text, encoding="utf-8")
    partial.replace(path)
