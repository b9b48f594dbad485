"""A workspace that is full, read-only, moved or damaged."""

import errno
import os
import re
import resource
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from db import characters, jobs, revisions
from db.jobs import JobKind, JobState
from db.soundness import is_damaged
from pipeline import files
from pipeline.errors import StudioError
from pipeline.faults import explained
from pipeline.jobs import control, lock
from pipeline.training import runs
from pipeline.workspace import Workspace
from tests.pipeline.training.miniature import make_run, pretend_checkpoint


@pytest.fixture
def every_connection(monkeypatch):
    """Sets a pragma on connections opened from now on. Permissions would not bind root."""

    def apply(pragma):
        def connect(*arguments, real=sqlite3.connect, **options):
            connection = real(*arguments, **options)
            connection.execute(f"PRAGMA {pragma}")
            return connection

        monkeypatch.setattr(sqlite3, "connect", connect)

    return apply


def test_a_full_disk_is_named_and_leaves_no_half_source(
    cli, workspace, character, tmp_path, every_connection
):
    profile = tmp_path / "life.txt"
    profile.write_text("\n\n".join(f"He wrote sonata {n} in Vienna. " * 30 for n in range(50)))
    every_connection("max_page_count = 1")
    outcome = cli("add", character.name, "--from", profile)
    assert outcome.code == 1 and "is full. Free some space" in outcome.err
    assert cli("sources", "beet", "--json").json == []
    assert not is_damaged(workspace.database_file)


def test_a_file_that_cannot_be_written_stays_as_it_was(tmp_path):
    (file := tmp_path / "studio.toml").write_text("old")
    with pytest.raises(OSError, match=r"/studio\.toml'"), files.replacing(file) as new:
        new.write(b"ne")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert {each.name: each.read_text() for each in tmp_path.iterdir()} == {"studio.toml": "old"}


def test_writing_replaces_neither_a_link_nor_a_pipe(tmp_path):
    (link := tmp_path / "studio.toml").symlink_to(tmp_path / "shared.toml")
    files.write_text(link, "new")
    assert link.is_symlink() and (tmp_path / "shared.toml").read_text() == "new"
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(StudioError, match="not a plain file"):
        files.write_text(pipe, "new")
    assert pipe.is_fifo()


def test_a_worker_that_cannot_write_says_why_and_resumes_after_a_move(
    cli, workspace, sample, endpoint, tmp_path, monkeypatch
):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # Or it would leave its modules cut short.
    job = cli("generate", "beet", "--scenes", 40, *endpoint.flags, "--detach", "--json").json
    [worker] = [p for p in psutil.Process().children() if str(workspace.root) in p.cmdline()]
    worker.rlimit(resource.RLIMIT_FSIZE, (2048, 2048))  # Too little even for the journal.
    assert "quota is spent. Free some space" in cli("watch").err
    assert control.get(workspace, job["id"]).state is JobState.FAILED

    moved = workspace.root.rename(tmp_path / "moved")
    assert cli("resume", "--workspace", moved, "--json").json["state"] == "done"
    assert not workspace.root.exists()


def test_a_read_only_workspace_is_read_and_refuses_changes(
    cli, workspace, sample, every_connection
):
    jobs.add(workspace.db, sample.id, JobKind.GENERATE, {})
    every_connection("query_only = ON")
    assert cli("scenes", "beet", "--json").json
    assert [job["state"] for job in cli("jobs", "--json").json] == ["dead"]
    assert not is_damaged(workspace.database_file)
    assert "read-only, so nothing was changed" in cli("reject", "beet", 1).err


def test_a_workspace_moved_while_open_is_not_made_anew(workspace, character, tmp_path):
    workspace.root.rename(tmp_path / "moved")
    with pytest.raises(StudioError, match="moved"), explained():
        characters.add(workspace.db, "Ada", "Ada")
    with pytest.raises(StudioError, match="moved"), ThreadPoolExecutor() as pool:
        pool.submit(lambda: workspace.db).result()
    assert not workspace.root.exists()
    assert characters.every(Workspace(tmp_path / "moved").db) == [character]


def test_a_deleted_checkpoint_or_run_gives_way_to_the_others(cli, workspace, character):
    old, new = (make_run(workspace.runs_folder / name, "base") for name in ("old", "new"))
    for folder, step in [(old, 2), (new, 2), (new, 4)]:
        pretend_checkpoint(folder, step, "A composer.")
        cli("adopt", "beet", folder.path)
    runs.choose(workspace, character, runs.checkpoint_at(workspace, character, 2, 2))
    shutil.rmtree(new.checkpoint(2))
    assert runs.chosen_checkpoint(workspace, character).folder == new.checkpoint(4)
    (new.checkpoint(4) / "answers.json").write_text('[{"question": "Wh')
    assert [each["answers"] for each in cli("checkpoints", "beet", "--json").json] == [[]]
    shutil.rmtree(new.path)
    assert runs.chosen_checkpoint(workspace, character).folder == old.checkpoint(2)
    assert "run.json" in cli("runs", "beet", "--json").json[1]["message"]


def overwrite_a_script(database):
    """The page that holds the twentieth."""
    with closing(sqlite3.connect(database)) as connection:
        [(mark,)] = connection.execute("SELECT fingerprint || location FROM scripts WHERE id = 20")
    data = database.read_bytes()
    at = re.search(f"{mark[:32]}.{{0,9}}{re.escape(mark[32:])}".encode(), data, re.DOTALL).start()
    at -= at % 4096
    database.write_bytes(data[:at] + b"\xff" * 4096 + data[at + 4096 :])


def cut_short(database):
    database.write_bytes(database.read_bytes()[: -5 * 4096])


def garble(database, script_id, junk):
    """Within the row, so that every page is still in order."""
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(
            "UPDATE scripts SET turns = substr(turns, 1, 99) || ? || substr(turns, 100)"
            " WHERE id = ?",
            [junk, script_id],
        )


def zero_some_words(database):
    garble(database, 20, bytes(16))


def spoil_a_letter(database):
    garble(database, 20, b"\xff")


@pytest.mark.parametrize("damage", [overwrite_a_script, cut_short, zero_some_words, spoil_a_letter])
def test_damage_is_named_left_alone_and_repaired_on_request(cli, workspace, sample, damage):
    whole = cli("scenes", "beet", "--json").json
    damage(database := workspace.root / "studio.db")
    before = database.read_bytes()
    assert "doctor --repair" in cli("scenes", "beet", "--json").err
    assert "studio.db is damaged" in cli("doctor").out
    assert database.read_bytes() == before

    assert re.search(
        "Rows were lost from .*revisions.*scenes.*scripts", cli("doctor", "--repair").err
    )
    assert [file.read_bytes() for file in workspace.root.glob("backups/*")] == [before]
    left = cli("scenes", "beet", "--json").json
    assert len(whole) * 0.7 < len(left) < len(whole) and all(scene in whole for scene in left)
    assert cli("scenes", "beet", "--search", "Vienna", "--json").json
    assert not Workspace(workspace.root).db.execute("PRAGMA foreign_key_check").fetchall()
    assert "is sound" in cli("doctor", "--repair").err


def test_a_search_names_a_damaged_index(cli, workspace, sample):
    found = cli("scenes", "beet", "--search", "Vienna", "--json").json
    workspace.db.execute("UPDATE script_search_data SET block = x'ffffffff' WHERE id > 10")
    assert "doctor --repair" in cli("scenes", "beet", "--search", "Vienna").err
    assert "Nothing was lost" in cli("doctor", "--repair").err
    assert cli("scenes", "beet", "--search", "Vienna", "--json").json == found != []


def test_doctor_finds_a_zeroed_search_index_and_makes_it_again(cli, workspace, sample):
    found = cli("scenes", "beet", "--search", "Vienna", "--json").json
    workspace.db.execute(
        "UPDATE script_search_data SET block = zeroblob(length(block)) WHERE id > 10"
    )
    assert "studio.db is damaged" in cli("doctor").out
    assert "Nothing was lost" in cli("doctor", "--repair").err
    assert cli("scenes", "beet", "--search", "Vienna", "--json").json == found != []


def test_a_relabelled_scene_is_still_found_when_its_earlier_text_is_lost(cli, workspace, sample):
    cli("character", "beet", "--label", "Louis")
    found = cli("scenes", "beet", "--search", "Vienna", "--json").json
    garble(workspace.database_file, found[0]["id"], bytes(16))
    assert "Rows were lost from" in cli("doctor", "--repair").err
    assert cli("scenes", "beet", "--search", "Vienna", "--json").json == found


def zero_a_page(workspace, table):
    """The table's first leaf. In an inner page, the first cell begins with its first child."""
    [(page,)] = workspace.db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
    data = bytearray(workspace.database_file.read_bytes())
    while data[at := (page - 1) * 4096] == 5:
        cell = at + int.from_bytes(data[at + 12 : at + 14])
        page = int.from_bytes(data[cell : cell + 4])
    data[at : at + 4096] = bytes(4096)
    workspace.database_file.write_bytes(data)


@pytest.mark.parametrize("table", ["characters", "sources", "scenes", "revisions", "steps"])
def test_repair_keeps_every_text_that_is_still_there(cli, workspace, sample, table):
    def texts():
        [name] = (each["name"] for each in cli("characters", "--json").json)
        listed = cli("scenes", name, "--json").json
        chunks = [each["text"] for each in cli("chunks", name, "--json").json]
        return chunks, [(each["id"], each["status"], each["turns"]) for each in listed]

    cli("reject", "beet", 1)
    before = texts()
    zero_a_page(workspace, table)
    assert f"Rows were lost from {table}." in cli("doctor", "--repair").err
    assert texts() == before
    db = Workspace(workspace.root).db
    assert all(revisions.history(db, scene_id) for scene_id, *_ in before[1])


def test_repair_waits_for_a_worker(cli, workspace, sample):
    workspace.jobs_folder.mkdir()
    zero_a_page(workspace, "steps")
    before = workspace.database_file.read_bytes()
    with lock.take(workspace, 7):
        assert "Job 7 is still at work" in cli("doctor", "--repair").err
    assert workspace.database_file.read_bytes() == before


def test_a_database_that_a_killed_first_start_left_empty_is_sound(cli, workspace):
    workspace.root.mkdir()
    workspace.database_file.touch()
    assert "is sound" in cli("doctor", "--repair").err


def test_a_garbled_schema_is_named(cli, workspace, character):
    database = workspace.database_file
    database.write_bytes(
        database.read_bytes().replace(b"CREATE TABLE jobs", b"CREATE \xff\xffBLE jobs")
    )
    assert "studio.db is damaged" in cli("characters").err
    assert "Too little" in cli("doctor", "--repair").err


def test_what_is_beyond_repair_is_left_as_it_is(cli, workspace):
    workspace.root.mkdir()
    (database := workspace.root / "studio.db").write_text("Not a database. " * 100)
    assert "Too little" in cli("doctor", "--repair").err
    assert list(workspace.root.iterdir()) == [database]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (b"[writer\n", "not valid TOML: .*line 1"),
        (b"\0" * 50, "not UTF-8"),
        ("wiki = 'x'".encode("utf-16"), "not UTF-8"),
        (b"[writer]\napi_key = 'hunter2'", "writer.api_key is not a setting; there are .*key_env"),
        (b'runs_folder = "D:\\new\\runs"', "runs_folder: holds a control character"),
        (b"#" * 1_000_001, "limit of 1 MB"),
    ],
    ids=range(6),
)
def test_damaged_settings_name_the_cause_and_hide_no_scene(
    cli, workspace, character, settings, cause
):
    workspace.settings_file.write_bytes(settings)
    with pytest.raises(StudioError, match=cause) as refusal:
        _ = workspace.settings
    assert "studio.toml" in str(refusal.value) and "hunter2" not in str(refusal.value)
    assert cli("scenes", "beet", "--json").json == []
