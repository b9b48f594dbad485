import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
import typer

from studio.cli.main import COMMANDS_BY_MODULE

COMMANDS = " ".join(COMMANDS_BY_MODULE.values()).split()


@pytest.mark.parametrize("module", COMMANDS_BY_MODULE)
def test_the_table_of_commands_matches_the_modules(module):
    group = typer.main.get_group(import_module(f"studio.cli.{module}").commands)
    assert set(group.commands) == set(COMMANDS_BY_MODULE[module].split())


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
