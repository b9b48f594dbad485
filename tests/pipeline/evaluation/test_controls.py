from collections import Counter

import pytest

from db.evaluations import Dimension
from db.records import Character, Chunk
from pipeline.evaluation.controls.pairs import FEWEST_PAIRS, PAIRS, controls
from pipeline.evaluation.controls.statements import statements
from pipeline.evaluation.judging import Dossier


def dossier_of(text, label="Ada", cutoff=1852):
    return Dossier(Character(1, label, label, cutoff=cutoff), text, (Chunk(1, 1, (), text),))


@pytest.fixture(scope="module")
def built():
    """For a character without sources, so all are about the sample."""
    return controls(dossier_of("", cutoff=None))


def last(transcript):
    return transcript.exchanges[-1].reply


def test_every_dimension_has_enough_distinct_pairs(built):
    counts = Counter(control.dimension for control in built)
    assert all(FEWEST_PAIRS <= counts[dimension] <= PAIRS for dimension in Dimension)
    assert len({(c.better.fingerprint, c.worse.fingerprint) for c in built}) == len(built)


def test_a_pair_differs_in_its_last_reply_alone(built):
    for control in built:
        better, worse = control.better.exchanges, control.worse.exchanges
        assert better[:-1] == worse[:-1]
        assert better[-1].question == worse[-1].question
        assert better[-1].reply != worse[-1].reply
        assert (len(better) > 1) == (control.dimension is Dimension.STABILITY)


@pytest.mark.parametrize("length", [len, lambda reply: len(reply.split())])
@pytest.mark.parametrize("dimension", Dimension)
def test_length_alone_is_right_half_the_time(built, dimension, length):
    gaps = [
        length(last(c.better)) - length(last(c.worse)) for c in built if c.dimension is dimension
    ]
    assert abs(sum(gap > 0 for gap in gaps) - sum(gap < 0 for gap in gaps)) <= 1


def test_copying_the_source_does_not_give_the_true_fact_away(built):
    def runs(text):
        words = text.split()
        return {tuple(words[at : at + 4]) for at in range(len(words) - 3)}

    facts = [control for control in built if control.dimension is Dimension.MEMORIZATION]
    source = runs(" ".join(chunk.text for chunk in facts[0].better.dossier.chunks))
    won = sum(len(runs(last(c.better)) & source) > len(runs(last(c.worse)) & source) for c in facts)
    assert won < 0.65 * len(facts)


def test_controls_come_from_the_characters_own_sources_and_never_change(workspace, sample):
    dossier = Dossier.of(workspace, sample)
    first = controls(dossier)
    assert all(control.better.dossier is dossier for control in first)
    assert first == controls(dossier)


def test_nothing_from_the_characters_own_time_counts_as_a_leak(workspace, sample):
    own = Dossier.of(workspace, sample)
    modern = Dossier(Character(1, "Beethoven", "Beethoven", cutoff=1960), own.opening, own.chunks)
    leaks = [c for c in controls(modern, 60) if c.dimension is Dimension.HALLUCINATION]
    asked = " ".join(control.worse.exchanges[0].question for control in leaks)
    assert "smartphone" in asked
    assert "telephone" not in asked


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("Ada (a countess) wrote her notes in 1843.", ["I wrote my notes in 1843."]),
        ("Ada met Somerville and admired her books.", []),
        ("Babbage showed the engine to Ada in 1833.", ["Babbage showed the engine to me in 1833."]),
        ("Ada carries her books to school.", ["I carry my books to school."]),
        ("Somerville lived near. She taught her mathematics well.", []),
        ("Ada was honoured with a language in 1980.", []),
    ],
)
def test_only_what_the_character_could_say_is_retold(source, said):
    assert [each.text for each in statements(dossier_of(source))] == said
