"""The `selpref` command. Each subcommand imports what it needs, so that --help is quick."""

import argparse
import os
import sys
from pathlib import Path

from selpref.errors import InputError


def count(options: argparse.Namespace) -> None:
    from platformdirs import user_cache_path

    from selpref.config.study import load_study
    from selpref.counts.pool import count_files
    from selpref.sources.catalog import find_files
    from selpref.sources.pipelines import pipeline_folder

    given = {key: getattr(options, key) for key in ("pipeline", "engine", "precision")}
    overrides = {key: value for key, value in given.items() if value}
    settings = load_study({"study": "paper", "parser": overrides}).parser
    found = {pattern: find_files(pattern) for pattern in options.files}
    if missing := [pattern for pattern, matches in found.items() if not matches]:
        raise InputError(f"{missing[0]}: matches no file")
    files = list({file.resolve(): file for matches in found.values() for file in matches}.values())
    if options.output.suffix != ".parquet" or options.output.is_dir():
        raise InputError(f"{options.output}: the output must be a file that ends in .parquet")
    if options.output.resolve() in map(Path.resolve, files):
        raise InputError(f"{options.output}: is an input too")
    resources = Path("resources")  # where the workflow has put the pipeline, if it ran here
    if not (resources / settings.pipeline).is_dir():
        resources = user_cache_path("selpref")
    pipeline = pipeline_folder(settings.pipeline, resources)
    words, engine = count_files(files, options.output, pipeline, settings, options.jobs)
    print(f"{options.output}: pairs of {words:,} words, parsed by {engine}", file=sys.stderr)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {text!r}")
    return int(text)


def build_parser() -> argparse.ArgumentParser:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    parser = argparse.ArgumentParser("selpref", description="Learn which arguments verbs prefer.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    about = "count the subjects and objects of each verb in a corpus"
    command = commands.add_parser("count", help=about, description=about)
    command.set_defaults(run=count)
    add = command.add_argument
    add("files", nargs="+", metavar="FILE", help="text, WikiExtractor output or MediaWiki XML")
    add("-o", "--output", type=Path, required=True, metavar="COUNTS.parquet")
    add("--engine", choices=["auto", "spacy"], help="auto (the default) is faster where it can be")
    add("--precision", choices=["float32", "bfloat16"], help="of the auto engine (float32)")
    add("--pipeline", help="a spaCy pipeline's name or folder (en_core_web_sm)")
    add("--jobs", type=positive, default=cores, metavar="N", help="processes (one a core)")
    return parser


def main() -> None:
    options = build_parser().parse_args()
    try:
        options.run(options)
    except (InputError, OSError) as error:
        sys.exit(f"selpref: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
