import pytest

SENTENCE = "No prince on this earth will ever tell me when to sit and play for his guests."


def test_a_copied_turn(check):
    assert check(SENTENCE, ("Visitor", "No?"), SENTENCE) == [("repetition", SENTENCE)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "It is the end, the end, the end, the end, the end.",
            "the end, the end, the end, the end",
        ),
        (f"{SENTENCE} Mark that well. {SENTENCE}", SENTENCE.rstrip(".")),
        ("G" + "r" * 90 + ".", "G" + "r" * 90),
    ],
)
def test_loops_and_copied_sentences(check, text, words):
    assert check(text) == [("repetition", words)]


def test_rhetoric_is_not_repetition(check):
    assert check("No, no, no! I will not bow to him, I will not bow to her.", "Yes.", "Yes.") == []
