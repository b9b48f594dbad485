import pytest
from scipy.stats import binomtest

from db import scenes, search
from db.records import Kind, Status
from db.search import Filter
from pipeline.errors import StudioError
from pipeline.scenes.review import editing, sampling, verdicts
from pipeline.scenes.review.overview import overview
from pipeline.scenes.review.sampling import Estimate
from tests import desk


@pytest.mark.parametrize(("faulty", "judged"), [(0, 60), (3, 60), (1, 1), (20, 40)])
def test_the_interval_is_wilsons(faulty, judged):
    expected = binomtest(faulty, judged).proportion_ci(method="wilson")
    assert Estimate(judged, judged, faulty).interval == pytest.approx(expected)


def test_a_sample_speaks_only_for_the_scenes_it_was_drawn_from(workspace, character):
    db, kind = workspace.db, Kind.ORDINARY
    frame = [desk.add(workspace, character, f"topic {number}") for number in range(10)]
    flagged = desk.add(workspace, character, "Napoleon", flags=[desk.name_flag("Napoleon")])
    protective = desk.add(workspace, character, "computers", kind=Kind.PROTECTIVE)
    sampling.draw(workspace, character, kind, 4)
    late = desk.add(workspace, character, "a latecomer")
    bad, mended, *good = drawn = search.ids(db, character.id, Filter(sampled=True))
    assert set(drawn) < set(frame)

    verdicts.set_status(workspace, character, [bad], Status.REJECTED)
    with pytest.raises(StudioError, match="whole sample"):
        sampling.approve_rest(workspace, character, kind)
    editing.save(workspace, character, mended, scenes.get(db, mended).script_id, desk.script("x"))
    verdicts.set_status(workspace, character, [mended, *good], Status.APPROVED)

    assert sampling.estimate(workspace, character, kind) == Estimate(size=4, judged=4, faulty=2)
    assert sampling.approve_rest(workspace, character, kind) == 6
    assert search.ids(db, character.id, Filter(Status.PENDING)) == [flagged, protective, late]


def test_the_overview_counts_what_is_approved_and_what_is_uncovered(workspace, sample):
    approved = list(scenes.every(workspace.db, sample.id, Status.APPROVED))
    words = sum(scene.script.words for scene in approved)
    turns = sum(len(scene.script.turns) for scene in approved)
    before = overview(workspace, sample)
    assert (before.approved.scenes, before.approved.words) == (len(approved), words)
    assert before.approved.words_per_turn == pytest.approx(words / turns)
    assert before.flagged["anachronism", Kind.ORDINARY] == 1

    verdicts.set_status(workspace, sample, [scene.id for scene in approved], Status.REJECTED)
    assert len(before.uncovered) < len(overview(workspace, sample).uncovered) == before.chunks
