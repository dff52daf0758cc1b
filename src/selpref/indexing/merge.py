"""Counts over all shards."""

from pathlib import Path

from selpref.core.grammars import grammar_of
from selpref.errors import InputError
from selpref.indexing.counts import Notes
from selpref.indexing.selection import arguments_query
from selpref.io.atomic import atomic
from selpref.io.queries import Database, open_database, scan
from selpref.io.tables import read_note, shard_files
from selpref.syntax.settings import ParserSettings


def merge_counts(
    occurrences: Path, counts: Path, threads: int, settings: ParserSettings, arguments: str
) -> None:
    """How often each (relation, verb, noun) occurs.

    Relations whose heads are no verbs come last, so that adding one moves none of the verbs' rows.
    """
    rows, others = arguments_query(occurrences, arguments), settings.of_other_heads
    words = sum(int(read_note(shard, "words") or 0) for shard in shard_files(occurrences))
    with atomic(counts) as scratch, open_database(threads, counts) as database:
        is_known = grammar_of(settings.language).function_words
        listed = [] if is_known else _function_words(database, rows)
        notes = Notes(others, arguments, settings.language, words, listed)
        pairs = database.summed(f"(SELECT *, 1 AS count FROM {rows})", "relation, verb, noun")
        order = f"list_contains({others}::VARCHAR[], relation), relation, verb, noun"
        if not database.write(f"FROM {pairs} ORDER BY {order}", scratch, **notes.as_text()):
            raise InputError(
                "the corpus yields no pairs: no word with one of parser.verb_tags has a dependent "
                "with a label of parser.relations. Is the text in the pipeline's language?"
            )


def _function_words(database: Database, rows: str) -> list[str]:
    """By their tags. Those with digits are too many to list, and are known at sight."""
    return database.frame(rf"""
        SELECT noun FROM {rows} WHERE NOT regexp_matches(noun, '\d') GROUP BY noun
        HAVING count(*) > 1 AND avg((dependent_pos IN ('PRON', 'DET', 'NUM'))::INTEGER) > 0.5
        ORDER BY noun
    """)["noun"].tolist()


def merge_bigrams(parts: list[Path], bigrams: Path, threads: int) -> None:
    with atomic(bigrams) as scratch, open_database(threads, bigrams) as database:
        summed = database.summed(scan(parts), '"left", "right"')
        database.write(f"FROM {summed} ORDER BY ALL", scratch)
