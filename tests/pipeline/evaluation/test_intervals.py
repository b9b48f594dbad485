import numpy as np
import pytest
from scipy import optimize, stats

from benchmarks.intervals import CASES, coverage
from pipeline.evaluation import intervals

SCALE = (1, 7)


@pytest.mark.parametrize("size", [5, 20, 100])
@pytest.mark.parametrize("case", CASES)
def test_intervals_cover_the_truth(case, size):
    # 400 trials have a standard error of 1.1 points, and marks come in steps.
    assert coverage(CASES[case], size, trials=400).covered >= 0.92


@pytest.mark.parametrize("case", ["mean, spread", "difference, none", "rate, clustered turns"])
def test_a_full_sample_is_not_covered_by_mere_width(case):
    assert coverage(CASES[case], 100, trials=400).covered <= 0.985


@pytest.mark.parametrize(("hits", "trials"), [(1, 10), (16, 20), (50, 100), (297, 300)])
def test_a_rate_has_the_mid_p_interval(hits, trials):
    def beyond(p, tail):
        return stats.binom.cdf(hits, trials, p) - stats.binom.pmf(hits, trials, p) / 2 - tail

    expected = [optimize.brentq(beyond, 0, 1, args=(tail,)) for tail in (0.975, 0.025)]
    found = intervals.rate(hits, trials)
    assert found.mean == pytest.approx(hits / trials)
    assert [found.low, found.high] == pytest.approx(expected, abs=0.015)


def test_equal_marks_still_leave_doubt():
    few, many = intervals.mean([7] * 10, SCALE), intervals.mean([7] * 100, SCALE)
    assert few.low < 6 < many.low < many.mean == many.high == 7


def test_nothing_has_no_estimate():
    assert intervals.mean([], SCALE) is None
    assert intervals.rate(0, 0) is None
    assert intervals.slope([[(0, 1), (0, -1)]], SCALE) is None


def test_turns_that_repeat_their_conversation_add_no_certainty():
    outcomes = [0, 1, 1, 0, 1, 1, 1, 0]
    turns = intervals.clustered([each] * 5 for each in outcomes)
    assert vars(turns) == pytest.approx(vars(intervals.rate(5, 8)), abs=2e-4)


def test_pairing_finds_a_difference_that_the_means_hide():
    hardness = np.random.default_rng(0).uniform(1, 6.6, 100)
    first, second = dict(enumerate(hardness + 0.4)), dict(enumerate(hardness))
    assert intervals.mean(first.values(), SCALE).low < intervals.mean(second.values(), SCALE).high
    found = intervals.difference(first | {"unpaired": 1}, second, SCALE)
    assert (found.mean, found.count) == (pytest.approx(0.4), 100)
    assert found.is_clear_of(0)


def test_order_does_not_matter():
    assert intervals.mean([1, 7, 4, 4], SCALE) == intervals.mean([4, 7, 4, 1], SCALE)
