import shlex

import pytest

from db import characters
from db.records import Action, Kind, Turn
from db.scenes import stale
from pipeline.characters import hint
from tests import desk


@pytest.fixture(autouse=True)
def _scenes(workspace, character):
    desk.add(workspace, character, "the storm")
    desk.add(workspace, character, "Napoleon", flags=[desk.name_flag("Napoleon")])
    stranger = Turn("Count Waldstein", Action.SPEAKING, "Good day.")
    desk.add(workspace, character, "computers", kind=Kind.PROTECTIVE, more=[stranger])


def test_scenes_are_listed_with_the_promised_fields(cli):
    first, second, _ = cli("scenes", "beet", "--json").json
    assert first.keys() >= {"id", "kind", "status", "flags", "location", "background", "turns"}
    assert first["turns"][0] == {
        "speaker": "Pupil",
        "action": "speaking",
        "text": "We must speak of the storm.",
    }
    assert [flag["check"] for flag in second["flags"]] == ["name"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--kind", "protective"], [3]),
        (["--flag", "name"], [2]),
        (["--flag", "none"], [1, 3]),
        (["--search", "storm"], [1]),
        (["--speaker", "waldstein"], [3]),
        (["--status", "approved"], []),
        (["--limit", "2"], [1, 2]),
    ],
)
def test_filters(cli, options, expected):
    assert [scene["id"] for scene in cli("scenes", "beet", *options, "--json").json] == expected


def test_all_means_the_pending_unless_a_status_is_given(cli, workspace, character):
    assert cli("reject", "beet", 1, "--json").json == {"rejected": 1}
    assert cli("approve", "beet", "--all", "--json").json == {"approved": 2}
    assert desk.statuses(workspace, character) == ["rejected", "approved", "approved"]
    assert cli("approve", "beet", "--all", "--status", "rejected").out == "Approved 1 scene.\n"


def test_undo_takes_back_a_whole_command(cli, workspace, character):
    cli("approve", "beet", "--all", "--flag", "none")
    assert cli("undo", "beet", "--json").json["scenes"] == [1, 3]
    assert desk.statuses(workspace, character) == ["pending"] * 3
    assert "Redid" in cli("undo", "beet", "--redo").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["approve", "beet"], "Say which scenes"),
        (["approve", "beet", 1, 99], "no scene 99"),
        (["approve", "beet", 10**30], "no scene"),
        (["approve", "socr", 1], "no scene 1"),
        (["reject", "beet", 1, "--all"], "not both"),
        (["approve", "beet", "--all", "--flag", "typo"], "anachronism"),
        (["undo", "beet"], "nothing by"),
    ],
)
def test_bad_input_changes_nothing(cli, workspace, character, arguments, cause):
    characters.add(workspace.db, "Socrates", "Socrates")
    outcome = cli(*arguments)
    assert outcome.code == 1
    assert cause in outcome.err
    assert desk.statuses(workspace, character) == ["pending"] * 3


def test_text_is_printed_as_the_text_it_is(cli, workspace, character):
    location = "[laughs] [/INST] {x} \x1b[31m 🎹 안녕"
    desk.add(workspace, character, "odd things", location=location)
    assert "[laughs] [/INST] {x} ␛[31m 🎹 안녕" in cli("scenes", "beet").out
    assert cli("scenes", "beet", "--json").json[-1]["location"] == location


def test_a_listing_checks_again_only_the_scenes_that_it_shows(cli, workspace, character):
    cli("character", "beet", "--cutoff", "1800")
    assert "flags of 1 scene up" in cli("scenes", "beet", "--limit", 1).err
    assert stale(workspace.db, character.id) == [2, 3]
    cli("scenes", "beet", "--flag", "any", "--limit", 1)
    assert stale(workspace.db, character.id) == []


def test_a_verdict_says_what_is_flagged_and_why_nothing_changed(cli):
    assert "flagged 1 of them" in cli("approve", "beet", "--all").err
    assert "No pending scene matches" in cli("approve", "beet", "--all").err
    assert "Already approved" in cli("approve", "beet", 1).err
    cli("reject", "beet", 1)
    assert cli("approve", "beet", 1, 2).err == ""  # The flagged one was approved before.
    cli("reject", "beet", 1)
    cli("character", "beet", "--cutoff", "1800")
    assert "out of date" in cli("approve", "beet", 1).err


def test_scenes_in_which_the_character_never_speaks_are_not_trained_on(cli, workspace):
    other = characters.add(workspace.db, "Socrates", "Socrates")
    desk.add(workspace, other)
    cli("approve", "socr", "--all")
    assert "Socrates has no turn" in cli("train", "socr", "--dry-run").err


@pytest.mark.parametrize("label", ["Beethoven", "Maestro", "Karl"])
def test_a_suggested_command_finds_the_character_that_it_is_about(cli, workspace, label):
    karl = characters.add(workspace.db, "Karl's $HOME", label)
    _, *words = shlex.split(hint(workspace, "character", karl)[1:-1])
    assert cli(*words, "--json").json["id"] == karl.id
