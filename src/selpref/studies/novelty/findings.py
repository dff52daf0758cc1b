"""The answer to the novelty question in plain words, from the numbers of the run."""

import pandas as pd


def novelty_answer(
    results: pd.DataFrame, gains: pd.DataFrame, correlations: pd.DataFrame
) -> list[str]:
    """From the novelty tables, by their 95% intervals."""
    scores = results.set_index("model")
    main = gains[gains["folds"].eq("text") & gains["threshold"].eq(results["threshold"].iloc[0])]
    gain = main.set_index("gain_of")
    alone = scores.loc["preferences"]
    reveal = "do" if alone["spearman_low"] > 0 else "do not clearly"
    association = correlations.query("model == 'none' and measure == 'SA'")
    partial = " and ".join(
        f"{row.partial:.2f} ({row.partial_low:.2f} to {row.partial_high:.2f}) for {row.relation}s"
        for row in association.itertuples()
    )
    return [
        f"On their own, preferences {reveal} predict how novel a metaphor is: Spearman "
        f"{alone['spearman']:.2f}, where the words' frequency alone gives "
        f"{scores.loc['frequency', 'spearman']:.2f}.",
        f"Added to frequency, the measures {_effect(gain.loc['preferences, over frequency'])}",
        "Some of them describe the verb, whatever its arguments. Those alone "
        + _effect(gain.loc["the verb's measures, over frequency"]),
        "Added to those, the measures of the pair "
        + _effect(gain.loc["the pair's measures, over the verb's"]),
        "Set against shuffled arguments, the real ones "
        + _effect(gain.loc["real arguments, over shuffled"]),
        f"With frequency held fixed, the pair's association correlates with novelty at {partial}.",
        "Added to frequency, vectors and concreteness, the measures "
        + _effect(gain.loc["preferences, over all else"]),
        "Added to frequency and plain preferences, the generalising models "
        + _effect(gain.loc["generalisation, over preferences"]),
    ]


def _effect(gain: pd.Series) -> str:
    def verdict(measure: str, what: str) -> str:
        value, low, high = gain[[measure, f"{measure}_low", f"{measure}_high"]]
        word = "raise" if low > 0 else "lower" if high < 0 else "do not clearly change"
        return f"{word} {what} ({value:+.3f}; {low:+.3f} to {high:+.3f})"

    found = verdict("auc", "the AUC for finding novel metaphors among all verbs")
    return f"{verdict('spearman', 'that correlation')}, and {found}."
