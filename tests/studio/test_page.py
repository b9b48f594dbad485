from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from studio.widgets.page import wrap


def test_lines_break_at_spaces_and_keep_blank_lines():
    text = "one two three\n\nsupercalifragilistic"
    lines = [text[line] for line in wrap(text, 7)]
    assert lines == ["one two", "three", "", "superca", "lifragi", "listic"]


@given(st.text(alphabet="ab \n안🎹", max_size=80), st.integers(2, 20))
def test_wrapping_loses_nothing_and_overflows_nowhere(text, width):
    lines = [text[line] for line in wrap(text, width)]
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert max(map(cell_len, lines)) <= width
