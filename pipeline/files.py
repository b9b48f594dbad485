"""Reading the files people give us, and writing ours so that a crash leaves them whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from pipeline.errors import StudioError
from pipeline.limits import FILE_MB, MEGABYTE


def read_text(path: Path, most_mb: int = FILE_MB, *, may_be_empty: bool = False) -> str:
    """The text of a UTF-8 file or pipe."""
    most = most_mb * MEGABYTE
    too_large = f"{path} is larger than the limit of {most_mb} MB. Split it, or check the path."
    not_text = f"{path} is not UTF-8 text. Save it as UTF-8 and try again."
    try:
        if path.is_char_device() or path.is_block_device():
            raise StudioError(f"{path} is a device, not a file. Check the path.")
        if path.stat().st_size > most:
            raise StudioError(too_large)
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(most + 1)  # A pipe has no size, and may have no end.
    except OSError as error:
        raise StudioError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise StudioError(not_text) from error
    if len(text) > most:
        raise StudioError(too_large)
    if "\0" in text:
        raise StudioError(not_text)
    if not (may_be_empty or text.strip()):
        raise StudioError(f"{path} is empty. Choose a file with text in it.")
    return text


def write_text(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode())


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Replace a file in one step as the block ends, so that readers see the old or the new."""
    if path.exists() and not path.is_file():
        raise StudioError(f"{path} is not a plain file, so it cannot be replaced. Name a file.")
    file = path.resolve()  # A link stays a link.
    partial = file.with_name(f".{file.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as writer:
            yield writer
        partial.replace(file)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            partial.unlink()
