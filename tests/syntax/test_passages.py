from hypothesis import given
from hypothesis import strategies as st

from selpref.syntax.passages import LONGEST, passages


def test_a_passage_is_a_line_with_words():
    assert list(passages("One.\n\n \nTwo three.")) == [(0, "One."), (8, "Two three.")]


def test_a_line_beyond_spacys_limit_is_cut_after_sentences():
    cut = [passage for _, passage in passages("Dogs chase cats. " * 70_000)]
    assert all(len(passage) <= LONGEST and passage.endswith("cats. ") for passage in cut)


@given(st.lists(st.sampled_from(["a", " ", ". ", "\n", "b" * 7000, "c " * 4000]), max_size=12))
def test_nothing_but_white_space_is_lost(pieces):
    text = "".join(pieces)
    cut = list(passages(text))
    assert all(text.startswith(passage, at) and len(passage) <= LONGEST for at, passage in cut)
    assert "".join("".join(passage for _, passage in cut).split()) == "".join(text.split())
