"""Opening a workspace's database, and writing to it beside other processes."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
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
    if _pending(db, migrations):
        with writing(db):  # All or none, and by one process: the others wait, and find none left.
            pending = _pending(db, migrations)
            if pending and migrations.applied(db):
                _back_up(path, path.parent / "backups" / f"before-{pending[0]}.db")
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


def _pending(db: Database, migrations: Migrations) -> list[str]:
    known = {file.stem for file in _MIGRATION_FILES}
    applied = {migration.name for migration in migrations.applied(db)}
    if applied - known:
        raise NewerDatabase
    return sorted(known - applied)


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


def _migrations() -> Migrations:
    """The files of `migrations/` in name order. A released one is never edited or renamed."""
    migrations = Migrations("studio")
    for file in _MIGRATION_FILES:

        @migrations(name=file.stem)
        def run_file(db: Database, file: Path = file) -> None:
            db.executescript(file.read_text(encoding="utf-8"))

    return migrations
