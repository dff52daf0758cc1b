"""Trees, written as `lemma tag... head label, ...`, give the frames worked out by hand."""

import pandas as pd
import pytest

from selpref.indexing.frames import notation
from selpref.io.tables import write_table
from selpref.studies.latin.works import read_works, valency_lexicon

TABLE_2 = {
    "abyssus",
    "fumus",
    "lacus",
    "machina",
    "manus",
    "negotiatio",
    "mare",
    "os",
    "templum",
    "terra",
}
PERSEUS = {
    "nom": "n-s---mn-",
    "acc": "n-s---ma-",
    "abl": "n-s---mb-",
    "act": "v3spia---",
    "pass": "v3spip---",
    "sub": "v3spsa---",
    "-": "c--------",
}


def words(tree):
    return enumerate((word.split() for word in tree.split(", ")), 1)


def printed(path, language="latin"):
    return notation(read_works({"training": [path]}, language)[0]).tolist()


@pytest.mark.parametrize(
    ("tree", "frames"),
    [
        (
            "Caesar1 nom 5 SBJ, copia1 acc 5 OBJ, in1 - 5 AuxP, finis1 acc 3 OBJ, "
            "introduco1 act 0 PRED, nox1 abl 5 ADV",
            ["introduco + A_(in)Obj[acc]{finis}, Obj[acc]{copia}, Sb[nom]{NP}"],
        ),
        ("alius2 nom 2 SBJ, video1 pass 0 PRED", ["uideo + P_Sb[nom]{PR}"]),
        (  # a coordination within a coordination, and an apposition
            "amo act 0 PRED, et - 1 COORD, aqua acc 2 OBJ_CO, aut - 2 COORD, uinum acc 4 OBJ_CO, "
            "comma - 4 APOS_CO, panis acc 6 OBJ_AP, cibus acc 6 OBJ_AP",
            ["amo + A_Obj[acc]{aqua, cibus, panis, uinum}"],
        ),
        (  # an appositive as release 2.1 marks it
            "uenio act 0 PRED, rex nom 1 SBJ, pater nom 2 APOS",
            ["uenio + A_Sb[nom]{pater, rex}"],
        ),
        (  # coordinated prepositions
            "eo act 0 PRED, et - 1 COORD, in - 2 AuxP, urbs acc 3 OBJ_CO, ad - 2 AuxP, "
            "mare acc 5 OBJ_CO",
            ["eo + A_(ad)Obj[acc]{mare}, (in)Obj[acc]{urbs}"],
        ),
        (  # a shared subject
            "rex nom 3 SBJ, edo act 3 PRED_CO, et - 0 COORD, bibo act 3 PRED_CO, aqua acc 4 OBJ",
            ["edo + A_Sb[nom]{rex}", "bibo + A_Obj[acc]{aqua}, Sb[nom]{rex}"],
        ),
        (  # the arguments of an omitted verb
            "rex nom 2 SBJ, edo act 3 PRED_CO, et - 0 COORD, seruus nom 3 SBJ_ExD0_PRED_CO",
            ["edo + A_Sb[nom]{rex}"],
        ),
        ("oro act 0 PRED, ut - 1 AuxC, uenio sub 2 OBJ", ["oro + A_(ut)Obj[sub]{uenio}"]),
    ],
)
def test_perseus(tmp_path, tree, frames):
    elements = "".join(
        f'<word id="{n}" lemma="{lemma}" postag="{PERSEUS[tag]}" head="{head}" relation="{label}"/>'
        for n, (lemma, tag, head, label) in words(tree)
    )
    path = tmp_path / "work.xml"
    path.write_text(f"<treebank><sentence>{elements}</sentence></treebank>")
    assert printed(path) == frames


def write_conll(path, tree):
    rows = [[str(at), lemma, lemma, *rest, "_", "_"] for at, (lemma, *rest) in words(tree)]
    path.write_text("".join("\t".join(row) + "\n" for row in rows))
    return path


@pytest.mark.parametrize(
    ("suffix", "tree", "frames"),
    [
        (
            ".conll",
            "qui 1 F1 casJ 2 Sb, conjungo 3 L3 modJ|tem1 0 Pred, a 4 S4 _ 2 AuxP, "
            "os^ossis 1 C1 casF 3 Obj",
            ["coniungo + P_(ab)Obj[abl]{os}, Sb[nom]{PR}"],
        ),
        (  # PROIEL: the preposition has the label, and an adjunct's noun is `obl` too
            ".conll",
            "eo#1 V V- MOODi|VOICa 0 pred, in R R- INFLn 1 obl, urbs N Nb CASEa 2 obl, "
            "cum R R- INFLn 1 adv, rex N Nb CASEb 4 obl",
            ["eo + A_(in)Obj[acc]{urbs}"],
        ),
        (
            ".conll",
            "et C C- INFLn 0 pred, Marcus N Ne CASEn 1 sub, edo V V- VOICa 1 pred, "
            "bibo V V- VOICa 1 pred, aqua N Nb CASEa 4 obj(9)obj, uinum N Nb CASEa 4 obj(9)obj, "
            "cibus N Nb CASEa 4 obj(10)adv",
            ["edo + A_Sb[nom]{NP}", "bibo + A_Obj[acc]{aqua, uinum}, Sb[nom]{NP}"],
        ),
        (
            ".conllu",
            "eo VERB _ Mood=Ind 0 root, in ADP _ _ 3 case, urbs NOUN _ Case=Acc 1 obl:arg, "
            "ager NOUN _ Case=Acc 3 conj, nox NOUN _ Case=Abl 1 obl",
            ["eo + A_(in)Obj[acc]{ager, urbs}"],
        ),
        (
            ".conllu",
            "pateo VERB _ Mood=Ind 0 root, quod SCONJ _ _ 5 mark, anima NOUN _ Case=Nom 5 nsubj, "
            "sum AUX _ Mood=Ind 5 cop, forma NOUN _ Case=Nom 1 csubj",
            ["pateo + A_(quod)Sb[ind]{sum}", "sum + A_Pnom[nom]{forma}, Sb[nom]{anima}"],
        ),
        (  # PROIEL's compound passive
            ".conll",
            "terra N Nb NUMBs|CASEn 2 sub, sum V V- MOODi|VOICa 0 pred, "
            "divido V V- MOODp|VOICp|CASEn 2 xobj",
            ["diuido + P_Sb[nom]{terra}"],
        ),
    ],
)
def test_conll(tmp_path, suffix, tree, frames):
    assert printed(write_conll(tmp_path / f"work{suffix}", tree)) == frames


def test_english_keeps_its_spelling(tmp_path):
    tree = "Jove PROPN _ _ 2 nsubj, give VERB _ _ 0 root, advice NOUN _ _ 2 obj"
    path = write_conll(tmp_path / "work.conllu", tree)
    assert printed(path, "english") == ["give + A_Obj{advice}, Sb{NP}"]


def test_parses_of_format_1_give_a_frame_for_each_clause(tmp_path):
    rows = [
        ("a", "subject", "eat", "dog", "NNS", 5),
        ("a", "subject", "eat", "she", "PRP", 20),
        ("b", "object", "eat", "meat", "NN", 5),
        ("a", "object", "eat", "meat", "NN", 5),
    ]
    columns = ["document", "relation", "verb", "noun", "noun_tag", "verb_offset"]
    write_table(pd.DataFrame(rows, columns=columns), tmp_path / "arguments.parquet")
    assert printed(tmp_path / "arguments.parquet", "english") == [
        "eat + A_Obj{meat}, Sb{dog}",
        "eat + A_Sb{PR}",
        "eat + A_Obj{meat}",
    ]


def test_the_papers_treebanks_give_its_frames(mirror):
    paths = [*sorted(mirror.glob("ldt-1.5/*.xml")), mirror / "ittb-forma/001-004_SN_forma.conll"]
    frames, works = read_works({"training": paths}, "latin")
    assert works["frames"].sum() == pytest.approx(15509, rel=0.03)
    assert works["dangling_heads"].sum() == 2
    of_table_2 = frames.query("verb in ['ascendo', 'exeo', 'tollo'] and kind == 'noun'")
    assert set(of_table_2.query("relation == 'A_(de)Obj[abl]'")["noun"]) >= TABLE_2
    lexicon = valency_lexicon(frames).query("verb == 'introduco'")
    assert lexicon.set_index("frame")["count"].to_dict() == {
        "introduco + P_Sb[nom]{PR}": 3,
        "introduco + P_Sb[nom]{forma}": 2,
        "introduco + A_Obj[acc]{forma}": 2,
        "introduco + A_Obj[acc]{NP}": 1,
        "introduco + A_(in)Obj[acc]{finis}, Obj[acc]{copia}, Sb[nom]{NP}": 1,
    }
