"""Copying what can still be read of a damaged database into a sound one.

The sqlite3 shell cannot be relied on for it: Debian's has no `.recover`, and `.clone` loses the
search index.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path

from db.soundness import checked_rows, raise_unless_damage

_SCHEMA = """
    SELECT sqlite_master.name, listed.type IS 'table', sql FROM sqlite_master
    LEFT JOIN pragma_table_list AS listed USING (name)
    WHERE sql NOT NULL AND listed.type IS NOT 'shadow' AND name NOT GLOB 'sqlite_*'
    ORDER BY sqlite_master.rowid
"""
# A lost row takes all that belongs to it, so those that hold little are made again from the rest.
_MENDS = (
    """
    INSERT INTO scenes
        (id, character_id, revision_id, kind, status, script_id, dismissed, stale, origin)
    SELECT scene_id, owners.character_id, max(revisions.id), kind, status, script_id, dismissed,
        1, 'recovered'
    FROM revisions JOIN (SELECT DISTINCT character_id, scene_id FROM likeness) AS owners
    USING (scene_id) LEFT JOIN steps ON steps.id = step_id
    WHERE scene_id NOT IN (SELECT id FROM scenes) AND undone_at IS NULL GROUP BY scene_id
    """,
    """
    INSERT INTO revisions (id, scene_id, kind, status, script_id, dismissed)
    SELECT revision_id, id, kind, status, script_id, dismissed FROM scenes
    WHERE revision_id NOT IN (SELECT id FROM revisions)
    """,
    "UPDATE revisions SET step_id = NULL WHERE step_id NOT IN (SELECT id FROM steps)",
    """
    INSERT INTO sources (id, character_id, title, origin, revision, licence)
    SELECT source_id, character_id, 'Recovered', 'recovered', '', ''
    FROM chunks JOIN scenes ON chunk_id = chunks.id
    WHERE source_id NOT IN (SELECT id FROM sources) GROUP BY source_id
    """,
    """
    INSERT INTO characters (id, name, label) SELECT id, 'Recovered ' || id, 'Recovered'
    FROM (SELECT character_id AS id FROM scenes UNION SELECT character_id FROM sources)
    WHERE id NOT IN (SELECT id FROM characters)
    """,
)


def salvage(damaged: Path, sound: Path) -> list[str]:
    """Returns the tables that have lost rows. Raises if its format cannot be read."""
    with closing(sqlite3.connect(damaged)) as old, closing(sqlite3.connect(sound)) as new:
        old.execute("PRAGMA writable_schema = ON")  # Or a file that was cut short will not open.
        schema = old.execute(_SCHEMA).fetchall()
        if not schema:
            raise sqlite3.DatabaseError("no schema")
        with new:
            new.execute("BEGIN")
            for _, _, sql in schema:
                new.execute(sql)  # Its triggers fill the search index.
            tables = [name for name, is_table, _ in schema if is_table]
            short = {table for table in tables if not _copy(old, new, table)}
            if "_sqlite_migrations" in short:
                raise sqlite3.DatabaseError("no record of its format")
            _copy_counters(old, new)
            for mend in _MENDS:
                new.execute(mend)
        new.execute("PRAGMA foreign_keys = ON")
        copied = {table: _count(new, table) for table in tables}
        with new:
            _drop_orphans(new)
        return sorted(short | {table for table in tables if _count(new, table) < copied[table]})


def _copy(old: sqlite3.Connection, new: sqlite3.Connection, table: str) -> bool:
    """Whether the table was whole."""
    marks = ", ".join("?" for _ in new.execute("SELECT 1 FROM pragma_table_info(?)", [table]))
    insert = f'INSERT INTO "{table}" VALUES ({marks})'
    try:
        new.executemany(insert, checked_rows(old, table))
    except sqlite3.DatabaseError as error:
        raise_unless_damage(error)
        for row in islice(_row_by_row(old, table), _count(new, table), None):
            try:
                new.execute(insert, row)
            except sqlite3.DatabaseError as refusal:
                raise_unless_damage(refusal)
        return False
    return True


def _count(db: sqlite3.Connection, table: str) -> int:
    [(rows,)] = db.execute(f'SELECT count(*) FROM "{table}"')
    return int(rows)


def _row_by_row(old: sqlite3.Connection, table: str) -> Iterator[tuple[object, ...]]:
    """A scan ends at the first bad page, but a look-up can reach the pages beyond it."""
    last = 0
    for highest in (
        f'SELECT max(rowid) FROM "{table}"',
        f"SELECT max(seq) FROM sqlite_sequence WHERE name = '{table}'",
    ):
        with suppress(sqlite3.DatabaseError):
            last = last or old.execute(highest).fetchone()[0] or 0
    for rowid in range(1, last + 1):
        with suppress(sqlite3.DatabaseError):
            yield from checked_rows(old, table, rowid)


def _copy_counters(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    """So that no new row takes the id of a lost one, which others may still name."""
    with suppress(sqlite3.DatabaseError):
        counters = old.execute("SELECT name, seq FROM sqlite_sequence").fetchall()
        new.execute("DELETE FROM sqlite_sequence")
        new.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", counters)


def _drop_orphans(new: sqlite3.Connection) -> None:
    """Treat each lost row as if it had been deleted."""
    for table in ("scenes", "revisions"):  # No foreign key ties these to their text.
        new.execute(f"DELETE FROM {table} WHERE script_id NOT IN (SELECT id FROM scripts)")
    links = new.execute(
        'SELECT DISTINCT faults."table", "from", parent, on_delete'
        " FROM pragma_foreign_key_check AS faults"
        ' JOIN pragma_foreign_key_list(faults."table") AS keys ON keys.id = fkid'
    ).fetchall()
    for table, column, parent, on_delete in links:
        orphans = f'WHERE "{column}" NOT IN (SELECT rowid FROM "{parent}")'
        if on_delete == "SET NULL":
            new.execute(f'UPDATE "{table}" SET "{column}" = NULL {orphans}')
        else:
            new.execute(f'DELETE FROM "{table}" {orphans}')
