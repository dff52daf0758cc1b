import pandas as pd

from selpref.studies.typesetting import Table, write_tables


def test_three_formats_keep_text_as_text(tmp_path):
    frame = pd.DataFrame({"Verb": ["=a|b", r"[\x & 5%"], "F1": [-0.04, None], "Items": [1234, 5]})
    paths = [tmp_path / f"verbs.{suffix}" for suffix in ("csv", "md", "tex")]
    write_tables([Table("verbs", "<i>.", frame)], "Study: a_b", paths)
    csv, markdown, latex = (path.read_text(encoding="utf-8").splitlines() for path in paths)
    assert csv[:2] == ["Verb,F1,Items,Note", "'=a|b,-0.04,1234,Study: a_b"]
    assert markdown[0] == r"\<i\>. Study: a\_b."
    assert markdown[3].count("-:") == 2 and markdown[4].split()[1::2] == [r"=a\|b", "0.0", "1,234"]
    assert r"{[}\textbackslash{}x \& 5\% & -- & 5 \\" in [" ".join(line.split()) for line in latex]
    assert r"\caption{\ensuremath{<}i\ensuremath{>}. Study: a\_b.}" in latex
