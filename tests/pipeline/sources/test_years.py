import pytest

from db.records import Character
from pipeline.errors import StudioError
from pipeline.sources import lifetime, plain_text, years


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("In 1818 callers wrote it down, as in the 1790s.", {"1818": 1818, "1790s": 1790}),
        ("from 51 to 30 BC", {"51": -51, "30 BC": -30}),
        ("70/69 B.C. or AD 14 or 79 CE", {"70": -70, "69 B.C": -69, "AD 14": 14, "79 CE": 79}),
        ("a twentieth-century view", {"twentieth-century": 1901}),
        ("the 5th century BC", {"5th century BC": -500}),
        ("紀元前399年と1827年", {"紀元前399": -399, "1827": 1827}),
        ("4,000 or 1500 florins, 2000 admirers, $1999, BWV 1080, 3.1415, 300 men, 12345", {}),
    ],
)
def test_mentions(text, expected):
    assert {text[m.start : m.end]: m.year for m in years.mentions(text)} == expected


@pytest.mark.parametrize(
    ("typed", "year"),
    [("1827", 1827), ("399 bc", -399), ("44 B.C.", -44), ("-30", -30), ("AD 14", 14), ("", None)],
)
def test_a_typed_year_reads_back_from_its_spelling(typed, year):
    assert years.parse(typed) == year
    assert years.parse(years.spell(year)) == year


@pytest.mark.parametrize("typed", ["soon", "0", "18.27"])
def test_what_is_no_year_is_refused(typed):
    with pytest.raises(StudioError, match="not a year"):
        years.parse(typed)


@pytest.mark.parametrize(
    ("sentence", "year"),
    [
        ("Socrates (Greek: Σωκράτης; c. 470–399 BC) was a philosopher.", -399),
        ("Augustus (23 September 63 BC – 19 August AD 14) was an emperor.", 14),
        ("Cassius Dio (c. 165 – c. 235) was a historian.", 235),
        ("Alfred (c. 849 – 26 October 899) was a king.", 899),
        ("Ada (née Byron), a countess (1815–52), did sums.", 1852),
        ("Hild (died 680) was an abbess.", 680),
        ("Goethe (* 28. August 1749 in Frankfurt; † 22. März 1832 in Weimar) war Dichter.", 1832),
        ("Jane Doe (born 4 May 1950) is a writer.", None),
        ("Jane Doe (1950–) is a writer.", None),
        ("Jane Doe (born 4 May 1950; married 1970–1980) is a writer.", None),
        ("Ashoka (r. 268–232 BC) ruled.", None),
        ("Hermione is a character in the Harry Potter novels (1997–2007).", None),
    ],
)
def test_death_year(sentence, year):
    assert lifetime.death_year(plain_text.read(sentence)) == year


def test_the_future_is_what_follows_the_cutoff():
    text = "He died in 44 BC. Octavian won in 31 BC, which modern scholars call inevitable."
    spans = lifetime.beyond_cutoff(text, Character(1, "Julius Caesar", "Caesar", cutoff=-44))
    assert [text[start:end] for start, end in spans] == ["31 BC", "modern scholars"]
    assert lifetime.beyond_cutoff(text, Character(1, "Hermione", "Hermione")) == ()
