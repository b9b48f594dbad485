"""Putting a sound database in the place of a damaged one, for `charstudio doctor --repair`."""

import sqlite3
import time

from db.salvage import is_damaged, salvage
from pipeline import faults
from pipeline.errors import StudioError
from pipeline.wording import listed
from pipeline.workspace import Workspace


def repair(workspace: Workspace) -> str:
    """The damaged file is kept."""
    database = workspace.root / "studio.db"
    if not (database.exists() and is_damaged(database)):
        return "studio.db is sound, and was left as it is."
    sound = database.with_suffix(".partial")
    kept = workspace.root / "backups" / time.strftime("damaged-%Y-%m-%d-%H%M%S.db")
    sound.unlink(missing_ok=True)
    try:
        short = salvage(database, sound)
        kept.parent.mkdir(exist_ok=True)
        database.replace(kept)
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
    return f"Repaired studio.db. {lost} The damaged file is now {kept}."
