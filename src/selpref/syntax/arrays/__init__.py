"""The array engine: a spaCy pipeline's own tokenizer, weights and lemmas, on torch and numba.

    tokens    spaCy tokenises and embeds each distinct string once
    encoder   the convolutions, as a few large products
    decoder   the arc-eager parser, as one compiled loop
    rules     the attribute ruler on columns, and lemmas on demand

Tokens are columns of spaCy's string hashes throughout, as `Doc.to_array` gives them.
"""
