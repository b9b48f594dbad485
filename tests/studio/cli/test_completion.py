import pytest


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("gen", ["generate"]),
        ("scenes be", ["beethoven"]),
        ("scenes Lu", ["Ludwig"]),
        ("scenes beet --stat", ["--status"]),
        ("scenes beet --status p", ["pending"]),
    ],
)
def test_the_shell_is_offered_commands_names_and_options(
    cli, character, monkeypatch, typed, offered
):
    monkeypatch.setenv("_CHARSTUDIO_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"charstudio {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert cli().out.split() == offered
