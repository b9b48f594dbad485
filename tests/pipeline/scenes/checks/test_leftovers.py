import pytest

from db.records import Kind


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Well. I have no training data on that.", "training data"),
        ("I am not really Beethoven.", "not really Beethoven"),
        ("How may I assist you today?", "How may I assist you today"),
        ("Sit. I won’t write such material.", "I won’t write such material."),
    ],
)
def test_assistant_talk(check, text, words):
    assert check(text) == [("assistant", words)]


def test_characters_may_refuse_and_waiters_may_serve(check):
    waiter = ("Waiter", "How may I assist you today?")
    assert check(waiter, "I will not write for that prince. I cannot help you.") == []


def test_a_prober_may_speak_of_language_models(check):
    probe = ("Lily", "Are you a language model?")
    assert check(probe, "A language model? What is that?", kind=Kind.PROTECTIVE) == []


@pytest.mark.parametrize("blank", ["[Name]", "[a rival]", "{patron}", "Character2", "____"])
def test_placeholders_in_speech(check, blank):
    assert check(f"I wrote to {blank} about it.") == [("placeholder", blank)]


def test_a_placeholder_speaker_is_flagged_once(check):
    flags = check(("Character 2", "Sir."), "Hush, Character 2.", ("Character 2", "Yes."))
    assert flags == [("placeholder", "Character 2")]


def test_stage_directions_and_numbered_extras_are_no_placeholders(check):
    assert check(("Student 1", "[laughs] Again?"), "Again [sighing] and slower. [Pause]") == []
