import numpy as np
import pytest
from scipy.optimize import minimize_scalar
from scipy.stats import binom, chi2, chi2_contingency

from selpref.core.statistics import keyness


def sums_of(x, n, groups):
    """From arrays of pairs by texts."""
    members = groups[:, None] == np.unique(groups)
    return keyness.Sums(*(own.astype(float) @ members for own in (x, n, x * x, x * n, n * n)))


def test_g2_of_many_groups_is_scipys():
    x, n = np.array([[0.0, 7, 30]]), np.array([[50.0, 90, 100]])
    test = chi2_contingency([x[0], (n - x)[0]], lambda_="log-likelihood")
    assert keyness.log_likelihood(x, n) == pytest.approx([test.statistic])


def test_the_design_effect_is_about_the_size_of_a_burst():
    x = np.zeros((2, 200))
    x[0, :50], x[1, 0] = 1, 50
    effects = keyness.design_effect(sums_of(x, np.full_like(x, 5000), np.arange(200) // 100))
    assert effects[0] == 1 and 45 < effects[1] < 50


@pytest.mark.parametrize("counts", [(12, 300, 5, 400), (0, 14, 30, 40), (9, 9, 1, 1e6)])
def test_the_interval_ends_where_the_profile_likelihood_does(counts):
    x, n, other_x, other_n = counts
    ends = np.ravel(keyness.log_ratio_interval(*np.array(counts, float)[:, None], np.array([2.0])))
    best = binom.logpmf(x, n, x / n) + binom.logpmf(other_x, other_n, other_x / other_n)
    assert (ends[0] == -np.inf) == (x == 0)
    for ratio in 2 ** ends[np.isfinite(ends)]:

        def loss(share, ratio=ratio):
            rate = share * min(1, 1 / ratio)
            return -binom.logpmf(x, n, rate * ratio) - binom.logpmf(other_x, other_n, rate)

        least = minimize_scalar(loss, bounds=(0, 1), options={"xatol": 1e-12}).fun
        assert 2 * (best + least) / 2 == pytest.approx(chi2.ppf(0.95, 1), abs=1e-3)


@pytest.mark.parametrize("sizes", [(30, 30), (5, 100), (10, 20, 30)])
def test_bursts_alone_seldom_pass_the_test(sizes):
    random, groups = np.random.default_rng(0), np.repeat(range(len(sizes)), sizes)
    n = np.tile(random.integers(500, 20_000, len(groups)), (3000, 1))
    x = random.poisson(n * random.gamma(0.2, 5e-4 / 0.2, n.shape))
    sums = sums_of(x, n, groups)
    plain, critical = keyness.log_likelihood(sums.x, sums.n), chi2.ppf(0.95, len(sizes) - 1)
    assert (plain > critical).mean() > 0.5
    assert (plain / keyness.design_effect(sums) > critical).mean() < 0.06


def test_the_tail_is_scipys():
    statistic, freedom = map(np.ravel, np.meshgrid([0, 0.01, 1, 7, 90, 1200], range(1, 100)))
    found = keyness.chi_squared_tail(statistic, freedom)
    assert found == pytest.approx(chi2.sf(statistic, freedom), rel=1e-9, abs=0)


def test_holms_steps():
    assert keyness.holm(np.array([0.01, 0.011, 0.5]), 4) == pytest.approx([0.04, 0.04, 1])
