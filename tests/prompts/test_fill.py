import pytest

from pipeline.errors import StudioError
from prompts.fill import fill


def test_braces_in_values_stay_text():
    assert fill('{a} {b} {"json": 1}', {"a": "{b}", "b": "{"}) == '{b} { {"json": 1}'


@pytest.mark.parametrize(
    ("saved", "cause"),
    [(b"{typo}", r"uses \{typo\}.*interactions"), (b" ", "empty"), ("a".encode("utf-16"), "UTF-8")],
)
def test_a_faulty_override_is_named_with_the_cause(workspace, saved, cause):
    workspace.prompts_folder.mkdir(parents=True)
    (workspace.prompts_folder / "next_question.txt").write_bytes(saved)
    with pytest.raises(StudioError, match=rf"next_question\.txt.*{cause}"):
        workspace.prompt("next_question", interactions="")
