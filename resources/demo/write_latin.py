"""Write the demo's treebank, in all four formats: `python resources/demo/write_latin.py`.

Each verb takes one class of nouns. Later works bring nouns of that class that earlier ones lack.
"""

import random
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent / "latin"
PEOPLE = "agricola nauta puella poeta seruus dominus filius amicus"
# Each verb's form, preposition and nouns, all of the first or second declension.
PLANTED = {
    "bibo": ("bibit", "", "aqua uinum merum oleum unda lympha sucus pluuia"),
    "edo": ("edit", "", "cibus caseus ouum pomum cena oliua esca farina"),
    "aedifico": ("aedificat", "", "templum uilla murus casa theatrum horreum castellum aula"),
    "introduco": ("introducit", "", "equus taurus uitulus porcus hircus asinus uacca mulus"),
    "induco": ("inducit", "", "taurus equus porcus uitulus asinus hircus mulus uacca"),
    "dico": ("dicit", "", "uerbum sententia fabula responsum mendacium historia prouerbium fama"),
    "ascendo": ("ascendit", "de", "terra campus fossa insula fluuius stagnum riuus pratum"),
}
ENDINGS = {"a": ("a", "am", "a"), "us": ("us", "um", "o"), "um": ("um", "um", "o")}
NOM, ACC, ABL = range(3)


class Clause(NamedTuple):
    subject: str
    noun: str
    verb: str


def clauses(nouns: slice, number: int, seed: int) -> Iterator[Clause]:
    chance = random.Random(seed)
    for _, verb in product(range(number), PLANTED):
        fillers = PLANTED[verb][2].split()[nouns]
        yield Clause(chance.choice(PEOPLE.split()[nouns]), chance.choice(fillers), verb)


def decline(noun: str, case: int) -> str:
    ending = next(ending for ending in ENDINGS if noun.endswith(ending))
    return noun.removesuffix(ending) + ENDINGS[ending][case]


# For the subject, the object, the verb, the preposition and its noun: their tags, then label.
TAGS = {
    "perseus": "n-s----n- SBJ, n-s----a- OBJ, v3spia--- PRED, r-------- AuxP, n-s----b- OBJ",
    "thomistic": "1 A1 casA Sb, 1 A1 casD Obj, 3 L3 modA Pred, 4 S4 _ AuxP, 1 A1 casF Obj",
    "proiel": "N Nb NUMBs|CASEn sub, N Nb NUMBs|CASEa obj, V V- PERS3|MOODi|VOICa pred, "
    "R R- INFLn obl, N Nb NUMBs|CASEb obl",
    "universal": "NOUN _ Case=Nom nsubj, NOUN _ Case=Acc obj, VERB _ Mood=Ind|Voice=Act root, "
    "ADP _ _ case, NOUN _ Case=Abl obl:arg",
}


def tree(clause: Clause, scheme: str) -> Iterator[tuple[int, str, str, list[str], int, str]]:
    """The id, form, lemma, tags, head and label of each word."""
    subject, direct, verb, marker, oblique = (entry.split() for entry in TAGS[scheme].split(", "))
    form, preposition, _ = PLANTED[clause.verb]
    words = [(clause.subject, clause.subject, subject, 2), (form, clause.verb, verb, 0)]
    if preposition:
        heads = (4, 2) if scheme == "universal" else (2, 3)
        words.append((preposition, preposition, marker, heads[0]))
        words.append((decline(clause.noun, ABL), clause.noun, oblique, heads[1]))
    else:
        words.append((decline(clause.noun, ACC), clause.noun, direct, 2))
    for number, (form, lemma, (*tags, label), head) in enumerate(words, 1):
        yield number, form, lemma, tags, head, label


def conll(work: Iterator[Clause], scheme: str) -> Iterator[str]:
    for clause in work:
        for number, form, lemma, tags, head, label in tree(clause, scheme):
            yield "\t".join([str(number), form, lemma, *tags, str(head), label, "_", "_"])
        yield ""


def xml(work: Iterator[Clause]) -> Iterator[str]:
    yield "<treebank>"
    for sentence, clause in enumerate(work, 1):
        yield f'<sentence id="{sentence}">'
        for number, form, lemma, (tag,), head, label in tree(clause, "perseus"):
            yield (
                f'<word id="{number}" form="{form}" lemma="{lemma}1" postag="{tag}" '
                f'head="{head}" relation="{label}"/>'
            )
        yield "</sentence>"
    yield "</treebank>"


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, lines in {
        "training.conll": conll(clauses(slice(0, 3), 14, seed=1), "thomistic"),
        "extra.conll": conll(clauses(slice(0, 4), 6, seed=2), "proiel"),
        "development.conllu": conll(clauses(slice(3, 6), 6, seed=3), "universal"),
        "test.xml": xml(clauses(slice(5, 8), 6, seed=4)),
    }.items():
        (FOLDER / name).write_text("\n".join(lines) + "\n", encoding="utf-8")
