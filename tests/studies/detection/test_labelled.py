import pytest

from selpref.corpus.sources.catalog import find_files
from selpref.detectors.shared_task import read_shared_task
from selpref.errors import InputError
from selpref.studies.detection.labelled import read_test_set


def shared_task(folder, train_key="a1-x_1_2", test_text="kb-y"):
    files = {
        "vuamc_corpus_train.csv": "txt_id,sentence_id,sentence_txt\r\r\n"
        "a1-x,1,£5 M_flies away\r\r\nb1g-fragment02,800,Dogs bark\r\r\nccw-z,2a,Cats purr\r\r\n",
        "naacl_flp_train_gold_labels/verb_tokens.csv": f"{train_key},1\n"
        "b1g-fragment02_800_2,0\nccw-z_2a_2,0\n",
        "naacl_flp_train_gold_labels/all_pos_tokens.csv": "a1-x_1_3,0\nccw-z_2a_1,0\n",
        "vuamc_corpus_test.csv": f"txt_id,sentence_id,sentence_txt\n{test_text},1,null runs\n",
        "naacl_flp_test_gold_labels/verb_tokens.csv": f"{test_text}_1_2,0\n",
        "naacl_flp_test_gold_labels/all_pos_tokens.csv": f"{test_text}_1_1,0\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode("cp1252"))
    return find_files(str(folder))


def test_splits_offsets_and_the_unannotated_stretch(tmp_path):
    table = read_shared_task(shared_task(tmp_path), ["ccw-z"])
    assert table["split"].eq("unannotated").any()
    table = table.query("split == 'training' or is_verb and split != 'unannotated'")
    assert table[["words", "token", "metaphor", "is_verb", "split", "genre"]].values.tolist() == [
        [["£5", "flies", "away"], 2, False, False, "training", "news"],
        [["£5", "flies", "away"], 1, True, True, "training", "news"],
        [["Cats", "purr"], 1, False, True, "development", "fiction"],
        [["null", "runs"], 1, False, True, "test", "conversation"],
    ]


@pytest.mark.parametrize(
    ("changes", "development", "message"),
    [
        ({"train_key": "a1-x_1_9"}, "ccw-z", "a1-x_1_9 is no word"),
        ({"test_text": "a1-x"}, "ccw-z", "both a training and a test text"),
        ({}, "kb-y", "kb-y is none of the training texts"),
    ],
)
def test_a_faulty_split_is_refused(tmp_path, changes, development, message):
    with pytest.raises(InputError, match=message):
        read_shared_task(shared_task(tmp_path, **changes), [development])


def test_trofis_human_tags_replace_the_clusters(tmp_path):
    (tmp_path / "a.csv").write_text("verb,sentence,verb_idx,label\neat,Rust -LRB- eats,2,0\n")
    base = "***eat***\n*literal cluster*\nw:1\tU\tWe eat ./.\nw:2\tN\tRust -LRB- eats ./.\n"
    (tmp_path / "TroFiBase.txt").write_text(base)
    table = read_test_set(find_files(str(tmp_path)))
    assert table[["words", "metaphor"]].values.tolist() == [[["Rust", "(", "eats"], True]]


def test_an_index_past_the_sentence_is_named(tmp_path):
    (tmp_path / "a.csv").write_text("Sentence;Verb idx;Label\nWe eat;1;0\nWe eat;2;0\n")
    with pytest.raises(InputError, match="row 3: verb_idx"):
        read_test_set([tmp_path / "a.csv"])


def test_the_real_sets_have_their_published_sizes(mirror, paper):
    files = find_files(str(mirror / "vua-shared-task"))
    verbs = read_shared_task(files, paper.detection.development).query("is_verb")
    tested = verbs["split"] == "test"
    assert (tested.sum(), verbs["metaphor"][tested].sum()) == (5873, 1761)
    assert ((~tested).sum(), verbs["split"].eq("unannotated").sum()) == (17_240, 1447)
    texts = verbs.groupby("genre")["text"].nunique().to_dict()
    assert texts == {"academic": 16, "conversation": 24, "fiction": 14, "news": 63}
    trofi = read_test_set(
        [mirror / "trofi" / name for name in ("TroFiBase.txt", "TroFi_formatted_all3737.csv")]
    )
    assert (len(trofi), trofi["metaphor"].sum()) == (3737, 2145)
    moh = read_test_set([mirror / "moh-x/MOH-X_formatted_svo_cleaned.csv"])
    assert (len(moh), moh["metaphor"].sum()) == (647, 315)


def test_a_label_may_have_decimals(tmp_path):
    (path := tmp_path / "a.csv").write_text(
        "sentence;verb_idx;label\nCats purr;1;1,00\nIt ran;1;0.0\n"
    )
    assert read_test_set([path])["metaphor"].tolist() == [True, False]
