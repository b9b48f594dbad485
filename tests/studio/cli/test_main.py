import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
import typer

from pipeline import processes
from pipeline.workspace import Workspace
from studio.cli.main import COMMANDS
from studio.cli.progress import busy


@pytest.mark.parametrize("module", sorted({module for module, _ in COMMANDS.values()}))
def test_the_table_of_commands_matches_the_modules(module):
    group = typer.main.get_group(import_module(f"studio.cli.{module}").commands)
    assert set(group.commands) == {name for name in COMMANDS if COMMANDS[name][0] == module}


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_documented_and_takes_the_common_options(cli, command):
    shown = cli(command, "--help").out
    assert "--json" in shown and "--workspace" in shown
    manual = (Path(__file__).parents[3] / "docs" / "commands.md").read_text()
    assert f"`{command}" in manual


def test_the_interface_never_loads_a_model_library():
    """The import rules cannot see screens and commands that are imported by name."""
    program = """
import importlib, pkgutil, sys, studio
for module in pkgutil.walk_packages(studio.__path__, "studio."):
    importlib.import_module(module.name)
print(sorted({"torch", "transformers", "openai"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def modules_loaded_by(workspace, *commands):
    program = """
import sys
from studio.cli.main import app
for command in sys.argv[1:]:
    app(command.split(), standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""
    ended = subprocess.run(
        [sys.executable, "-c", program, *commands],
        env=processes.environment(CHARSTUDIO_WORKSPACE=str(workspace.root)),
        capture_output=True,
        text=True,
    )
    assert ended.returncode == 0, ended.stderr
    return set(ended.stderr.splitlines()[-1].split())


def test_the_list_of_commands_loads_none_of_them(workspace):
    loaded = modules_loaded_by(workspace, "--help")
    assert {name for name in loaded if name.startswith(("studio.cli.", "db.", "sqlite_"))} == {
        "studio.cli.main",
        "studio.cli.options",
    }


def test_a_command_that_needs_no_model_loads_nothing_slow(workspace, sample):
    listings = ("character", "sources", "chunks", "scenes", "runs", "checkpoints", "questions")
    loaded = modules_loaded_by(
        workspace,
        *(f"{command} beet" for command in listings),
        *("characters", "exclude beet 1", "reject beet 1", "undo beet", "scores beet --list"),
        *("jobs", "doctor", "rename beet Louis", "remove louis --yes"),
    )
    libraries = "asyncio httpx huggingface_hub markdown_it rich.console scipy textual tokenizers"
    ours = {"pipeline.scenes.checks.checker", "pipeline.training.draft", "pipeline.chat.contender"}
    assert not loaded & {*libraries.split(), "sqlite_utils", *ours}


def test_a_mistyped_command_is_met_with_the_nearest(cli):
    assert "Did you mean 'scenes'" in cli("scnees").err


def test_a_hint_about_a_job_names_any_workspace_but_the_usual_one(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert Workspace().command("stop", 1) == '"charstudio stop 1"'
    hint = Workspace(tmp_path / "my work").command("stop", 1)
    assert hint == f"\"charstudio stop 1 --workspace '{tmp_path}/my work'\""


def test_the_workspace_may_be_named_before_the_command(cli, tmp_path):
    assert cli("--workspace", tmp_path / "other", "jobs", "--json").json == []
    assert (tmp_path / "other" / "studio.db").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["generate", "Napoleon"], 'No character is named "Napoleon"'),
        (["generate", "beet"], "has no source"),
        (["train", "beet"], "No approved scenes"),
        (["scores", "beet"], "has no scores yet"),
        (["chat", "beet", "-m", " "], "A message is empty"),
        (["evaluate", "beet", "--questions", "0", "--topics", "0"], "at least one question"),
        (["stop"], "no job to stop"),
        (["watch", "7"], "no job 7"),
        ([], "needs a terminal"),
    ],
)
def test_bad_input_gets_one_clear_message(cli, character, arguments, message):
    outcome = cli(*arguments)
    assert (outcome.code, outcome.out) == (1, "")
    assert message in outcome.err
    assert len(outcome.err.splitlines()) == 1


def test_a_damaged_workspace_is_reported_and_left_alone(cli, workspace):
    workspace.root.mkdir()
    (workspace.root / "studio.db").write_text("not a database, " * 100)
    assert "Cannot open the workspace" in cli("jobs").err
    assert (workspace.root / "studio.db").read_text() == "not a database, " * 100


@pytest.mark.parametrize(("is_terminal", "shown"), [(True, "Saving…\r       \r"), (False, "")])
def test_a_wait_is_named_in_a_terminal_and_then_wiped(capsys, monkeypatch, is_terminal, shown):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    with pytest.raises(OSError), busy("Saving"):
        raise OSError
    assert capsys.readouterr() == ("", shown)
