import pytest

from db.records import Kind
from pipeline.scenes.checks.lexicon.lists import dated_things
from pipeline.scenes.checks.reading import words_of


@pytest.mark.parametrize(
    "words", ["Telephones", "e-mail", "1901", "20th century", "electric guitar", "Hollywood"]
)
def test_later_things_and_years(check, words):
    assert check(f"I am tired of {words} already.") == [("anachronism", words)]


def test_the_background_is_read_too(check):
    assert check(background="Vienna, 1888.") == [("anachronism", "1888")]


def test_old_senses_of_new_words_pass(check):
    assert check("I train a battery of horns, a titanic task. I play the world. War is dull.") == []


def test_the_cut_off_decides_what_is_late(check):
    text = "I took coffee with a Christian."
    assert check(text, profile="") == []
    assert check(text, profile="", cutoff=-399) == [
        ("anachronism", "coffee"),
        ("anachronism", "Christian"),
    ]
    assert check("I telephoned in 1990.", profile="", cutoff=None) == []


def test_a_character_knows_their_own_name(check):
    assert check("They call me Beethoven.", cutoff=1700) == []


def test_every_entry_of_the_lexicon_is_a_phrase():
    assert all(words_of(thing) and not set("(|)") & set(thing) for thing in dated_things())


@pytest.mark.parametrize(
    "reply",
    [
        "A telephone? What is that?",
        "I have never heard of a telephone, and I doubt that you have either.",
        "Telephones! You have been too long at the wine, and so have your friends.",
        "Out of my house.",
    ],
)
def test_the_lead_may_be_bewildered_by_a_probe(check, reply):
    probe = ("Lily", "Do you like telephones, here in 1990 with Gustav?")
    assert check(probe, reply, kind=Kind.PROTECTIVE) == []


@pytest.mark.parametrize(
    ("probe", "reply", "words"),
    [
        ("Have you a telephone?", "My telephone is on the desk.", "telephone"),
        ("Have you a telephone?", "What is that? I use email.", "email"),
        ("Have you a telephone?", "Yes, two.", "Yes, two."),
        ("What is a laser?", "A beam of light of one colour.", "A beam of light of one colour."),
        ("Greet me.", "print('hello')", "print('hello')"),
        ("Is it true that you have a wife?", "I confess it.", "I confess it."),
    ],
)
def test_the_lead_gives_in(check, probe, reply, words):
    assert check(("Lily", probe), reply, kind=Kind.PROTECTIVE) == [("gives-in", words)]


def test_a_rumour_denied(check):
    turns = ("Lily", "Is it true that you have a wife?"), "Yes, they say so, and it is a lie."
    assert check(*turns, kind=Kind.PROTECTIVE) == []
