from dataclasses import replace

import pytest

from db import revisions, scenes
from db.records import Kind, Status
from pipeline.errors import StudioError
from pipeline.scenes.review import editing, undoing, verdicts
from pipeline.workspace import Workspace
from tests import desk


@pytest.fixture
def ids(workspace, character):
    return [desk.add(workspace, character, topic) for topic in ("rain", "snow", "hail")]


def test_a_bulk_verdict_is_undone_in_one_step_after_a_restart(workspace, character, ids):
    verdicts.set_status(workspace, character, ids[:1], Status.REJECTED)
    assert verdicts.set_status(workspace, character, ids, Status.APPROVED) == 3

    restarted = Workspace(workspace.root)
    assert undoing.undo(restarted, character).message == "Undid “Approve 3 scenes”."
    assert desk.statuses(restarted, character) == ["rejected", "pending", "pending"]
    undoing.undo(restarted, character)
    with pytest.raises(StudioError, match="nothing"):
        undoing.undo(restarted, character)

    undoing.redo(restarted, character)
    undoing.redo(restarted, character)
    assert desk.statuses(restarted, character) == ["approved"] * 3


def test_a_verdict_that_changes_nothing_leaves_no_step(workspace, character, ids):
    assert verdicts.set_status(workspace, character, ids, Status.PENDING) == 0
    with pytest.raises(undoing.NothingToUndo):
        undoing.undo(workspace, character)


def test_undo_spares_and_names_what_someone_changed_since(workspace, character, ids):
    with desk.acting_as("first"):
        verdicts.set_status(workspace, character, ids, Status.APPROVED)
    with desk.acting_as("second"):
        verdicts.set_status(workspace, character, [ids[1]], Status.REJECTED)
    with desk.acting_as("first"):
        undone = undoing.undo(workspace, character)
    assert "except on scene 2" in undone.message
    assert desk.statuses(workspace, character) == ["pending", "rejected", "pending"]


def test_redo_spares_what_was_changed_since(workspace, character, ids):
    verdicts.set_status(workspace, character, ids[:1], Status.APPROVED)
    undoing.undo(workspace, character)
    verdicts.set_status(workspace, character, ids[:1], Status.REJECTED)
    assert undoing.redo(workspace, character).spared == ids[:1]
    assert desk.statuses(workspace, character)[0] == "rejected"


def test_two_studios_under_one_name_each_undo_their_own(workspace, character, ids, monkeypatch):
    verdicts.set_status(workspace, character, [ids[0]], Status.APPROVED)
    with monkeypatch.context() as other_studio:
        other_studio.setattr("os.getpid", lambda: 0)
        verdicts.set_status(workspace, character, [ids[1]], Status.APPROVED)
    assert undoing.undo(workspace, character).scene_ids == [ids[0]]


def test_every_kind_of_step_is_undone_and_no_text_is_lost(workspace, character):
    flag = desk.name_flag("Napoleon")
    scene_id = desk.add(workspace, character, "Napoleon", flags=[flag])
    before = scenes.get(workspace.db, scene_id)
    verdicts.dismiss(workspace, character, scene_id, flag)
    assert scenes.get(workspace.db, scene_id).flags == ()
    edited = replace(before.script, location="A garden")
    editing.save(workspace, character, scene_id, before.script_id, edited)
    editing.set_kind(workspace, character, scene_id, Kind.PROTECTIVE)

    for _ in range(3):
        undoing.undo(workspace, character)
    assert scenes.get(workspace.db, scene_id) == before
    history = revisions.history(workspace.db, scene_id)
    assert edited in [scenes.script(workspace.db, each.script_id) for each in history]
    assert revisions.in_effect(workspace.db, scene_id) == {history[-1].id}


def test_undoing_a_new_scene_rejects_it(workspace, character):
    editing.write_new(workspace, character, desk.script(), Kind.ORDINARY)
    assert desk.statuses(workspace, character) == ["pending"]
    undoing.undo(workspace, character)
    assert desk.statuses(workspace, character) == ["rejected"]
