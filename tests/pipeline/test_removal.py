import fcntl
from contextlib import contextmanager

import pytest
from sqlite_utils import Database

from db import characters, jobs, relabelling, runs, scenes, sources
from db.jobs import JobKind
from db.records import Action, Kind, NewScene, Script, Turn
from db.soundness import is_damaged
from pipeline import removal
from pipeline.errors import StudioError
from pipeline.sample.install import install
from pipeline.sources import curation
from pipeline.training.folder import Interview, RunFolder, Spec
from pipeline.training.heartbeat import Heartbeat
from pipeline.training.recipe import PRESETS
from pipeline.training.runs import every as every_run
from pipeline.training.template import Template
from tests import desk


@pytest.fixture
def sample(workspace):
    return install(workspace)


@pytest.fixture
def run(workspace, sample):
    folder = RunFolder(workspace.runs_folder / "first")
    spec = Spec("quick", "base", PRESETS["quick"], Interview("Vienna", "A visit.", "Karl", []))
    folder.create(spec, Template.for_character(workspace, sample), [])
    for step in (5, 10):
        folder.checkpoint(step).mkdir(parents=True)
    runs.add(workspace.db, sample.id, "runs/first", [scenes.get(workspace.db, 1).script_id])
    return every_run(workspace, sample)[0]


@contextmanager
def running_job(workspace, character):
    job_id = jobs.add(workspace.db, character.id, JobKind.GENERATE, {})
    workspace.jobs_folder.mkdir()
    with (workspace.jobs_folder / f"{job_id}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@pytest.mark.parametrize(("going", "staying"), [(1, 3), (3, 1)])
def test_the_search_index_keeps_just_the_scenes_that_stay(workspace, character, going, staying):
    other = characters.add(workspace.db, "Ada Lovelace", "Ada")
    script = Script("Bonn", "Harvest time.", (Turn("Karl", Action.SPEAKING, "Good day."),))
    for owner in [character] * going + [other] * staying:
        scenes.add(workspace.db, owner.id, NewScene(script, Kind.ORDINARY, "typed"), [])
    relabelling.relabel(workspace.db, character.id, "Karl", "Carl")
    removal.of_character(workspace, character).carry_out()
    indexed = workspace.db.execute("SELECT rowid FROM script_search('harvest OR carl')").fetchall()
    assert indexed == [(scene.script_id,) for scene in scenes.every(workspace.db, other.id)]
    assert len(indexed) == staying and not is_damaged(workspace.database_file)


def test_a_character_takes_all_of_its_own_and_nothing_else(workspace, character, sample, run):
    neighbour = workspace.runs_folder / "notes.txt"
    neighbour.write_text("Mine.")
    (run.folder.path / "link").symlink_to(workspace.runs_folder)
    workspace.memory_folder(sample.id).mkdir(parents=True)
    curation.edit(workspace, 1, "Edited.")

    planned = removal.of_character(workspace, sample)
    assert f"1 source, {scenes.count(workspace.db, sample.id)} scenes" in planned.question
    assert "2 checkpoints" in planned.question
    assert run.folder.path.exists()
    planned.carry_out()

    assert characters.every(workspace.db) == [character]
    assert list(workspace.runs_folder.iterdir()) == [neighbour]
    assert not workspace.memory_folder(sample.id).exists()
    left = {
        table.name
        for table in Database(workspace.db).tables
        if "search" not in table.name and table.count
    }
    assert left == {"characters", "sqlite_sequence", "_sqlite_migrations"}


def test_a_source_leaves_its_scenes(workspace, sample):
    count = scenes.count(workspace.db, sample.id)
    curation.edit(workspace, 1, "Edited.")
    planned = removal.of_source(workspace, sample, 1)
    assert "15 chunks with it, 1 of them edited" in planned.question
    planned.carry_out()
    assert sources.chunks(workspace.db, sample.id) == []
    assert [scene.chunk_id for scene in scenes.every(workspace.db, sample.id)] == [None] * count


def test_another_characters_source_and_run_are_out_of_reach(workspace, character, run):
    with pytest.raises(StudioError, match="has no source 1"):
        removal.of_source(workspace, character, 1)
    with pytest.raises(StudioError, match="has no run"):
        removal.of_run(workspace, character, run.id)


def test_a_checkpoint_and_then_its_run(workspace, sample, run):
    removal.of_checkpoint(workspace, sample, run.id, 5).carry_out()
    assert run.folder.checkpoint_steps() == [10]
    removal.of_run(workspace, sample, run.id).carry_out()
    assert not run.folder.path.exists()
    assert every_run(workspace, sample) == []


def test_a_run_kept_elsewhere_stays_on_disk(workspace, sample, run, tmp_path):
    elsewhere = run.folder.path.rename(tmp_path / "cluster")
    runs.set_folder(workspace.db, run.id, str(elsewhere))
    planned = removal.of_run(workspace, sample, run.id)
    assert f"{elsewhere} stays" in planned.question
    planned.carry_out()
    assert (elsewhere / "run.json").exists()


@pytest.mark.parametrize("worker", ["job", "trainer"])
def test_work_that_starts_after_the_question_stops_the_removal(workspace, sample, run, worker):
    planned = [
        removal.of_character(workspace, sample),
        removal.of_source(workspace, sample, 1),
        removal.of_run(workspace, sample, run.id),
        removal.of_checkpoint(workspace, sample, run.id, 5),
    ]
    with (
        running_job(workspace, sample) if worker == "job" else Heartbeat(run.folder.path).beating()
    ):
        for each in planned:
            with pytest.raises(StudioError, match=r"[Ss]top it"):
                each.carry_out()
    assert run.folder.checkpoint_steps() == [5, 10]
    assert sources.chunks(workspace.db, sample.id)


def test_removing_the_largest_character_gives_back_its_room(workspace, sample, character):
    kept = scenes.get(workspace.db, desk.add(workspace, character, flags=[desk.name_flag("it")]))
    size = workspace.database_file.stat().st_size
    assert b"Neefe" in workspace.database_file.read_bytes()
    removal.of_character(workspace, sample).carry_out()
    assert workspace.database_file.stat().st_size < size
    assert b"Neefe" not in workspace.database_file.read_bytes()
    assert scenes.get(workspace.db, kept.id) == kept
