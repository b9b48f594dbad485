from pathlib import Path

import pytest

from pipeline.training import runs
from studio.cli.run_view import describe
from tests.pipeline.training.miniature import approve_scenes, make_run, pretend_steps, save_base


@pytest.fixture
def base(tmp_path, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    return save_base(tmp_path / "base")


def test_a_list_gives_the_loss_of_the_last_tenth_and_json_the_last_step(cli, workspace, character):
    folder = make_run(workspace.runs_folder / "noisy", "base")
    pretend_steps(folder, *[4.0] * 18, 2.0, 0.5)
    cli("adopt", "beet", folder.path)
    assert "1.250" in cli("runs", "beet").out
    assert cli("runs", "beet", "--json").json[0]["loss"] == 0.5


def test_a_run_is_prepared_trained_compared_and_picked(cli, workspace, character, base):
    approve_scenes(workspace, character, 20)
    settings = ["--preset", "lora", "--max-steps", 6, "--batch-size", 2, "--set", "answer_tokens=4"]
    prepared = cli("train", "beeth", "--base", base, *settings, "--prepare", "--json").json
    assert (prepared["state"], prepared["step"], prepared["loss"]) == ("prepared", 0, None)

    assert cli("train", "beeth", "--run", 1, "--json").json["state"] == "done"
    [run] = cli("runs", "beeth", "--json").json
    assert (run["id"], run["state"], run["step"]) == (1, "done", 6)
    assert run["loss"] > 0 < run["tokens_per_second"]
    assert [Path(each).name for each in run["checkpoints"]] == ["step-3", "step-6"]
    assert "is done" in cli("train", "beeth", "--run", 1).err

    assert cli("pick", "beeth", 1, 3).code == 0
    early, late = cli("checkpoints", "beeth", "--json").json
    assert (early["chosen"], late["chosen"], len(early["answers"])) == (True, False, 10)
    assert "It has: 3, 6" in cli("pick", "beeth", 1, 4).err

    watched = describe(runs.get(workspace, character, 1), width=80)
    headings = [line.split()[0] for line in watched]
    assert headings == ["Run", "Loss", "Validation", "Rate", "Pace", "Load", "Saved"]


def test_a_dry_run_counts_what_is_trimmed_and_writes_nothing(cli, workspace, character, base):
    approve_scenes(workspace, character, 6)
    whole = cli("train", "beeth", "--base", base, "--dry-run", "--json").json
    cut = cli(
        "train", "beeth", "--base", base, "--dry-run", "--set", "max_tokens=150", "--json"
    ).json

    assert (whole["scenes"], whole["trimmed"]) == (6, 0)
    assert cut["trimmed"] > 0
    assert cut["tokens"] < whole["tokens"]
    assert (
        "Beethoven (speaking): A composer.<|end|>"
        in cli("train", "beeth", "--base", base, "--dry-run").out
    )
    assert cli("runs", "beeth", "--json").json == []


def test_with_nothing_approved_it_says_what_to_do(cli, character):
    outcome = cli("train", "beeth")
    assert outcome.code == 1
    assert "No approved scenes for Ludwig van Beethoven" in outcome.err


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--preset fast", "quick, lora, paper"),
        ("--batch-size 0", "at least 1"),
        ("--processes 0", "at least one process"),
        ("--set learning_rate=nan", "must be a number"),
        ("--set epochs", "whole number"),
        ("--set precision=fp8", "auto, bf16, fp32"),
        ("--set speed=11", 'no setting "speed"'),
        ("--set max_tokens=16", "Raise max_tokens"),
        ("--base ./no/such/folder", "no model folder"),
        ("--run 1", "keeps its settings"),
    ],
)
def test_bad_input_gets_one_message_and_no_run(cli, workspace, character, base, arguments, said):
    approve_scenes(workspace, character, 2)
    outcome = cli("train", "beeth", "--base", base, *arguments.split())
    assert outcome.code == 1
    assert said in outcome.err
    assert cli("runs", "beeth", "--json").json == []
