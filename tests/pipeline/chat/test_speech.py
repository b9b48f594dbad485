import pytest

from pipeline.chat.cue import Cue
from pipeline.chat.setting import Setting
from pipeline.chat.speech import Speech
from pipeline.training.template import Template

CUE = Cue(Template("Ludwig", "Beethoven", ""), "", Setting("", "", "Karl"), (), "")


@pytest.mark.parametrize(
    ("written", "turn"),
    [
        (" Go.\n\nAnd (I mean it) stay away. ", "Go.\n\nAnd (I mean it) stay away."),
        ("Go.\nFarewell.", "Go.\nFarewell."),
        ("Go.\nKarl: No!", "Go."),
        ("Go. Karl (speaking): No!", "Go."),
        ("Go.\nDr. Malfatti (speaking): No!", "Go."),
        ("Go.\n\nBeethoven (thinking): Alas.", "Go."),
    ],
)
def test_a_turn_ends_before_the_next_label_and_streams_nothing_beyond(written, turn):
    heard = []
    speech = Speech(CUE, heard.append)
    end = min((written.index(stop) for stop in speech.stops if stop in written), default=None)
    for letter in written[:end]:
        speech.hear(letter)

    assert speech.finish(written) == "".join(heard) == turn
