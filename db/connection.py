"""Opening a workspace's database, and writing to it beside other processes."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection, Row

BUSY_TIMEOUT_SECONDS = 60
_MIGRATION_FILES = sorted((Path(__file__).parent / "migrations").glob("*.sql"))


class NewerDatabase(Exception):
    """It has migrations that this version does not know, so writing to it could do harm."""


class Garbled(sqlite3.DatabaseError):
    """Damage within a value, which does not come as an error of SQLite's."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


def connect(path: Path) -> Connection:
    """Open the database at `path`, creating or migrating it as needed."""
    # The default rollback journal stays: WAL is unsafe on the NFS homes of GPU clusters.
    db = sqlite3.connect(path, timeout=BUSY_TIMEOUT_SECONDS, isolation_level=None)
    db.execute("PRAGMA foreign_keys = ON")
    if pending_migrations(db):
        with writing(db):  # All or none, and by one process: the others wait, and find none left.
            if pending := pending_migrations(db):
                from db.upgrading import upgrade  # Its imports would double a command's time.

                upgrade(db, path, pending)
    return db


@contextmanager
def writing(db: Connection) -> Iterator[None]:
    """One transaction. Blocks may nest; the outermost commits."""
    if not db.in_transaction:
        # A deferred transaction that reads first fails at once beside a writer; this one waits.
        db.execute("BEGIN IMMEDIATE")
        with db:
            yield
        return
    db.execute("SAVEPOINT block")
    try:
        yield
    except BaseException:
        if db.in_transaction:  # A full disk ends the whole transaction.
            db.execute("ROLLBACK TO block")
        raise
    finally:
        if db.in_transaction:
            db.execute("RELEASE block")


def query(db: Connection, sql: str, values: Sequence[object] = ()) -> list[Row]:
    """Rows that are read by their columns' names."""
    cursor = db.execute(sql, values)
    cursor.row_factory = Row
    return cursor.fetchall()


def insert(db: Connection, table: str, row: Mapping[str, object]) -> int:
    """Insert a row and return its id."""
    columns = ", ".join(f'"{column}"' for column in row)
    marks = ", ".join("?" * len(row))
    cursor = db.execute(f"INSERT INTO {table} ({columns}) VALUES ({marks})", list(row.values()))
    assert cursor.lastrowid is not None
    return cursor.lastrowid


def data_version(db: Connection) -> tuple[int, int]:
    """A value that changes whenever this or any other connection writes."""
    return db.execute("PRAGMA data_version").fetchone()[0], db.total_changes


def pending_migrations(db: Connection) -> list[Path]:
    applied = set()
    try:
        has_any = db.execute("SELECT 1 FROM sqlite_master WHERE name = '_sqlite_migrations'")
    except UnicodeDecodeError as error:  # SQLite's message quotes a damaged schema, byte for byte.
        raise Garbled(error) from error
    if has_any.fetchall():
        applied = {name for (name,) in db.execute("SELECT name FROM _sqlite_migrations")}
    if applied - {file.stem for file in _MIGRATION_FILES}:
        raise NewerDatabase
    return [file for file in _MIGRATION_FILES if file.stem not in applied]
