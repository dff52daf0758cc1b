"""Arguments that have no arc to their verb: antecedents, and inherited subjects."""

import numpy as np
import pandas as pd

from selpref.core.arrays import Flags
from selpref.core.relations import ANTECEDENT, ARC, INHERITED, OBJECT, PASSIVE_SUBJECT, SUBJECT
from selpref.syntax.schemes import Scheme
from selpref.syntax.trees import NONE, Indices, Trees

GENERATIONS = 2  # clauses through which a subject is handed down


def implied_arguments(stated: pd.DataFrame, trees: Trees, scheme: Scheme) -> pd.DataFrame:
    """Rows like those of `stated`, for words of any class."""
    subjects, _ = nearest_fillers(stated[stated["relation"] == SUBJECT], trees)
    objects, object_relations = nearest_fillers(
        stated[stated["relation"].isin([OBJECT, PASSIVE_SUBJECT])], trees
    )
    is_passive = trees.is_any("TAG", scheme.passive_participles) & (subjects == NONE)

    # "the ideas that grew" and "a broken promise": the noun stands above its verb.
    modifies = trees.is_any("DEP", scheme.modifiers)
    is_relative = np.append(trees.is_any("TAG", scheme.relative_pronouns), False)  # last for NONE
    subject_above = modifies & (is_relative[subjects] | (~is_passive & (subjects == NONE)))
    object_above = modifies & (is_relative[objects] | (is_passive & (objects == NONE)))
    subjects[subject_above] = trees.heads[subject_above]
    object_relations[objects == NONE] = PASSIVE_SUBJECT

    # "she tried to grasp and hold it": a verb without a subject has that of the verb above.
    inherits = trees.is_any("DEP", scheme.inheritors) & ~is_passive & (subjects == NONE)
    for _ in range(GENERATIONS):
        waiting = inherits & (subjects == NONE)
        subjects[waiting] = subjects[trees.heads[waiting]]

    implied = pd.concat(
        [
            _rows(subject_above, trees.heads, SUBJECT, ANTECEDENT),
            _rows(object_above, trees.heads, object_relations[object_above], ANTECEDENT),
            _rows(inherits & (subjects != NONE), subjects, SUBJECT, INHERITED),
        ]
    )
    rules = {relation.name: rule for rule, relation in enumerate(scheme.relations)}
    implied = implied[implied["relation"].isin(list(rules))]
    return implied.assign(rule=implied["relation"].map(rules).astype(int))


def nearest_fillers(arguments: pd.DataFrame, trees: Trees) -> tuple[Indices, np.ndarray]:
    """For each token, one of its `arguments` or NONE, and that one's relation.

    An implied argument beats the pronoun that stands for it. Then the nearer wins, then the first.
    """
    heads, dependents = arguments["head"].to_numpy(), arguments["dependent"].to_numpy()
    is_arc = arguments["via"].eq(ARC).to_numpy()
    order = np.lexsort([dependents, np.abs(dependents - heads), is_arc])
    best = order[np.unique(heads[order], return_index=True)[1]]
    fillers, relations = np.full(len(trees), NONE), np.full(len(trees), "", object)
    fillers[heads[best]] = dependents[best]
    codes, names = pd.factorize(arguments["relation"])
    relations[heads[best]] = names.to_numpy(object)[codes[best]]
    return fillers, relations


def _rows(heads: Flags, dependents: Indices, relation: str | np.ndarray, via: str) -> pd.DataFrame:
    columns = {"relation": relation, "head": np.flatnonzero(heads), "dependent": dependents[heads]}
    return pd.DataFrame(columns).astype({"relation": "str"}).assign(marker="", via=via)
