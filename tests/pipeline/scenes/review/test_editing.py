from dataclasses import replace

import pytest
from sqlite_utils import Database

from db import characters, removal, revisions, scenes, search
from db.records import Action, Kind, NewScene, Status, Turn
from db.search import Filter
from pipeline.errors import StudioError
from pipeline.scenes.intake import Intake
from pipeline.scenes.review import editing, verdicts
from pipeline.scenes.review.drafting import Edit
from pipeline.scenes.review.merging import merge
from pipeline.scenes.review.rechecking import recheck
from pipeline.sources import library
from pipeline.workspace import Workspace
from tests import desk

STRAY_THOUGHT = "\nPupil (thinking): He will never take his coat.\n"


@pytest.fixture
def scene(workspace, character):
    [scene_id] = Intake(workspace, character).add([NewScene(desk.script(), Kind.ORDINARY, "test")])
    verdicts.set_status(workspace, character, [scene_id], Status.APPROVED)
    return scenes.get(workspace.db, scene_id)


@pytest.fixture
def begin(workspace, character, scene):
    """Opens an edit of the scene as it now is, in a fresh process's workspace."""
    return lambda: Edit(Workspace(workspace.root), character, now(workspace), scene.kind)


def now(workspace):
    return scenes.get(workspace.db, 1)


def saved(edit, old, new):
    assert old in edit.text
    edit.keep(edit.text.replace(old, new, 1))
    return edit.save()


def test_an_edit_keeps_the_verdict_and_the_old_script(workspace, scene, begin):
    assert saved(begin(), "the weather", "the harvest").message == "Saved scene 1."
    assert now(workspace).status is Status.APPROVED
    assert "harvest" in now(workspace).script.turns[0].text
    assert scenes.script(workspace.db, scene.script_id) == scene.script


def test_a_new_flag_reopens_the_scene_but_one_already_seen_does_not(workspace, character, begin):
    assert saved(begin(), "harms you.\n", f"harms you.\n{STRAY_THOUGHT}").reopened
    assert now(workspace).status is Status.PENDING
    verdicts.set_status(workspace, character, [1], Status.APPROVED)
    assert not saved(begin(), "the weather", "the harvest").reopened


def test_a_dismissal_outlives_edits_and_fresh_checks(workspace, character, begin):
    saved(begin(), "harms you.\n", f"harms you.\n{STRAY_THOUGHT}")
    for flag in now(workspace).flags:
        verdicts.dismiss(workspace, character, 1, flag)
    edit = begin()
    assert edit.feedback(edit.text).flags == []
    saved(edit, "the weather", "the harvest")
    scenes.mark_stale(workspace.db, [1])
    assert list(recheck(workspace, character.id)) == [(1, 1)]
    assert now(workspace).flags == ()
    assert search.ids(workspace.db, character.id, Filter(flag="any")) == []


def test_two_edits_of_different_turns_are_merged(workspace, begin):
    with desk.acting_as("first"):
        first = begin()
    second = begin()
    with desk.acting_as("first"):
        saved(first, "the weather", "the harvest")
    outcome = saved(second, "your coat", "your hat")
    assert "first edited it meanwhile" in outcome.message
    said = " ".join(turn.text for turn in now(workspace).script.turns)
    assert "the harvest" in said and "your hat" in said


def test_two_edits_of_one_turn_both_survive(workspace, character, begin):
    first, second = begin(), begin()
    saved(first, "the weather", "the harvest")
    assert "theirs is in its history" in saved(second, "the weather", "the war").message
    ours, theirs, *_ = revisions.history(workspace.db, 1)
    assert "the war" in scenes.script(workspace.db, ours.script_id).turns[0].text
    editing.restore(workspace, character, now(workspace), theirs.script_id)
    assert "the harvest" in now(workspace).script.turns[0].text


@pytest.mark.parametrize(
    ("theirs", "ours", "merged"),
    [
        ("Xbc", "abY", "XbY"),
        ("Xbc", "aYc", "XYc"),
        ("bc", "abcd", "bcd"),
        ("Xbc", "XbY", "XbY"),
        ("abcX", "abcY", None),
        ("ac", "aYc", None),
    ],
)
def test_merging(theirs, ours, merged):
    def script(letters):
        turns = tuple(Turn("Pupil", Action.SPEAKING, letter) for letter in letters)
        return replace(desk.script(), turns=turns)

    assert merge(script("abc"), script(theirs), script(ours)) == (merged and script(merged))


def test_a_draft_is_taken_up_by_its_curator_alone_until_saved(begin):
    edit = begin()
    edit.keep(edit.text.replace("the weather", "the harvest"))
    with desk.acting_as("someone else"):
        assert not begin().is_changed
    resumed = begin()
    assert "the harvest" in resumed.text
    resumed.save()
    assert not begin().is_changed


def test_what_an_outside_editor_wrote_is_found_after_a_kill(begin):
    never_left = begin().as_file()
    file = never_left.__enter__()
    text = file.read_text().replace("the weather", "the harvest")
    file.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert begin().text == text
    assert not file.exists()


def test_a_text_that_cannot_be_saved_stays_a_draft(workspace, scene, begin):
    edit = begin()
    edit.keep("Location: nowhere yet")
    with pytest.raises(StudioError, match="no turn"):
        edit.save()
    assert now(workspace) == scene
    assert begin().text == "Location: nowhere yet"


def test_a_new_scene_may_not_copy_another(workspace, character, scene):
    with pytest.raises(StudioError, match="already says"):
        editing.write_new(workspace, character, scene.script, Kind.ORDINARY)


def test_flags_and_chunks_follow_the_cutoff_and_the_sources(workspace, character, begin):
    saved(begin(), "the weather", "the telephone")
    profile = "Beethoven taught every pupil in the morning, and quarrelled with his copyist."
    library.add_text(workspace, character, profile, title="Notes", origin="test", licence="")

    def checks_with(cutoff):
        characters.update(workspace.db, replace(character, cutoff=cutoff))
        list(recheck(workspace, character.id))
        return {flag.check for flag in now(workspace).flags}

    assert "anachronism" in checks_with(1827)
    assert "anachronism" not in checks_with(1950)
    assert now(workspace).chunk_inferred
    assert now(workspace).status is Status.APPROVED


def test_removing_a_character_leaves_nothing_behind(workspace, character, begin):
    saved(begin(), "the weather", "the harvest")
    begin().keep("A draft")
    removal.delete_character(workspace.db, character.id)
    for table in ("scenes", "scripts", "revisions", "steps", "drafts", "flags"):
        assert Database(workspace.db).table(table).count == 0
    indexed = "SELECT rowid FROM script_search WHERE script_search MATCH 'harvest OR weather'"
    assert workspace.db.execute(indexed).fetchall() == []
