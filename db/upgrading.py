"""Bringing a database to the present format, after a backup."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from sqlite_utils import Database, Migrations


def upgrade(connection: Connection, path: Path, pending: Sequence[Path]) -> None:
    """Apply these files of `migrations/`. A released one is never edited or renamed."""
    db, migrations = Database(connection, execute_plugins=False), Migrations("studio")
    for file in pending:

        @migrations(name=file.stem)
        def run_file(db: Database, file: Path = file) -> None:
            db.executescript(file.read_text(encoding="utf-8"))

    if migrations.applied(db):
        _back_up(path, path.parent / "backups" / f"before-{pending[0].stem}.db")
    migrations.apply(db)


def _back_up(path: Path, backup: Path) -> None:
    partial = backup.with_suffix(".partial")
    backup.parent.mkdir(exist_ok=True)
    partial.unlink(missing_ok=True)
    try:
        # A connection that has begun to write cannot be the source.
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
        partial.replace(backup)
    finally:
        partial.unlink(missing_ok=True)
