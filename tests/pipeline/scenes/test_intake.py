import random
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from sqlite_utils import Database

import pipeline.sample
from db import characters, scenes, sources
from db.records import Action, Kind, NewScene, Script, Status, Turn
from pipeline.scenes.checks.reading import hash_phrases
from pipeline.scenes.intake import Intake
from pipeline.scenes.parsing.script import parse_script
from pipeline.scenes.review.verdicts import set_status
from pipeline.sources import library
from pipeline.workspace import Workspace

SAMPLE = Path(pipeline.sample.__file__).parent


def scene(seed, every_changed=0, background="An evening."):
    """300 random words; the same for a seed, but for each `every_changed`th."""
    chance = random.Random(seed)
    words = [f"w{chance.randrange(5000)}" for _ in range(300)]
    if every_changed:
        words[::every_changed] = ["other"] * len(words[::every_changed])
    turns = (Turn("Beethoven", Action.SPEAKING, " ".join(words) + "."),)
    return NewScene(Script("A room", background, turns), Kind.ORDINARY, "test")


def flagged(workspace, scene_id):
    return sorted(flag.check for flag in scenes.get(workspace.db, scene_id).flags)


@pytest.fixture
def intake(workspace, character):
    return Intake(workspace, character)


@pytest.fixture
def beethoven(workspace, character):
    text = (SAMPLE / "profile.md").read_text(encoding="utf-8")
    library.add_text(workspace, character, text, title="Profile", origin="profile.md", licence="")
    return characters.get(workspace.db, character.id)


def test_a_scene_is_stored_once(workspace, character, intake):
    first, again, other = intake.add([scene(1), scene(1), scene(2)])
    assert again is None
    assert intake.add([scene(2)]) == [None]
    assert [stored.id for stored in scenes.every(workspace.db, character.id)] == [first, other]


def test_a_near_duplicate_in_the_same_batch_names_its_twin(workspace, intake):
    first, other, copy = intake.add([scene(1), scene(2), scene(1, every_changed=10)])
    assert flagged(workspace, first) == flagged(workspace, other) == []
    [flag] = scenes.get(workspace.db, copy).flags
    assert f"scene {first}." in flag.message


def test_scenes_from_another_connection_are_seen(workspace, character, intake):
    Intake(Workspace(workspace.root), character).add([scene(1)])
    assert flagged(workspace, *intake.add([scene(1, every_changed=10)])) == ["duplicate"]


def test_a_scene_is_no_duplicate_of_itself_a_rejected_one_or_anothers(workspace, character, intake):
    [scene_id] = intake.add([scene(1)])
    edited = scene(1, every_changed=10).script
    assert intake.check(edited, Kind.ORDINARY)
    assert intake.check(edited, Kind.ORDINARY, scene_id) == []
    namesake = characters.add(workspace.db, "Johann van Beethoven", "Beethoven")
    assert Intake(workspace, namesake).check(edited, Kind.ORDINARY) == []
    set_status(workspace, character, [scene_id], Status.REJECTED)
    assert intake.check(edited, Kind.ORDINARY) == []


def test_duplicates_follow_an_edit(workspace, intake):
    [scene_id] = intake.add([scene(1)])
    script_id = scenes.add_script(workspace.db, scene_id, scene(2).script, [])
    Database(workspace.db)["scenes"].update(scene_id, {"script_id": script_id})
    intake.remember(scene_id, scene(2).script, Kind.ORDINARY)
    assert intake.check(scene(1, every_changed=10).script, Kind.ORDINARY) == []
    assert intake.check(scene(2, every_changed=10).script, Kind.ORDINARY)


def test_an_edited_recall_scene_is_still_known_by_its_questions(workspace, intake):
    def recall(questions, answers):
        asked = replace(scene(questions).script.turns[0], speaker="Karl")
        said = " ".join(scene(f"{answers} {n}").script.turns[0].text for n in range(20))
        turns = (asked, Turn("Beethoven", Action.SPEAKING, said))
        return NewScene(Script("A room", "An evening.", turns), Kind.RECALL, "test")

    [scene_id] = intake.add([recall(1, 2)])
    script_id = scenes.add_script(workspace.db, scene_id, recall(3, 4).script, [])
    Database(workspace.db)["scenes"].update(scene_id, {"script_id": script_id})
    intake.remember(scene_id, recall(3, 4).script, Kind.RECALL)
    assert "duplicate" in [flag.check for flag in intake.check(recall(3, 5).script, Kind.RECALL)]


def test_stored_hashes_do_not_change():
    assert hash_phrases(["fate", "knocks", "at", "the", "door"]).tolist() == [1790587003, 342320215]


def test_a_missing_chunk_is_inferred_for_ordinary_scenes_only(workspace, beethoven):
    about = "Leonore saves Florestan from Pizarro's prison."
    given = sources.chunks(workspace.db, beethoven.id)[0].id
    arrivals = [
        scene(1, background=about),
        replace(scene(2, background=about), chunk_id=given),
        replace(scene(3, background=about), kind=Kind.PROTECTIVE),
    ]
    ids = Intake(workspace, beethoven).add(arrivals)
    inferred, tied, protective = (scenes.get(workspace.db, scene_id) for scene_id in ids)
    assert inferred.chunk_inferred
    assert sources.chunk(workspace.db, inferred.chunk_id).section == "Fidelio"
    assert (tied.chunk_id, tied.chunk_inferred) == (given, False)
    assert protective.chunk_id is None


def test_the_samples_flawed_scenes_are_flagged_and_no_others(workspace, beethoven):
    text = (SAMPLE / "scenes.toml").read_text(encoding="utf-8")
    is_flawed = ["# Flaw:" in before for before in text.split("[[scene]]")[:-1]]
    arrivals = []
    for row in tomllib.loads(text)["scene"]:
        setting = {"location": row["location"], "background": row["background"]}
        script = parse_script(row["script"], beethoven, **setting).script
        arrivals.append(NewScene(script, Kind(row["kind"]), "sample"))
    found = [flagged(workspace, i) for i in Intake(workspace, beethoven).add(arrivals)]
    assert list(map(bool, found)) == is_flawed
    assert sorted(filter(None, found)) == [
        ["anachronism"],
        ["cut-off"],
        ["date", "name"],
        ["gives-in"],
        ["thinking"],
    ]
