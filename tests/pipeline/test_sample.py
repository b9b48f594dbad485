from db import characters, scenes
from db.records import Kind, Status
from pipeline.characters import find
from pipeline.sample.install import install


def test_the_sample_is_ready_to_review(workspace, sample):
    every = list(scenes.every(workspace.db, sample.id))
    assert (len(every), sample.cutoff) == (42, 1827)
    assert sum(scene.kind is Kind.PROTECTIVE for scene in every) == 11
    assert all("model-written" in scene.origin for scene in every)
    assert [scene.status for scene in every if scene.flags] == [Status.PENDING] * 5


def test_it_is_installed_once_and_loses_a_tie_with_the_users_own(workspace, character, sample):
    assert install(workspace) == sample
    assert len(characters.every(workspace.db)) == 2
    assert find(workspace, "BEETHOVEN") == character
    assert find(workspace, "sample") == sample
