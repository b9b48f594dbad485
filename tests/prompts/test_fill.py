import pytest

from prompts.fill import PromptError, fill


def test_braces_in_values_stay_text(tmp_path):
    (tmp_path / "next_question.txt").write_text('{a} {b} {"json": 1}')
    assert fill("next_question", {"a": "{b}", "b": "{"}, tmp_path) == '{b} { {"json": 1}'


def test_an_unknown_placeholder_is_named_with_the_known_ones(tmp_path):
    (tmp_path / "next_question.txt").write_text("{typo}")
    with pytest.raises(PromptError, match=r"\{typo\}.*interactions"):
        fill("next_question", {"interactions": ""}, tmp_path)
