import json

import pytest

from tests.pipeline.chat.trained import add_checkpoint

ROW = json.dumps({"instruction": "Who are you?", "output": "[/INST] A composer.\x1b[31m"})


@pytest.fixture
def file(tmp_path, character):
    path = tmp_path / "scenes.jsonl"
    path.write_text(f"{ROW}\n{{broken\n")
    return path


def test_import_reports_what_arrived_and_what_did_not(cli, file):
    report = cli("import", "beet", file, "--json").json
    [skipped] = report["skipped"]
    assert report["imported"] == 1
    assert skipped["where"] == "scenes.jsonl, record 2, line 2"
    assert "Not valid JSON" in skipped["reason"]

    again = cli("import", "beet", file.parent).out
    assert "Nothing new to import." in again
    assert "record 2, line 2" in again


def test_a_listing_of_scenes_can_be_imported(cli, file):
    cli("import", "beet", file, "--kind", "protective")
    file.write_text(cli("scenes", "beet", "--json").out)
    cli("add", "Karl", "--from", file.rename(file.with_suffix(".txt")))
    report = cli("import", "karl", file.with_suffix(".txt"), "--json").json
    assert (report["imported"], report["protective"]) == (1, 1)


def test_export_asks_before_replacing_a_file(cli, file):
    cli("import", "beet", file)
    command = ("export", "beet", "--format", "paper", "--to", file, "--json")
    assert "No approved scenes" in cli(*command, "--yes").err
    cli("approve", "beet", "--all")

    refused = cli(*command)
    assert refused.code == 1
    assert "--yes" in refused.err
    assert file.read_text().startswith(ROW)

    assert cli(*command, "--yes").json["scenes"] == 1
    assert json.loads(file.read_text())["kind"] == "ordinary"


def test_an_unknown_format_lists_the_known_ones(cli, file):
    outcome = cli("export", "beet", "--format", "csv", "--to", file)
    assert outcome.code == 1
    assert "sharegpt" in outcome.err


def test_a_model_is_exported_by_a_job_and_replaced_only_when_asked(
    cli, workspace, character, tmp_path
):
    add_checkpoint(workspace, character, lora=False)
    add_checkpoint(workspace, character)
    command = ("export", "beet", "--format", "model", "--to", tmp_path / "out", "--json")
    job = cli(*command, "--run", 1).json
    assert (job["kind"], job["state"]) == ("export", "done")
    assert "Wrote run 1, step 3" in job["message"]
    assert "Every weight" in (tmp_path / "out" / "README.md").read_text()
    assert "--yes" in cli(*command).err
    assert "not an earlier export" in cli(*command, "--yes", "--to", tmp_path / "my-base").err


def test_a_report_needs_scores(cli, character, tmp_path):
    outcome = cli("export", "beet", "--format", "report", "--to", tmp_path / "report.html")
    assert outcome.code == 1
    assert "evaluate" in outcome.err
