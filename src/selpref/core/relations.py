"""Relations are data: the settings and the treebanks' schemes each give a list of them."""

from typing import NamedTuple

SUBJECT, OBJECT, PASSIVE_SUBJECT, DATIVE = "subject", "object", "passive_subject", "dative"
RELATIONS = [SUBJECT, OBJECT]  # the metaphor paper's
PREPOSITIONAL = "prep_"  # and the preposition: the name of such a relation

FULL, ARCS = "full", "arcs"  # what is counted: all that a linguist would, or as in the paper
# How an argument was found.
ARC, CONJUNCT, ANTECEDENT, INHERITED = "arc", "conjunct", "antecedent", "inherited"


class Relation(NamedTuple):
    name: str
    heads: tuple[str, ...]  # the head's tags or universal parts of speech
    labels: tuple[str, ...]  # of the dependent; `label[inflection]` goes before `label`
    by_preposition: bool = False  # a relation for each preposition, which continues its name


def slot_name(relation: str) -> str:
    """For people: "passive subject", and "with …" for prep_with."""
    plain = relation.removeprefix(PREPOSITIONAL).replace("_", " ")
    return f"{plain} …" if relation.startswith(PREPOSITIONAL) else plain


def phrase(relation: str, verb: str, noun: str) -> str:
    """A pair in English word order: "economy grow", "grow economy", "invest in economy"."""
    if relation.startswith(PREPOSITIONAL):
        return f"{verb} {slot_name(relation).removesuffix(' …')} {noun}"
    words = f"{noun} {verb}" if relation in (SUBJECT, PASSIVE_SUBJECT) else f"{verb} {noun}"
    return f"{words} ({slot_name(relation)})"
