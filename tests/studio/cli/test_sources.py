import io

import pytest

from tests.pipeline.sources.fake_wiki import default_wiki_of


@pytest.fixture(autouse=True)
def wiki(workspace):
    with default_wiki_of(workspace) as wiki:
        yield wiki


@pytest.fixture
def ada(cli):
    return cli("add", "Ada Lovelace", "--json").json


def test_add_and_list(cli, ada, wiki):
    assert (ada["chunks"], ada["character"]["cutoff"]) == (3, 1852)
    chunks = cli("chunks", "ada", "--json").json
    assert [(c["id"], c["section"]) for c in chunks] == [(1, "Opening"), (2, "Work"), (3, "Legacy")]
    assert chunks[2]["beyond_cutoff"] == ["1980"]
    assert [c["id"] for c in cli("chunks", "ada", "--search", "ENGINE notes", "--json").json] == [2]
    assert wiki.address in cli("sources", "ada").out
    assert "already" in cli("add", "ada lovelace").out


def test_a_files_text_is_shown_as_text(cli, tmp_path):
    (tmp_path / "life.txt").write_text("# Wrong\n\nShe [laughs] at \x1b and \x1b[31mred, [/INST].")
    cli("add", "Ada", "--from", tmp_path / "life.txt")
    assert "She [laughs] at ␛ and red, [/INST]." in cli("chunks", "Ada").out


def test_an_unclear_name_lists_the_choices(cli, wiki):
    outcome = cli("add", "Ada")
    assert outcome.code == 1
    assert f"Ada Lovelace  {wiki.address}/w/index.php?title=Ada_Lovelace" in outcome.err
    assert cli("characters", "--json").json == []


def test_in_a_terminal_it_asks_which(cli, monkeypatch):
    terminal = io.StringIO("2\n")
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", terminal)
    assert cli("add", "Ada", "--json").json["character"]["name"] == "Ada Lovelace"


def test_setting_one_field_leaves_the_others(cli, ada):
    cli("character", "ada", "--alias", "Ada Byron", "--alias", "Countess", "--cutoff", "44 BC")
    cli("character", "ada", "--label", "Ada")
    shown = cli("rename", "ada", "Augusta King", "--json").json
    assert (shown["name"], shown["label"], shown["cutoff"]) == ("Augusta King", "Ada", -44)
    assert shown["aliases"] == ["Ada Byron", "Countess"]
    cleared = cli("character", "king", "--alias", "", "--cutoff", "none", "--json").json
    assert (cleared["aliases"], cleared["cutoff"]) == ([], None)


def test_exclude_and_include(cli, ada):
    cli("exclude", "ada", 1, 2)
    cli("include", "ada", 2, 3)
    assert [c["excluded"] for c in cli("chunks", "ada", "--json").json] == [True, False, False]


def test_remove_says_what_goes_and_waits_for_a_yes(cli, ada):
    unasked = cli("remove", "ada")
    assert (unasked.code, "1 source" in unasked.err) == (1, True)
    assert cli("remove", "ada", "--checkpoint", 5, "--yes").code == 1
    assert cli("remove", "ada", "--source", 0, "--yes").code == 1
    assert "3 chunks" in cli("remove", "ada", "--source", 1, "--yes").err
    assert cli("chunks", "ada", "--json").json == []
    cli("remove", "ada", "--yes")
    assert cli("characters", "--json").json == []
