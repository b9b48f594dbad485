import pytest


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("gen", ["generate"]),
        ("scenes be", ["beethoven"]),
        ("chat be", ["beethoven"]),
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


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_other_shells_get_each_commands_summary(cli, monkeypatch, shell):
    monkeypatch.setenv("_CHARSTUDIO_COMPLETE", f"complete_{shell}")
    monkeypatch.setenv("_TYPER_COMPLETE_FISH_ACTION", "get-args")
    monkeypatch.setenv("_TYPER_COMPLETE_ARGS", "charstudio gen")
    assert "generate" in (offered := cli().out) and "Write scenes." in offered
