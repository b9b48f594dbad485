import pytest

from benchmarks import parsing as yardstick
from pipeline.scenes.parsing.outlines import parse_outlines
from pipeline.scenes.parsing.script import parse_reply


@pytest.mark.parametrize(("name", "character"), yardstick.SCRIPTS.items())
def test_every_dialogue_is_clean_and_nothing_else_is_a_scene(real_data, name, character):
    for reply in yardstick.replies_in(real_data / "replies" / name):
        parsed = parse_reply(reply, character)
        if yardstick.holds_dialogue(reply):
            assert yardstick.faults(reply, parsed, character) == []
        else:
            assert parsed.script.turns == ()


def test_every_outline_is_clean(real_data):
    clean = [
        yardstick.is_clean(outline, reply)
        for name in yardstick.LISTS
        for reply in yardstick.replies_in(real_data / "replies" / name)
        for outline in parse_outlines(reply)
    ]
    assert clean == [True] * 870
