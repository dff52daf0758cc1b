import pytest

from selpref.errors import InputError
from selpref.studies.latin import works as steps
from selpref.studies.latin.works import read_works


def row(number, form="aqua", head=1, label="obj", tag="NOUN"):
    return f"{number}\t{form}\t{form}\t{tag}\t_\t_\t{head}\t{label}\t_\t_\n"


VERB = row(1, "bibo", 0, "root", "VERB")


def sentence(text):
    return VERB + "".join(row(at, form) for at, form in enumerate(text.split(), 2)) + "\n"


def read(folder, **parts):
    for part, text in parts.items():
        (folder / f"{part}.conllu").write_bytes(text.encode())
    return read_works({part: [folder / f"{part}.conllu"] for part in parts}, "latin")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.conllu", VERB + "2\taqua\taq", r"a.conllu:2: 3 tab-separated columns"),
        ("a.conllu", VERB + row(2, head="x"), r"a.conllu:2: the head 'x'"),
        ("a.conllu", VERB + row("two"), r"a.conllu:2: the id 'two'"),
        ("a.conllu", VERB + row(2) + VERB, r"a.conllu:3: .* already has a word 1"),
        ("a.conllu", VERB + row(2, "aquæ"), r"a.conllu: is not UTF-8"),
        ("a.conllu", "", r"a.conllu: no verb with an argument"),
        ("a.xml", "<treebank>\n<sentence>\n<word", r"a.xml: .* line 3"),
        ("a.xml", '<t><sentence>\n<word id="1"/></sentence></t>', r"a.xml:2: .* 'head'"),
        ("a.txt", VERB, r"a.txt: a treebank's name ends in"),
        ("a.parquet", VERB, r"a.parquet: "),
    ],
)
def test_a_malformed_treebank_is_named_with_its_line(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content.encode("latin-1"))
    with pytest.raises(InputError, match=message):
        read_works({"training": [tmp_path / name]}, "latin")


def test_ranges_empty_nodes_comments_and_windows_habits_change_nothing(tmp_path):
    text = "\ufeff# text\n" + row("1-2", head="_") + VERB + row(2) + row("2.1", head="_")
    found, _ = read(tmp_path, training=text.replace("\n", "\r\n"))
    assert found.equals(read(tmp_path, training=VERB + row(2))[0])


def test_dangling_heads_and_cycles_are_counted(tmp_path):
    text = VERB + row(2) + row(3, head=9) + row(4, head=5) + row(5, head=4) + row(6, head=6)
    _, works = read(tmp_path, training=text)
    assert works.loc[0, ["frames", "dangling_heads", "cycles"]].tolist() == [1, 1, 2]


def test_a_test_work_that_training_holds_is_refused_whatever_its_edition(tmp_path):
    with pytest.raises(InputError, match=r"test.conllu: this test work shares 1 of its 1 "):
        read(
            tmp_path,
            training=sentence("Arma virumque cano , Trojae qui primus"),
            test=sentence("arma que uirum cano troiae qui primus"),
        )


def test_a_sentence_that_extra_training_repeats_counts_once(tmp_path):
    text = sentence("arma uirum cano troiae qui primus")
    frames, works = read(tmp_path, training=text, extra=text + sentence("aqua"))
    assert works["repeated"].tolist() == [0, 1]
    assert frames.groupby("part")["frame"].nunique().tolist() == [1, 1]


def test_two_releases_of_one_text_overlap(mirror):
    parts = {
        "training": [mirror / "ldt-1.5/1999.02.0055.xml"],
        "test": [mirror / "ldt-2.1/phi0690.phi003.perseus-lat1.tb.xml"],
    }
    with pytest.raises(InputError, match="this test work shares"):
        read_works(parts, "latin")


def test_too_many_frames_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(steps, "MOST_FRAMES", 2)
    with pytest.raises(InputError, match="past 2 frames"):
        read(tmp_path, training=sentence("aqua") * 3)
