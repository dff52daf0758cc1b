"""What each measure and model is, in a sentence or two for the explorer's reader."""

from selpref.models.registry import Entry

MEASURES = {
    "logDice": "How typical the pair is of both its words. 14 means that they occur only "
    "together, and each point less is half as typical.",
    "count": "How often the pair occurs. Words that are common everywhere come first.",
    "PMI": "Pointwise mutual information: how much more often the pair occurs than chance would "
    "have it, as a logarithm. It favours rare words.",
    "SA": "Selectional association: the noun's share in all that makes this slot choosy.",
}
CLASSES = {
    "brown": "Brown classes, whose words stand between the same neighbours in running text",
    "kmeans": "k-means classes, whose words have similar vectors",
}
KINDS = {
    "network": "A neural network's estimate, from word vectors, of the logarithm of the noun's "
    "probability in this slot. It is the metaphor paper's.",
    "constructions": "The Latin paper's model: how well the noun's WordNet classes suit those that "
    "fill this slot. It favours nouns with many senses.",
    "similarity": "How close the noun's vector is to those of the nouns seen in this slot.",
    "contrastive": "A network that has learnt to tell real pairs from random ones, combined with "
    "the counts. Of the models here, it agrees best with people's ratings.",
}


def describe_classes(name: str) -> str:
    method, _, number = name.partition("-")
    return f"{int(number):,} {CLASSES[method]}"


def describe_model(name: str, entry: Entry) -> str:
    if "classes" in entry.files:
        return f"The pair's probability after words are replaced by {describe_classes(name)}."
    return KINDS.get(entry.kind, "A model that was added in this study's own settings.")
