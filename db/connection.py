"""Opening a workspace's database, and writing to it beside other processes."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from sqlite_utils import Database, Migrations

BUSY_TIMEOUT_SECONDS = 60
_MIGRATION_FILES = sorted((Path(__file__).parent / "migrations").glob("*.sql"))


class NewerDatabase(Exception):
    """It has migrations that this version does not know, so writing to it could do harm."""


def connect(path: Path) -> Database:
    """Open the database at `path`, creating or migrating it as needed."""
    # The default rollback journal stays: WAL is unsafe on the NFS homes of GPU clusters.
    connection = sqlite3.connect(path, timeout=BUSY_TIMEOUT_SECONDS)
    db = Database(connection, execute_plugins=False)
    db.execute("PRAGMA foreign_keys = ON")
    migrations = _migrations()
    if len(migrations.applied(db)) > len(_MIGRATION_FILES):
        raise NewerDatabase
    if migrations.pending(db):
        from filelock import FileLock  # Slow to import, and seldom needed.

        with FileLock(path.with_suffix(".lock")):
            migrations.apply(db)
    return db


@contextmanager
def writing(db: Database) -> Iterator[None]:
    """One transaction. Blocks may nest; the outermost commits."""
    if db.conn.in_transaction:
        with db.atomic():
            yield
        return
    # A deferred transaction that reads first fails at once beside another writer; this one waits.
    db.execute("BEGIN IMMEDIATE")
    with db.conn:
        yield


def insert(db: Database, table: str, row: Mapping[str, object]) -> int:
    """Insert a row and return its id, without `Table.insert`'s look at the schema on each call."""
    columns = ", ".join(f'"{column}"' for column in row)
    marks = ", ".join("?" * len(row))
    cursor = db.execute(f"INSERT INTO {table} ({columns}) VALUES ({marks})", list(row.values()))
    assert cursor.lastrowid is not None
    return cursor.lastrowid


def data_version(db: Database) -> tuple[int, int]:
    """A value that changes whenever this or any other connection writes."""
    return db.execute("PRAGMA data_version").fetchone()[0], db.conn.total_changes


def integrity_faults(db: Database) -> list[str]:
    return [fault for (fault,) in db.execute("PRAGMA integrity_check") if fault != "ok"]


def _migrations() -> Migrations:
    """The files of `migrations/` in name order. A released one is never edited or renamed."""
    migrations = Migrations("studio")
    for file in _MIGRATION_FILES:

        @migrations(name=file.stem)
        def run_file(db: Database, file: Path = file) -> None:
            db.executescript(file.read_text(encoding="utf-8"))

    return migrations
