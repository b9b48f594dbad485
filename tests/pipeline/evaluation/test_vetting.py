from math import comb

import pytest
from scipy.stats import binomtest

from db.evaluations import Dimension
from pipeline.evaluation.vetting import outcome


def sat(won, lost=0, tied=0, unread=0):
    pairs = [(6, 2)] * won + [(2, 6)] * lost + [(4, 4)] * tied + [(6, None)] * unread
    return outcome(Dimension.VALUES, pairs)


def test_the_p_value_is_the_sign_tests():
    assert sat(13, 4, 3).p_value == pytest.approx(binomtest(13, 17, alternative="greater").pvalue)


@pytest.mark.parametrize(
    ("tally", "passed"),
    [
        ((15, 5), True),
        ((14, 6), False),
        ((11, 0, 9), True),
        ((10, 0, 10), False),
        ((10, 0, 0, 10), False),
        ((0, 0, 20), False),
        ((0,), False),
    ],
)
def test_a_pass_takes_a_clear_lead_and_most_of_the_pairs(tally, passed):
    assert sat(*tally).passed is passed


@pytest.mark.parametrize("pairs", [12, 20])
def test_a_guessing_judge_passes_less_than_one_time_in_twenty_however_often_it_ties(pairs):
    for decided in range(pairs + 1):
        wins = [w for w in range(decided + 1) if sat(w, decided - w, pairs - decided).passed]
        assert sum(comb(decided, w) for w in wins) / 2**decided < 0.05
