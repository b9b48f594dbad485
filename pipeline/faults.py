"""Putting into words what can go wrong under any command: the disk, the database, or a bug."""

import errno
import os
import sqlite3
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from pipeline import keys
from pipeline.errors import StudioError

_FULL = "Free some space and try again; all that was saved before is intact."
_BY_ERRNO = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: _FULL,
    errno.EROFS: "Use a folder that you can write to.",
    errno.EACCES: "Check its permissions.",
}

DAMAGED = (
    "The workspace's studio.db is damaged. Put a copy of it in its place, "
    'or save what is left with "charstudio doctor --repair".'
)
READ_ONLY = "The workspace is read-only, so nothing was changed. Work on a copy of its folder."
MOVED = (
    "The workspace was moved or deleted while in use. "
    "Open it where it is now, with --workspace, and resume any job."
)
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: f"The disk that holds the workspace is full. {_FULL}",
    # A spent quota arrives as this.
    sqlite3.SQLITE_IOERR: f"The workspace's disk is failing, or your quota is spent. {_FULL}",
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_READONLY_DBMOVED: MOVED,
    sqlite3.SQLITE_CANTOPEN: "studio.db cannot be opened. Check that its folder can be written to.",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_BUSY: "Another program has kept studio.db locked for a minute. Close it.",
    sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY: "Someone has removed what this belongs to. Look again.",
}
_PRIMARY_CODE = 0xFF
# These come with no code of their own.
_GARBLED = ("Could not decode to UTF-8", "malformed JSON")


def explanation(error: BaseException) -> str | None:
    """The cause and the next step; None if the fault is the program's own."""
    if isinstance(error, StudioError):
        return keys.hidden(str(error))
    if isinstance(error, sqlite3.Error):
        if str(error).startswith(_GARBLED):
            return DAMAGED
        code = getattr(error, "sqlite_errorcode", 0)
        return _BY_SQLITE_CODE.get(code) or _BY_SQLITE_CODE.get(code & _PRIMARY_CODE)
    if isinstance(error, OSError) and error.errno:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
        advice = _BY_ERRNO.get(error.errno, '"charstudio doctor" checks the workspace and disk.')
        return f"{cause}. {advice}"
    if isinstance(error, UnicodeEncodeError):
        return "Some of the text given is not valid Unicode. Set the terminal to UTF-8."
    if isinstance(error, OverflowError):
        return "A number is too large. Check the numbers given."
    return None


@contextmanager
def explained() -> Iterator[None]:
    """Turn what has an explanation into a `StudioError`."""
    try:
        yield
    except StudioError:
        raise
    except Exception as error:
        if message := explanation(error):
            raise StudioError(message) from error
        raise


def details(error: BaseException) -> str:
    """The traceback, with no variable's value and no key."""
    return keys.hidden("".join(traceback.format_exception(error)))


def headline(error: BaseException) -> str:
    return keys.hidden(f"{type(error).__name__}: {error}").rstrip(".")


def last_word(error: BaseException) -> str:
    """What to say as a command or the studio ends on `error`. A bug's details go to a file."""
    if message := explanation(error):
        return message
    apology = f"Character Studio met a bug of its own ({headline(error)}). Saved work is intact."
    try:
        descriptor, name = tempfile.mkstemp(".txt", "charstudio-crash-")
        with os.fdopen(descriptor, "w", errors="backslashreplace") as report:
            report.write(details(error))
    except OSError:
        return f"{details(error)}{apology}"
    return f"{apology} The details, for a bug report, are in {name}."
