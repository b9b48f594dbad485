import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.sources import chunking, words
from pipeline.sources.document import Section
from pipeline.sources.headings import is_legacy


def prose(count):
    return " ".join(["One two three four five six seven eight nine ten."] * (count // 10))


def sizes(*paragraphs):
    return [words.count(text) for _, text in chunking.cut([Section(("Life",), paragraphs)])]


def test_cuts_fall_between_paragraphs_where_they_can():
    assert sizes(prose(100), prose(100), prose(120), prose(130)) == [200, 250]


def test_a_long_paragraph_is_cut_evenly_and_leaves_no_stub():
    assert sizes(prose(920)) == [230] * 4


@pytest.mark.parametrize("unit", ["彼女は宮中で長い物語を書いた。", "เธอเขียนหนังสือในวัง", "word "])
def test_text_without_spaces_or_stops_is_cut_evenly_too(unit):
    found = sizes(unit * 1000)
    assert len(found) > 3
    assert min(found) >= 150 and max(found) <= 300


def test_an_abbreviation_ends_no_sentence():
    text = "Dr. King met J. S. Bach c. 1800. “No.” He left."
    assert words.sentences(text) == ["Dr. King met J. S. Bach c. 1800. ", "“No.” He left."]


def test_scraps_join_their_neighbours_but_never_a_legacy():
    passages = chunking.cut(
        [
            Section((), ("Ada.",)),
            Section(("Family",), ("It was large.",)),
            Section(("Family", "Parents"), (prose(60),)),
            Section(("Family", "Pets"), ("A cat.",)),
            Section(("Homes",), ("Surrey.",)),
            Section(("Debts",), ("Many.",)),
            Section(("Legacy",), ("A language.",)),
        ]
    )
    assert passages == [
        ((), "Ada."),
        (("Family", "Parents"), f"It was large.\n\n{prose(60)}\n\nPets: A cat."),
        (("Homes, Debts",), "Homes: Surrey.\n\nDebts: Many."),
        (("Legacy",), "A language."),
    ]


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.tuples(st.text("Ab .語。", min_size=1), st.integers(1, 200)), max_size=4))
def test_nothing_is_lost_and_nothing_is_too_long(pieces):
    paragraphs = ("Start.", *(f"A{piece * times}" for piece, times in pieces))
    texts = [text for _, text in chunking.cut([Section((), paragraphs)])]
    assert "".join("".join(texts).split()) == "".join("".join(paragraphs).split())
    assert max(map(words.count, texts)) <= chunking.LONGEST


@pytest.mark.parametrize(
    ("heading", "expected"),
    [
        ("Death and legacy", True),
        ("In popular culture", True),
        ("Reception and influence", True),
        ("Nachleben", True),
        ("Influences", False),
        ("Reception at court", False),
    ],
)
def test_legacy_headings(heading, expected):
    assert is_legacy(("Life", heading, "Music")) is expected
