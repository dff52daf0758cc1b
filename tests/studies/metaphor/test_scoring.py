import numpy as np
import pytest
from scipy.stats import norm
from sklearn.metrics import f1_score, precision_recall_fscore_support

from selpref.core.statistics.bootstrap import Bootstrap, simultaneous_margins
from selpref.core.statistics.f1 import resampled_f1, summarise


def test_the_bootstrap_agrees_with_resampling_the_items(datasets):
    items, bootstrap = datasets[0].items, Bootstrap(units=12, resamples=20, seed=0)
    labels, predicted = datasets[0].labels, items["subject"].str.endswith(("0", "1")).to_numpy()
    drawn = (draw[items["text"].cat.codes].astype(int) for draw in bootstrap.weights[1:])
    expected = [100 * f1_score(labels.repeat(times), predicted.repeat(times)) for times in drawn]
    assert resampled_f1(items, predicted, bootstrap) == pytest.approx(
        [100 * f1_score(labels, predicted), *expected]
    )
    assert (bootstrap.weights[1:].sum(axis=1) == 12).all()

    summary = summarise(items, predicted, bootstrap)
    plain = precision_recall_fscore_support(labels, predicted, average="binary")[:3]
    assert [summary[name] / 100 for name in ("precision", "recall", "f1")] == pytest.approx(plain)
    assert [summary["f1_low"], summary["f1_high"]] == pytest.approx(
        np.percentile(expected, [2.5, 97.5])
    )


def test_joint_margins_are_sidaks_for_independent_estimates_and_plain_for_equal_ones():
    noise = np.random.default_rng(0).normal(size=(10, 50_000))
    sidak = norm.ppf((1 + 0.95 ** (1 / 10)) / 2)
    assert simultaneous_margins(np.ones(10), 1 + 3 * noise) == pytest.approx(3 * sidak, rel=0.02)
    assert simultaneous_margins(np.zeros(10), noise[[0] * 10]) == pytest.approx(1.96, rel=0.02)
    assert simultaneous_margins(np.zeros(1), np.zeros((1, 5))) == 0
