"""The languages that selpref parses: each one's pipeline, and what its labels leave unsaid."""

from collections.abc import Mapping
from dataclasses import dataclass, field

ENGLISH = "en"


@dataclass(frozen=True)
class Grammar:
    name: str
    pipeline: str = ""  # a source
    phrasal: str = "{verb} {particle}"  # how a verb is written with its particle
    infinitives: tuple[str, ...] = ()  # the endings of verbs' lemmas
    capitalises_nouns: bool = False
    function_words: str = ""  # pronouns and numerals; without these, a corpus's tags show them
    object_control: str = ""  # verbs whose object does what follows, as in "ask him to stay"
    # The rest is needed only where the pipeline does not mark it.
    passive_auxiliaries: tuple[str, ...] = ()  # lemmas
    relative_pronouns: tuple[str, ...] = ()
    object_markers: tuple[str, ...] = ()  # prepositions that an object may have and stay one
    contractions: Mapping[str, str] = field(default_factory=dict)  # to their preposition


GRAMMARS = {
    ENGLISH: Grammar(
        "English",
        "en_core_web_sm",
        object_control="""
            advise allow ask assign authorise authorize beg cause challenge command compel convince
            direct empower enable encourage entitle expect forbid force get help inspire instruct
            invite lead motivate oblige order permit persuade press pressure prompt remind request
            require teach tell tempt train urge want warn
        """,
        function_words="""
            i me you he him she her it we us they them myself yourself himself herself itself
            ourselves yourselves themselves this that these those who whom which what whoever
            whatever there something anything nothing everything someone anyone everyone somebody
            anybody nobody everybody all some any each both many much more most few none one two
            three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
            seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
            hundred thousand million billion trillion another other either neither several
            whichever whose oneself yours his hers ours theirs thou thee ye thyself 's 'em
            such m bn
        """,
        relative_pronouns=("that",),
    ),
    "ca": Grammar(
        "Catalan",
        "ca_core_news_md",
        infinitives=("ar", "er", "ir", "re"),
        passive_auxiliaries=("ser",),
        object_markers=("a",),
    ),
    "da": Grammar(
        "Danish",
        "da_core_news_md",
        passive_auxiliaries=("blive",),
        relative_pronouns=("der", "som"),
    ),
    "de": Grammar(
        "German",
        "de_core_news_sm",
        phrasal="{particle}{verb}",
        infinitives=("en", "ln", "rn", "tun", "sein"),
        capitalises_nouns=True,
        object_control="""
            auffordern befehlen bitten empfehlen erlauben ermöglichen gestatten heißen helfen hören
            lassen raten sehen überreden verbieten zwingen
        """,
        passive_auxiliaries=("werden",),
    ),
    "el": Grammar("Greek", "el_core_news_md"),
    "es": Grammar(
        "Spanish",
        "es_core_news_md",
        infinitives=("ar", "er", "ir", "ír"),
        object_control="animar ayudar dejar impedir invitar obligar ordenar pedir permitir",
        passive_auxiliaries=("ser",),
        object_markers=("a",),
        contractions={"al": "a", "del": "de"},
    ),
    "fi": Grammar("Finnish", "fi_core_news_md"),
    "fr": Grammar(
        "French",
        "fr_core_news_md",
        infinitives=("er", "ir", "re", "ïr"),
        object_control="aider autoriser empêcher forcer inciter inviter laisser obliger permettre",
        contractions={"au": "à", "aux": "à", "du": "de", "des": "de", "d'": "de"},
    ),
    "hr": Grammar("Croatian", "hr_core_news_md"),
    "it": Grammar("Italian", "it_core_news_md", infinitives=("are", "ere", "ire", "rre")),
    "lt": Grammar("Lithuanian", "lt_core_news_md"),
    "nb": Grammar("Norwegian", "nb_core_news_md"),
    "nl": Grammar("Dutch", "nl_core_news_md", phrasal="{particle}{verb}", infinitives=("n",)),
    "pl": Grammar("Polish", "pl_core_news_md"),
    "pt": Grammar("Portuguese", "pt_core_news_md", infinitives=("ar", "er", "ir", "or", "ôr")),
    "ro": Grammar("Romanian", "ro_core_news_md", object_markers=("pe",)),
    "sl": Grammar("Slovene", "sl_core_news_md"),
    "sv": Grammar("Swedish", "sv_core_news_md"),
}


def grammar_of(language: str) -> Grammar:
    """A user's own pipeline may be of any language."""
    return GRAMMARS.get(language, Grammar(f"the language {language}"))


def language_code(given: object) -> str:
    """From a code or a name, in any letter case."""
    # YAML reads Norwegian's `no` as false.
    codes = {own.name.lower(): code for code, own in GRAMMARS.items()} | {"no": "nb", "false": "nb"}
    return codes.get(str(given).lower(), str(given).lower())
