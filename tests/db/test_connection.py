import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlite_utils import Database

from db import characters
from db.connection import connect, writing
from pipeline.errors import StudioError
from pipeline.workspace import Workspace


def test_many_can_open_a_new_database_and_write_at_once(tmp_path):
    def open_and_add(number):
        db = connect(tmp_path / "studio.db")
        with writing(db):
            characters.add(db, f"Number {len(characters.every(db))}", str(number))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(open_and_add, range(8)))
    names = [character.name for character in characters.every(connect(tmp_path / "studio.db"))]
    assert names == [f"Number {n}" for n in range(8)]


def test_a_failed_block_writes_nothing(workspace):
    with pytest.raises(sqlite3.IntegrityError), writing(workspace.db):
        characters.add(workspace.db, "Ada", "Ada")
        with writing(workspace.db):
            characters.add(workspace.db, "ADA", "Ada")
    assert characters.every(workspace.db) == []


def test_a_failed_inner_block_spares_the_outer(workspace):
    with writing(workspace.db):
        characters.add(workspace.db, "Ada", "Ada")
        with pytest.raises(sqlite3.IntegrityError), writing(workspace.db):
            with writing(workspace.db):
                characters.add(workspace.db, "Mary", "Mary")
            characters.add(workspace.db, "ADA", "Ada")
    assert [each.name for each in characters.every(Workspace(workspace.root).db)] == ["Ada"]


def test_a_workspace_from_a_newer_version_is_refused(workspace):
    Database(workspace.db).table("_sqlite_migrations").insert(
        {"migration_set": "studio", "name": "9999_new"}
    )
    with pytest.raises(StudioError, match="Upgrade"):
        characters.every(Workspace(workspace.root).db)


def test_the_journal_is_safe_on_nfs_and_foreign_keys_hold(workspace):
    assert Database(workspace.db).journal_mode == "delete"
    assert workspace.db.execute("PRAGMA foreign_keys").fetchone() == (1,)
