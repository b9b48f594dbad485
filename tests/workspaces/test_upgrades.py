"""Workspaces as released versions left them. `make.py` adds one."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from db import connection
from db.soundness import is_damaged
from pipeline.errors import StudioError
from tests.workspaces.make import HOST, NAME, ROOT

KEPT = sorted(Path(__file__).parent.glob("[0-9]*"))
REWRITTEN = {"questions.topic", "contenders.speaker"}
"""Columns whose values a migration changes on purpose."""


def thaw(kept, workspace, host=HOST):
    shutil.copytree(kept, workspace.root)
    with closing(sqlite3.connect(workspace.root / "studio.db")) as database:
        database.executescript((kept / "studio.sql").read_text().replace(HOST, host))
    return contents(workspace.root / "studio.db")


def contents(file):
    """Every ordinary table's rows."""
    with closing(sqlite3.connect(file)) as database:
        database.row_factory = sqlite3.Row
        listed = database.execute("PRAGMA main.table_list").fetchall()
        names = [t["name"] for t in listed if t["type"] == "table" and "sqlite_" not in t["name"]]
        return {n: [dict(row) for row in database.execute(f"SELECT * FROM {n}")] for n in names}


def assert_still_has(now, before, where):
    """Later versions may add rows and fields."""
    for row in before:
        assert any(row.items() <= each.items() for each in now), f"{where} has lost {row}"


@pytest.mark.parametrize("kept", KEPT, ids=lambda folder: folder.name)
def test_it_opens_whole(cli, workspace, kept):
    before = thaw(kept, workspace)
    assert not is_damaged(workspace.database_file)
    assert workspace.db.execute("PRAGMA foreign_key_check").fetchall() == []
    assert not is_damaged(workspace.database_file)  # Now that it is migrated.
    now = contents(workspace.root / "studio.db")
    for table, rows in before.items():
        same = [{k: v for k, v in row.items() if f"{table}.{k}" not in REWRITTEN} for row in rows]
        assert_still_has(now[table], same, table)
    said = (kept / "shown.json").read_text().replace(ROOT, str(workspace.root))
    for listing, shown in json.loads(said).items():
        arguments = [listing] if listing == "jobs" else [listing, NAME]
        assert_still_has(cli(*arguments, "--json").json, shown, listing)
    assert len(cli("scenes", NAME, "--search", "cafe 音楽", "--json").json) == 1
    assert workspace.settings.writer.title == f"fake-model ({HOST})"
    assert workspace.prompt("rewrite_scene", note="A", script="B") == "A\n\nB"


def test_its_unfinished_job_resumes(cli, workspace, endpoint):
    thaw(KEPT[0], workspace, urlsplit(endpoint.url).netloc)
    assert cli("resume", "--json").json["state"] == "done"
    assert len(cli("scenes", NAME, "--kind", "ordinary", "--json").json) == 7  # One is rejected.


def test_a_migration_backs_up_first_and_is_all_or_nothing(workspace, tmp_path, monkeypatch):
    before = thaw(KEPT[0], workspace)
    (broken := tmp_path / "9999_broken.sql").write_text("DELETE FROM scenes; nonsense;")
    monkeypatch.setattr(connection, "_MIGRATION_FILES", [*connection._MIGRATION_FILES, broken])
    with pytest.raises(StudioError, match="Cannot open the workspace"):
        _ = workspace.db
    [backup] = (workspace.root / "backups").iterdir()
    assert contents(backup) == contents(workspace.root / "studio.db") == before


def test_one_from_a_newer_version_is_refused_untouched(cli, workspace):
    def files():
        return {file: file.read_bytes() for file in workspace.root.rglob("*") if file.is_file()}

    thaw(KEPT[0], workspace)
    with closing(sqlite3.connect(workspace.root / "studio.db")) as database, database:
        database.execute(
            "INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('studio', 'z')"
        )
        database.execute("UPDATE jobs SET kind = 'unheard of'")
    before = files()
    assert "A newer Character Studio" in cli("approve", NAME, "--all", "--yes").err
    assert "A newer Character Studio" in cli("doctor", "--repair").out
    assert files() == before
