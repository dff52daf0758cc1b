"""The rules of each annotation scheme. A set holds labels or part-of-speech tags."""

from dataclasses import dataclass

ELIDED = "exd"  # the label of a word whose head is left out of the text


@dataclass(frozen=True)
class Scheme:
    roles: dict[str, str]  # argument labels; `label[inflection]` goes before `label`
    markers_above: tuple[str, ...] = ()  # prepositions and subjunctions that head their phrase
    marked: tuple[str, ...] = ()  # words below those, which take the label of the marker
    prepositions: tuple[str, ...] = ()  # markers that hang from their noun
    subjunctions: tuple[str, ...] = ()  # markers that hang from their clause
    coordinators: tuple[str, ...] = ()  # nodes that head conjuncts or appositions
    followers: tuple[str, ...] = ()  # conjuncts and appositions that hang from the first
    copulas: tuple[str, ...] = ()  # verbs that hang from their predicate
    auxiliary: str | None = None  # the lemma that heads the participle of a compound passive


# The Latin Dependency Treebank and the Index Thomisticus Treebank.
PRAGUE = Scheme(
    roles={"sb": "Sb", "sbj": "Sb", "obj": "Obj", "pnom": "Pnom", "ocomp": "OComp"},
    markers_above=("auxp", "auxc"),
    coordinators=("coord", "apos"),
    followers=("apos",),
)

PROIEL = Scheme(
    roles={"sub": "Sb", "xobj": "Pnom", "xobj[inf]": "Obj"}
    | dict.fromkeys(["obj", "obl", "comp", "ag"], "Obj"),
    markers_above=("R-", "G-"),
    marked=("obl", "pred"),
    coordinators=("C-",),
    followers=("apos",),
    auxiliary="sum",
)

UNIVERSAL = Scheme(
    roles={"xcomp": "Pnom", "xcomp[inf]": "Obj", "xcomp[acc]": "OComp"}
    | dict.fromkeys(["nsubj", "nsubj:pass", "csubj", "csubj:pass", "csubj:relcl"], "Sb")
    | dict.fromkeys(["obj", "iobj", "obl:arg", "obl:agent", "ccomp", "ccomp:relcl"], "Obj"),
    prepositions=("case",),
    subjunctions=("mark",),
    followers=("conj", "appos"),
    copulas=("cop",),
)

# selpref's own parses, with the relations that config.yaml names.
PARSES = Scheme(roles={"subject": "Sb", "object": "Obj"})
