import pytest

from db.records import Chunk
from pipeline.scenes.writing.facts import facts_in, narrative


@pytest.mark.parametrize(
    ("text", "openings"),
    [
        (
            "Ada was born in London. She never met her father.",
            ["I was born in London.", "I never met"],
        ),
        ("In 1833 she saw the engine at work.", ["I saw the engine at work."]),
        ("Ada's notes ran to sixty pages.", ["My notes ran to sixty pages."]),
        ("Somerville tutored her. She wrote on astronomy.", ["", ""]),
        ("She loved her father. He died in Greece.", ["I loved"]),
        ("에이다는 런던에서 태어났다.", [""]),
    ],
)
def test_only_what_the_lead_did_is_put_in_the_first_person(text, openings):
    assert [fact.opening for fact in facts_in(Chunk(1, 1, (), text), "Ada")] == openings


def test_chunks_without_deeds_are_used_only_for_want_of_others():
    life, essay = Chunk(1, 1, (), "Ada wrote the notes."), Chunk(2, 1, (), "Scholars disagree.")
    assert narrative([life, essay], "Ada") == [life]
    assert narrative([essay], "Ada") == [essay]
