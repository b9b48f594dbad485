"""Putting a sound database in the place of a damaged one, for `charstudio doctor --repair`."""

import shutil
import sqlite3
import time

from db.connection import NewerDatabase
from db.salvage import salvage
from db.soundness import is_damaged
from pipeline import faults
from pipeline.errors import StudioError
from pipeline.jobs import lock
from pipeline.wording import listed
from pipeline.workspace import Workspace


def repair(workspace: Workspace) -> str:
    """The damaged file is kept."""
    database = workspace.database_file
    try:
        if not (database.exists() and is_damaged(database)):
            return "studio.db is sound, and was left as it is."
    except NewerDatabase:
        return "studio.db has a format that this version does not know, and was left as it is."
    if working := lock.all_held(workspace):  # What they stored from now on would be lost.
        raise StudioError(
            f"Job {working[0]} is still at work, so studio.db was left as it is. "
            f"Wait for it, or stop it with {workspace.command('stop', working[0])}."
        )
    sound = database.with_suffix(".partial")
    kept = workspace.root / "backups" / time.strftime("damaged-%Y-%m-%d-%H%M%S.db")
    sound.unlink(missing_ok=True)
    try:
        short = salvage(database, sound)
        kept.parent.mkdir(exist_ok=True)
        shutil.copyfile(database, kept)  # Moved, a crash here would leave an empty workspace.
        sound.replace(database)
    except sqlite3.DatabaseError as error:
        if faults.explanation(error) not in (None, faults.DAMAGED):
            raise
        raise StudioError(
            "Too little of studio.db can be read to repair it, so it was left as it is. "
            "Move it aside, and put a copy from backups/ or your own in its place."
        ) from error
    finally:
        sound.unlink(missing_ok=True)
    lost = f"Rows were lost from {listed(short)}." if short else "Nothing was lost."
    if "characters" in short:
        lost += (
            ' A character that lost its name is now "Recovered": set that and its label with '
            '"charstudio rename".'
        )
    return f"Repaired studio.db. {lost} The damaged file is now {kept}."
