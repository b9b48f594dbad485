import pytest

SPEECH = " ".join(f"word{number}" for number in range(70)) + " and that is the end of it."


def test_only_the_lead_may_think_under_any_of_their_names(check):
    flags = check(("Luigi", "A bore.", "thinking"), ("Visitor", "A bear.", "thinking"))
    assert flags == [("thinking", "A bear.")]


@pytest.mark.parametrize(
    ("own_turns", "words"),
    [
        ([], ""),
        (["Quite."], "Quite."),
        ([("Beethoven", "I wish that he would stop, but he never will.", "thinking")], "I wish"),
    ],
)
def test_a_lead_who_is_absent_curt_or_silent(check, own_turns, words):
    [(name, found)] = check(("Visitor", SPEECH), ("Cook", "Soup!"), *own_turns, opening=())
    assert name == "lead"
    assert found.startswith(words)


def test_a_lead_alone_may_only_think(check):
    thoughts = [("Beethoven", text, "thinking") for text in (SPEECH, "So be it.")]
    assert check(*thoughts, opening=()) == []


def test_cut_off_points_at_the_last_words(check):
    flags = check("We shall begin again from the place where the horns come")
    assert flags == [("cut-off", "the place where the horns come")]


@pytest.mark.parametrize("ending", ["But I—", "Go. (leaves)", "He said “no.”", "Good 🎹", "好。"])
def test_other_endings_are_whole(check, ending):
    assert check(ending) == []


def test_a_script_that_never_punctuates_is_not_cut_off(check):
    assert check(("Visitor", "well then"), SPEECH.rstrip("."), opening=()) == []


def test_short_and_without_background(check):
    flags = check(("Visitor", "Good day."), "Is it?", opening=(), background=".")
    assert flags == [("short", ""), ("background", "")]


def test_too_long_points_at_the_turn_that_overflows(check):
    turns = [" ".join(f"w{turn}x{word}" for word in range(600)) + "." for turn in range(4)]
    assert check(*turns[:2]) == []
    assert check(*turns) == [("long", turns[2])]
