"""The `selpref` command. Each subcommand imports what it needs, so that --help is quick."""

import argparse
import gc
import logging
import os
import sys
from collections.abc import Callable
from io import StringIO
from pathlib import Path
from typing import Any, NoReturn

import selpref
from selpref.config.encodings import encoding
from selpref.errors import InputError
lazy from selpref.api.count import write_counts
lazy from selpref.api.detection.command import run_detect
lazy from selpref.api.exports import check_export, export
lazy from selpref.api.printing import print_table
lazy from selpref.jobs.launch import launch
lazy from selpref.pages.explorer.site import explore_corpus

FORMATS = ["table", "csv", "json"]
SOURCE = "a folder of index, a study's results folder, or a counts file"
CONDITIONS = "FIELD=VALUE or FIELD=LOW..HIGH; repeat it for other values or fields"
Add = Callable[..., Any]  # a command's `add_argument`

logger = logging.getLogger("selpref.api")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {text!r}")
    return int(text)


# The parser names these wrappers, since to name a lazy import is to load it.


def run_workflow(**options: Any) -> None:
    launch(**options)


def count(**options: Any) -> None:
    write_counts(**options)


def index(output: Path, **options: Any) -> None:
    corpus = selpref.index(output=output, **options)

    explore_corpus(corpus)
    if fields := [name for name in corpus.documents.columns[:-1] if name != "id"]:
        logger.info("fields for --where and --by: %s", ", ".join(fields))
    logger.info("to browse it, open %s", output / "explorer/index.html")


def spare_last_collection() -> None:
    """That at the exit. But triton, which transformers loads, would report its objects as leaks."""
    if "triton" not in sys.modules:
        gc.freeze()


def printing(query: str) -> Callable[..., None]:
    def run(
        format: str, output: Path | None, force: bool, side: str | None = None, **options: Any
    ) -> None:
        gc.disable()  # It would go over the libraries' objects again and again as they load.

        if output:
            check_export(output, force)
        if side:
            options[side] = options.pop("word")
        table = getattr(selpref, query)(**options)
        export([table], output) if output else print_table(table, format)
        spare_last_collection()

    return run


def detect(**options: Any) -> None:
    # The collector would go over the libraries' objects again and again as they load.
    gc.set_threshold(100_000)
    run_detect(**options)
    spare_last_collection()


def add_output(add: Add, formats: list[str], suffixes: str) -> None:
    add("--format", choices=formats, default=formats[0])
    add("-o", "--output", type=Path, metavar="FILE", help=f"save as {suffixes}")
    add("--force", action="store_true", help="replace that file if it is there")


def add_reading(add: Add) -> None:
    add("--text-column", default="text", metavar="NAME", help="of a table or records (text)")
    add("--input-format", metavar="NAME", help="where a file leaves it open: text, lines, csv, ...")
    add("--encoding", type=encoding, default="utf-8")


def add_parsing(add: Add, output: str) -> None:
    add("files", nargs="+", type=Path, metavar="FILE", help="files, folders, archives or globs")
    add("-o", "--output", type=Path, required=True, metavar=output)
    add("--language", metavar="CODE", help="such as de, fr or es (en); its pipeline is fetched")
    add("--arguments", choices=["full", "arcs"], default="full", help="arcs: as in the paper")
    add_reading(add)
    add("--engine", choices=["auto", "spacy"], help="auto (the default) is faster where it can be")
    add("--precision", choices=["float32", "bfloat16"], help="of the auto engine (float32)")
    add("--pipeline", help="a spaCy pipeline's name or folder (the language's)")
    add("--jobs", type=positive, metavar="N", help="processes (one a core)")


def add_selection(add: Add) -> None:
    add("--slot", help="such as subject, object, prep_with or adjective")
    add("--where", action="append", metavar="CONDITION", help=CONDITIONS)


def add_word(add: Add, **word: str) -> None:
    add("word", metavar="WORD", help="a verb or a noun, in any form", **word)
    add("--as", dest="side", choices=["verb", "noun"], help="where WORD may be either")
    add_selection(add)
    add("--min-count", type=positive, metavar="N", help="leave out rarer pairs")
    add(
        "--all",
        dest="all_words",
        action="store_true",
        help="with pronouns, numbers and pairs seen once",
    )


def build_parser() -> Parser:
    parser = Parser("selpref", description="Learn which arguments verbs prefer.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[..., None], about: str) -> Add:
        own = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        own.set_defaults(run=run)
        return own.add_argument

    def query(name: str, about: str) -> Add:
        add = command(name, printing(name), about)
        add("--from", dest="source", required=True, metavar="PATH", help=SOURCE)
        add_output(add, FORMATS, ".csv, .xlsx or .json")
        return add

    add = command("run", run_workflow, "run the workflow here; other arguments go to Snakemake")
    add("--study", metavar="NAME", help="demo (the default), sample, paper or your study's file")

    add_parsing(command("index", index, "make a corpus of files, with their metadata"), "FOLDER")
    add_parsing(command("count", count, "only count the arguments of each verb"), "COUNTS.parquet")

    add = query("profile", "show what a verb takes, or which verbs take a noun")
    add_word(add)
    add("--measure", default="logDice", help="logDice (the default), count, CP, SA or PMI")
    add("--top", type=positive, default=10, metavar="N", help="pairs of each slot (10)")
    add("--model", help="order the pairs by this model, such as contrastive, and not by --measure")
    add("--treebank", action="store_true", help="ask the treebanks, though the corpus has WORD too")

    add = query("concordance", "list the sentences of a verb, a noun or a pair")
    add("--verb")
    add("--noun")
    add_selection(add)
    add("--sort", metavar="KEY,...", help="any columns, or the words to the left or right")
    add("--sample", type=positive, metavar="N", help="draw this many lines at random")
    add("--seed", type=int, default=0, metavar="N", help="of the sample (0)")

    add = query("compare", "find the pairs that differ between corpora or groups of texts")
    add_word(add, nargs="?")
    add("--to", dest="target", metavar="PATH", help="the other corpus")
    add("--by", metavar="FIELD", help="or FIELD=A,B for some of its values or ranges")
    add("--period", type=positive, metavar="N", help="join the field's years or numbers by N")
    add("--rates", action="store_true", help="test rates per word, and not shares of WORD's hits")
    add("--top", type=positive, default=20, metavar="N", help="pairs (20)")
    add("--plot", type=Path, metavar="FILE", help="draw a figure, as .pdf, .svg or .png")

    add = query("score", "score pairs of verb and noun")
    add("pairs", metavar="PAIRS", help="CSV or Excel, with verb, noun and (optional) relation")
    models = "counts (the default), blended, contrastive, kmeans-320, latin, latin-combined, ..."
    add("--model", default="counts", help=models)
    add("--relation", default="object", help="of pairs that have none (object)")
    add("--encoding", type=encoding, default="utf-8")

    add = command("detect", detect, "find the metaphors of English texts")
    texts = "files, folders, globs or an indexed corpus (standard input)"
    add("files", nargs="*", metavar="FILE", help=texts)
    add("--from", dest="source", metavar="PATH", help=f"{SOURCE}, for its detector and reasons")
    detectors = "quick, one of the study's, or a detector's folder (the study's best, or quick)"
    add("--detector", metavar="NAME", help=detectors)
    content = "content adds nouns, adjectives and adverbs (verbs)"
    add("--words", choices=["verbs", "content"], default="verbs", help=content)
    add("--verb", help="judge only this verb")
    add("--noun", help="judge only the verbs that take this noun")
    add("--where", action="append", metavar="CONDITION", help=CONDITIONS)
    add_output(add, [*FORMATS, "html"], ".csv, .xlsx, .json or .html")
    add_reading(add)
    return parser


def main() -> None:
    parser = build_parser()
    known, others = parser.parse_known_args()
    options = vars(known)
    if known.run is run_workflow:
        options["arguments"] = others
    elif others:
        parser.error(f"unknown argument {others[0]}")
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    # Notes follow the answer, where they are seen, and an error stands alone.
    notes = StringIO()
    logger.setLevel(logging.INFO)
    logger.addHandler(logging.StreamHandler(notes))
    try:
        options.pop("run")(**options)
        sys.stdout.flush()
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (InputError, OSError) as error:
        sys.exit(f"selpref: {' '.join(str(error).split())}")
    except KeyboardInterrupt:
        sys.exit(130)
    for note in dict.fromkeys(notes.getvalue().splitlines()):
        print("".join(filter(str.isprintable, note)), file=sys.stderr)
