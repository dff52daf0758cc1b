"""The command's answer: a table, a file or a page, written batch by batch."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from tqdm import tqdm

from selpref.api.arguments import Where
from selpref.api.detection.answers import TYPES, Answers, judge_texts
from selpref.api.detection.inputs import STANDARD_INPUT, corpus_texts, read_texts
from selpref.api.detection.judge import LISTING, open_judge
from selpref.api.detection.marking import highlighted, write_page
from selpref.api.detection.words import Wanted
from selpref.api.exports import SUFFIXES, check_export, export, write_text
from selpref.api.printing import print_table
from selpref.api.stores import Store
from selpref.config.section import validate
from selpref.corpus.settings import Reading
from selpref.indexing.marks import around_words, shortened
from selpref.io.atomic import atomic
from selpref.io.cells import column_name

REACH = 60  # characters on each side of a word, in the table for people


def run_detect(
    files: list[str],
    source: str | None,
    detector: str | None,
    words: str,
    verb: str | None,
    noun: str | None,
    where: Where,
    format: str,
    output: Path | None,
    force: bool,
    input_format: str | None,
    **how: str,
) -> None:
    if output:
        check_export(output, force, [*SUFFIXES, ".html"])
        format = output.suffix[1:].lower()
    store, wanted = Store.open(source) if source else None, Wanted.of(words, verb, noun)
    if store and not files and (where or _means_own_texts(store)):
        texts = corpus_texts(store, where)
    else:
        reading = validate(Reading, how | {"format": input_format})
        texts = read_texts(files or [STANDARD_INPUT], reading, where)
    judge = open_judge(store, detector)
    batches = _with_progress(judge_texts(texts, judge, wanted, store))
    if format == "html" and output:
        with atomic(output) as scratch, scratch.open("w", encoding="utf-8") as stream:
            write_page(batches, judge, stream)
    elif format == "html":
        write_page(batches, judge, sys.stdout)
    elif format == "table":
        for answers in batches:
            tqdm.write(highlighted(answers) if sys.stdout.isatty() else "", end="")
            print_table(_for_people(answers.table()), format)
    else:
        with _alike(answers.table() for answers in batches) as tables:
            if format == "xlsx":
                tables = (table.assign(label="") for table in tables)
            export(tables, output) if output else write_text(tables, format, sys.stdout.buffer)


def _means_own_texts(store: Store) -> bool:
    """If nothing is piped in. A study's detector is meant for other texts than its corpus."""
    if store.has(LISTING) or not store.index:
        return False
    return sys.stdin.isatty() or not sys.stdin.buffer.peek(1)  # type: ignore[union-attr]


def _with_progress(batches: Iterable[Answers]) -> Iterator[Answers]:
    with tqdm(unit=" words", unit_scale=True, leave=False, disable=None, delay=1) as bar:
        for answers in batches:
            bar.clear()
            yield answers
            bar.update(sum(len(text.text.split()) for text in answers.texts))


@contextmanager
def _alike(tables: Iterable[pd.DataFrame]) -> Iterator[Iterator[pd.DataFrame]]:
    """With the same columns. A later file may bring a new field, so the tables wait on disk."""
    spellings: dict[str, str] = {}
    with TemporaryDirectory(prefix="selpref-") as folder:
        for number, table in enumerate(tables):
            joined: dict[str, pd.Series] = {}
            for name, column in table.items():
                spelt = spellings.setdefault(column_name(str(name)), str(name))
                joined[spelt] = joined.get(spelt, column).fillna(column)
            pd.DataFrame(joined).to_parquet(Path(folder, f"{number:09}"))
        fields = [name for name in spellings.values() if name not in TYPES]
        columns = [*fields, *(name for name in spellings.values() if name in TYPES)]
        yield (
            pd.read_parquet(path).reindex(columns=columns).astype(dict.fromkeys(fields, "str"))
            for path in sorted(Path(folder).iterdir())
        )


def _for_people(table: pd.DataFrame) -> pd.DataFrame:
    """Without the empty columns, and with the word marked in the nearest part of its sentence."""
    marked = []
    for before, word, after in around_words(table):
        before, after = shortened(before, after, REACH)
        marked.append(f"{before}[[{word}]]{after}")
    shown = table.assign(sentence=pd.array(marked, "str")).drop(columns="offset")
    return shown.loc[:, (shown.notna() & shown.ne("")).any()] if len(shown) else shown
