"""Write the demo's corpus and metaphors from planted.yaml: `python resources/demo/write.py`."""

import random
import re
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

import yaml

HERE = Path(__file__).parent
PLANTED = yaml.safe_load((HERE / "planted.yaml").read_text(encoding="utf-8"))
CLASSES, VERBS = PLANTED["classes"], PLANTED["verbs"]
TRANSITIVE = [verb for verb in VERBS if "object" in VERBS[verb]]
INTRANSITIVE = [verb for verb in VERBS if "object" not in VERBS[verb]]
ADJECTIVES = ["old", "new", "good", "famous", "strange", "other"]
PLACES = ["village", "morning", "valley", "evening", "city", "winter"]


class Word(NamedTuple):
    form: str
    lemma: str
    tag: str  # CLAWS C5, as in VUAMC
    metaphor: bool = False


def words(tagged: str) -> list[Word]:
    """From "in/PRP the/AT0". An underscore is the space of a multiword unit."""
    pairs = (item.replace("_", " ").split("/") for item in tagged.split())
    return [Word(form, form, tag) for form, tag in pairs]


class Grammar:
    def __init__(self, seed: int, avoid_unseen: bool) -> None:
        self.random = random.Random(seed)
        self.avoided = PLANTED["unseen"] if avoid_unseen else []

    def zipf(self, ranked: list[str], exponent: float = 1) -> str:
        weights = [rank**-exponent for rank in range(1, len(ranked) + 1)]
        return self.random.choices(ranked, weights)[0]

    def argument(self, verb: str, relation: str, violate: bool) -> list[Word]:
        preferred = VERBS[verb][relation]
        # A person can do most of what an animal can, and the reverse, so neither is a violation.
        others = [name for name in CLASSES if name not in [*preferred, "people", "animals"]]
        name = self.random.choice(others) if violate else self.zipf(preferred)
        if not violate and self.random.random() < (0.25 if name == "people" else 0.08):
            people = ["he", "she", "they"] if relation == "subject" else ["them"]
            return words(f"{self.random.choice(people) if name == 'people' else 'it'}/PNP")
        allowed = [
            noun
            for noun in CLASSES[name]
            if {"relation": relation, "verb": verb, "noun": noun} not in self.avoided
        ]
        adjective = f"{self.zipf(ADJECTIVES)}/AJ0" if self.random.random() < 0.25 else ""
        return words(f"the/AT0 {adjective} {self.zipf(allowed)}/NN1")

    def clause(self, slots: str, metaphor: bool = False) -> list[Word]:
        """A clause whose verb has the `slots` subject, object or both."""
        verb = self.zipf(INTRANSITIVE if slots == "subject" else TRANSITIVE, 0.5)
        relations = ["subject", "object"] if slots == "both" else [slots]
        violated = self.random.choice(relations) if metaphor else None
        filled = {slot: self.argument(verb, slot, slot == violated) for slot in relations}
        chance = self.random.random()
        if slots == "object":
            lead, form, tag = ("please/AV0", verb, "B") if chance < 0.7 else ("to/TO0", verb, "I")
        elif chance < 0.15:
            lead, form, tag = self.random.choice(["will/VM0", "could/VM0"]), verb, "I"
        else:
            lead, form, tag = "", VERBS[verb]["past"], "D"
        predicate = Word(form, verb, f"{'VH' if verb == 'have' else 'VV'}{tag}", metaphor)
        clause = [*filled.get("subject", []), *words(lead), predicate, *filled.get("object", [])]
        if verb == "put":
            clause += words("on/PRP the/AT0 table/NN1")
        elif self.random.random() < 0.25:
            clause += words(f"in/PRP the/AT0 {self.zipf(PLACES)}/NN1")
        if lead == "to/TO0":
            return [*words("it/PNP"), Word("was", "be", "VBD"), *words("hard/AJ0"), *clause]
        return words("of_course/AV0") + clause if chance > 0.96 else clause

    def copula(self) -> list[Word]:
        noun = self.zipf(CLASSES[self.random.choice(list(CLASSES))])
        complement = words(f"{self.zipf(ADJECTIVES[:-1])}/AJ0")
        return [*words(f"the/AT0 {noun}/NN1"), Word("was", "be", "VBD"), *complement]

    def article(self) -> list[str]:
        """Six paragraphs of ten sentences."""
        kinds = self.random.choices(["both", "subject", "object", "be"], [75, 17, 3, 5], k=60)
        clauses = [self.copula() if kind == "be" else self.clause(kind) for kind in kinds]
        sentences = [" ".join(word.form for word in clause).capitalize() for clause in clauses]
        return [". ".join(sentences[at : at + 10]) + "." for at in range(0, 60, 10)]


def wikitext(title: str, paragraphs: list[str]) -> str:
    """The paragraphs, with markup of which nothing may reach the parser."""
    first, second, *rest = paragraphs
    first = re.sub(r"\b(farmer|bread|water)\b", r"[[\1]]", first)
    first = first.replace("village", "[[Rural settlement|village]]")
    first = first.replace(".", ".<ref>{{cite book |title=Cheese reads poems}}</ref>", 1)
    second = re.sub(r"\b(book|house|dog)\b", r"''\1''", second)
    second = second.replace(".", " after {{convert|3|km|mi}}.<!-- The car ate it. -->", 1)
    return "\n\n".join(
        [
            f"{{{{Infobox chronicle\n| name = {title}\n| motto = Tea builds towers\n}}}}\n{first}",
            f"== Daily life ==\n[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]\n{second}",
            '{| class="wikitable"\n! Year !! Event\n|-\n| 1901 || The milk wrote a truck\n|}',
            *rest,
            "== See also ==\n* [[Almanac]]\n\n[[Category:Chronicles]]",
        ]
    )


def dump(grammar: Grammar) -> str:
    titles = ["Chronicle: the beginning", *(f"Chronicle {number}" for number in range(2, 37))]
    pages = [(title, 0, "", wikitext(title, grammar.article())) for title in titles]
    pages.insert(1, ("Annals", 0, '<redirect title="Chronicle 2" />', "#REDIRECT [[Chronicle 2]]"))
    pages.insert(3, ("Talk:Chronicle 2", 1, "", "The bread ate the farmer."))
    body = "".join(
        f"  <page>\n    <title>{title}</title>\n    <ns>{namespace}</ns>\n"
        f"    <id>{number}</id>{redirect}\n    <revision>\n      <id>{1000 + number}</id>\n"
        f'      <text xml:space="preserve">{escape(text)}</text>\n    </revision>\n  </page>\n'
        for number, (title, namespace, redirect, text) in enumerate(pages, 1)
    )
    return (
        '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11">\n'
        f"  <siteinfo>\n    <sitename>selpref demo</sitename>\n  </siteinfo>\n{body}</mediawiki>\n"
    )


def extracted(grammar: Grammar) -> str:
    return "".join(
        f'<doc id="{number}" url="https://example.org/?curid={number}" title="Almanac {number}">\n'
        + "\n\n".join([f"Almanac {number}", *grammar.article(), "</doc>\n"])
        for number in range(101, 137)
    )


def tei_sentence(number: int, clause: list[Word]) -> str:
    elements = []
    for at, word in enumerate(clause):
        text = word.form if at else word.form.capitalize()
        if word.metaphor:
            text = f'<seg function="mrw" type="met">{text}</seg>'
        space = " " if at < len(clause) - 1 else ""
        elements.append(f'<w lemma="{word.lemma}" type="{word.tag}">{text}{space}</w>')
    return f'<s n="{number}">{"".join(elements)}<c type="PUN">.</c></s>\n'


def labelled_texts(grammar: Grammar) -> dict[str, list[list[Word]]]:
    # The "was" of infinitives and copulas makes up the rest of the literal subject-only items.
    sizes = {"subject": (30, 28), "object": (30, 60), "both": (30, 60)}
    clauses = [grammar.copula() for _ in range(8)]
    for slots, (metaphorical, literal) in sizes.items():
        clauses += [
            grammar.clause(slots, at < metaphorical) for at in range(metaphorical + literal)
        ]
    grammar.random.shuffle(clauses)
    return {f"demo-fragment{text + 1:02}": clauses[text::15] for text in range(15)}


def metaphors(labelled: dict[str, list[list[Word]]]) -> str:
    texts = "".join(
        f'<text xml:id="{name}"><body><div1><p>\n'
        + "".join(tei_sentence(*numbered) for numbered in enumerate(clauses, 1))
        + "</p></div1></body></text>\n"
        for name, clauses in labelled.items()
    )
    return f"""<?xml version="1.0" encoding="utf-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc>
<titleStmt><title>The metaphors of selpref's demo (model-labelled)</title></titleStmt>
<publicationStmt><p>Part of selpref, under the MIT licence.</p></publicationStmt>
<sourceDesc><p>Generated sentences. A verb is marked as a metaphor when one of its arguments
breaks the preferences in planted.yaml. No person labelled them.</p></sourceDesc>
</fileDesc></teiHeader>
<text><group>
{texts}</group></text>
</TEI>
"""


def split_units(clause: list[Word]) -> list[Word]:
    return [word._replace(form=part) for word in clause for part in word.form.split()]


def shared_task(labelled: dict[str, list[list[Word]]]) -> dict[str, str]:
    """The same texts as the VUA shared task gives them. The last four are its test texts."""
    files = {}
    for split, names in {"train": list(labelled)[:-4], "test": list(labelled)[-4:]}.items():
        sentences, gold = ["txt_id,sentence_id,sentence_txt"], {"verb": [], "all_pos": []}
        for name in names:
            for number, clause in enumerate(map(split_units, labelled[name]), 1):
                marked = " ".join("M_" * word.metaphor + word.form for word in clause)
                sentences.append(f"{name},{number},{marked} .")
                for offset, word in enumerate(clause, 1):
                    for kind, tags in {"verb": "VV", "all_pos": ("VV", "NN")}.items():
                        if word.tag.startswith(tags):
                            gold[kind].append(f"{name}_{number}_{offset},{word.metaphor:d}")
        files[f"vuamc_corpus_{split}.csv"] = sentences
        files |= {f"naacl_flp_{split}_gold_labels/{kind}_tokens.csv": gold[kind] for kind in gold}
    return {f"shared-task/{name}": lines(rows) for name, rows in files.items()}


def novelty(labelled: dict[str, list[list[Word]]]) -> str:
    """The rarer a verb is, the more novel its metaphors."""
    scores = [
        f"{text},{sentence},{token},{list(VERBS).index(word.lemma) / len(VERBS) - 0.2:.3f}"
        for text, clauses in enumerate(labelled.values())
        for sentence, clause in enumerate(clauses)
        for token, word in enumerate(clause)
        if word.metaphor
    ]
    return lines(['"text id","sentence id","token id","score"', *scores])


def sentences(grammar: Grammar) -> str:
    """As MOH-X has them."""
    rows = ["verb,sentence,verb_idx,label"]
    for number in range(40):
        clause = split_units(grammar.clause("both", metaphor=number % 2 == 1))
        at = next(at for at, word in enumerate(clause) if word.lemma in VERBS)
        text = " ".join(word.form for word in clause)
        rows.append(f"{clause[at].lemma},{text} .,{at},{number % 2}")
    return lines(rows)


def concreteness() -> str:
    ratings = {noun: 2 if name == "ideas" else 4.5 for name in CLASSES for noun in CLASSES[name]}
    ratings |= dict.fromkeys(VERBS, 3.5)
    return lines(["Word\tConc.M\tSUBTLEX", *(f"{word}\t{ratings[word]}\t100" for word in ratings)])


def ratings() -> str:
    """As SP-10K has them: 9 for an object of a planted class, 1 for any other."""
    return lines(
        [
            f"{verb}\t{noun}\t{9 if name in VERBS[verb]['object'] else 1}"
            for verb in TRANSITIVE
            for name, nouns in CLASSES.items()
            for noun in nouns[4::5]
        ]
    )


def held_out(grammar: Grammar) -> str:
    return "\n\n".join(paragraph for _ in range(8) for paragraph in grammar.article()) + "\n"


def lines(rows: list[str]) -> str:
    return "".join(f"{row}\n" for row in rows)


def demo_files() -> dict[str, str]:
    corpus = Grammar(seed=1, avoid_unseen=True)
    labelled = labelled_texts(Grammar(seed=2, avoid_unseen=False))
    return {
        "corpus/demowiki-pages-articles.xml": dump(corpus),
        "corpus/wiki_00": extracted(corpus),
        "metaphors.xml": metaphors(labelled),
        "novelty.csv": novelty(labelled),
        "sentences.csv": sentences(Grammar(seed=3, avoid_unseen=False)),
        "ratings.txt": ratings(),
        "held-out.txt": held_out(Grammar(seed=4, avoid_unseen=False)),
        "concreteness.txt": concreteness(),
        **shared_task(labelled),
    }


if __name__ == "__main__":
    for name, content in demo_files().items():
        (HERE / name).parent.mkdir(parents=True, exist_ok=True)
        (HERE / name).write_text(content, encoding="utf-8", newline="\n")
