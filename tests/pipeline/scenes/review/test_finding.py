import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from db import scenes, search
from db.records import Status
from db.search import Filter
from pipeline.errors import StudioError
from pipeline.scenes.review import editing, filtering, replacing, undoing, verdicts
from pipeline.scenes.review.queue import Queue
from pipeline.scenes.review.replacing import Replacement
from tests import desk

TOPICS = ("Beethoven's Élise", "Elisabeth and NOT her", "피아노를 🎹", "我的钢琴", "Elise [/INST]")


@pytest.fixture
def ids(workspace, character):
    return [desk.add(workspace, character, topic) for topic in TOPICS]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("elise", [1, 5]),
        ("elis", [1, 2, 5]),
        ("Beethoven's", [1]),
        ('"and not her"', [2]),
        ('"her not"', []),
        ("NOT elisabeth", [2]),
        ("[/INST]", [5]),
        ("피아노", [3]),
        ("🎹", [3]),
        ("钢琴", [4]),
        ("[", [5]),
        ("{", []),
        ("]", [5]),
        ("elise status:pen speaker:pupil", [1, 5]),
        ("speaker:elise", []),
    ],
)
def test_search(workspace, character, ids, typed, expected):
    assert search.ids(workspace.db, character.id, filtering.parse(typed)) == expected


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None)
@given(st.text(alphabet="a\"*:^-() '\\{speaker", max_size=12))
def test_nothing_typed_is_read_as_query_syntax(workspace, character, ids, typed):
    assert set(search.ids(workspace.db, character.id, Filter(search=typed, speaker=typed))) <= {
        *ids
    }


def test_search_sees_only_the_present_text(workspace, character, ids):
    first = scenes.get(workspace.db, 1)
    editing.save(workspace, character, 1, first.script_id, desk.script("turnips"))
    assert search.ids(workspace.db, character.id, Filter(search="elise")) == [5]
    assert search.ids(workspace.db, character.id, Filter(search="turnips")) == [1]


def test_a_filter_is_spelled_as_it_is_read():
    typed = 'status:approved flag:name chunk:3 speaker:"Count Waldstein" "a phrase" word'
    assert filtering.spell(filtering.parse(typed)) == typed
    with pytest.raises(StudioError, match="duplicate or date"):
        filtering.parse("flag:d")


def test_arrivals_are_sorted_in_after_the_cursor(workspace, character, ids):
    queue = Queue(workspace, character.id, Filter(Status.PENDING))
    verdicts.set_status(workspace, character, [1], Status.APPROVED)
    queue.advance(was=Status.PENDING)
    flagged = desk.add(workspace, character, "Napoleon", flags=[desk.name_flag("Napoleon")])
    queue.take_in_arrivals()
    assert (queue.ids, queue.cursor) == ([1, 2, flagged, 3, 4, 5], 1)


def test_advancing_skips_judged_scenes_and_comes_round(workspace, character, ids):
    queue = Queue(workspace, character.id, Filter())
    queue.go_to(3)
    verdicts.set_status(workspace, character, [1, 3, 4, 5], Status.APPROVED)
    assert queue.advance(was=Status.PENDING)
    assert queue.scene().id == 2
    assert not queue.advance(was=Status.PENDING)


@pytest.mark.parametrize(
    ("replacement", "matching"),
    [
        (Replacement("Elis", "x"), []),
        (Replacement("lise", "x"), []),
        (Replacement("Elis", "x", whole_words=False), [2, 5]),
        (Replacement("[/INST]", ""), [5]),
        (Replacement("speaking", "x"), []),
    ],
)
def test_what_a_replacement_matches(workspace, ids, replacement, matching):
    assert replacing.preview(workspace, ids, replacement).scene_ids == matching


def test_a_replacement_is_literal_and_is_undone_in_one_step(workspace, character, ids, monkeypatch):
    monkeypatch.setattr(replacing, "_BATCH", 2)
    before = list(scenes.every(workspace.db, character.id))
    preview = replacing.preview(workspace, ids[1:], Replacement("Pupil", r"Ries \1"))
    assert preview.matches == 4 * 4
    assert replacing.apply(workspace, character, preview) == "Changed 4 scenes."
    speakers = [s.script.turns[0].speaker for s in scenes.every(workspace.db, character.id)]
    assert speakers == ["Pupil", *[r"Ries \1"] * 4]
    undoing.undo(workspace, character)
    assert list(scenes.every(workspace.db, character.id)) == before
