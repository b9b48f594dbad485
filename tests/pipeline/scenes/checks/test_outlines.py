import pytest

from db.records import Outline
from pipeline.scenes.checks.outlines import OutlineSet

HELD = Outline("Debate", "A salon", "Beethoven defends his new symphony against hostile critics.")


@pytest.mark.parametrize(
    ("background", "is_new"),
    [
        (HELD.background, False),
        ("Beethoven defending the new symphony against some hostile critics", False),
        ("Beethoven defends his nephew against a hostile schoolmaster.", True),
    ],
)
def test_a_retelling_is_dropped_wherever_it_is_set(background, is_new):
    assert OutlineSet([HELD]).add(Outline("Chat", "A park", background)) is is_new


@pytest.mark.parametrize(
    "pair", [("贝多芬在维也纳教学生弹琴", "侄子卡尔从学校逃走了"), ("", "A row")]
)
def test_what_is_added_is_held(pair):
    held = OutlineSet()
    outlines = [Outline("Chat", "A park", background) for background in pair * 2]
    assert [held.add(outline) for outline in outlines] == [True, True, False, False]
