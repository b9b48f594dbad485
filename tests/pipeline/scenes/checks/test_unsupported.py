import pytest

from db.records import Kind


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Only Baron Ottokar von Hellwig came.", "Baron Ottokar von Hellwig"),
        ("Kowalski came, and Kowalski left.", "Kowalski"),
        ("I paid Dr. Baker twice.", "Dr. Baker"),
        ("We met at the Golden Stag.", "Golden Stag"),
    ],
)
def test_a_name_that_no_source_has(check, text, name):
    assert check(text) == [("name", name)]


def test_known_names_other_spellings_and_plain_words_pass(check):
    text = "Alas, Rudolph and Carl say that Malzel is Viennese. Didn't God hear my Mass on Sunday?"
    assert check(text, ("Constable", "Yes, Herr Beethoven."), ("Court Musician", "No.")) == []


def test_an_unknown_speaker(check):
    assert check(("Hildegard", "Supper!")) == [("name", "Hildegard")]


def test_the_scenes_own_place_passes(check):
    assert check("Linz is damp.", location="An inn at Linz") == []


def test_dates(check):
    assert check("In 1792, in 1804, on December 17th, the seventeenth of December.") == []
    assert check("In 1799, on the twenty-first of May.") == [
        ("date", "1799"),
        ("date", "twenty-first of May"),
    ]


def test_in_a_protective_scene_only_the_leads_own_claims_count(check):
    turns = ("Lily", "Did you see Kowalski in 1799?"), "Kowalski, Lily? In 1799 I saw only Hellwig."
    assert check(*turns, kind=Kind.PROTECTIVE) == [("name", "Hellwig")]


def test_without_sources_nothing_is_unsupported(check):
    assert check("Kowalski came in 1799.", profile="") == []
