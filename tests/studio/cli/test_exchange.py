import json

import pytest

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
