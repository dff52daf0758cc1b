"""Build a corpus's index: its hits sorted by verb and by noun, so that a query reads only its own.

Each side has its words in parts of like size. A part is a file of hits, and a file of their pairs.
"""

import shutil
from pathlib import Path

from selpref.core.columns import SIDES
from selpref.indexing.catalogue import TEXTS, write_catalogue
from selpref.indexing.counts import counted_arguments
from selpref.indexing.hits import counting, part_file, totals_file
from selpref.indexing.selection import arguments_query
from selpref.io.manifests import write_manifest
from selpref.io.queries import Database, open_database, scan

PART = 8_000_000  # hits, few enough to sort in memory


def build_index(
    occurrences: Path, documents: Path, counts: Path, folder: Path, manifest: Path, threads: int
) -> None:
    folder.mkdir(parents=True)
    with open_database(threads, folder) as database:
        catalogue = write_catalogue(database, documents, folder)
        hits = f"""(
            SELECT relation, verb, noun, listed.document, sentence_start::INTEGER AS start,
                (sentence_end - sentence_start)::INTEGER AS length,
                (head_start - sentence_start)::INTEGER AS verb_start,
                (head_end - head_start)::INTEGER AS verb_length,
                (dependent_start - sentence_start)::INTEGER AS noun_start,
                (dependent_end - dependent_start)::INTEGER AS noun_length
            FROM {arguments_query(occurrences, counted_arguments(counts))} AS found
            JOIN {scan([catalogue])} AS listed
                ON found.shard = listed.shard AND found.document = listed.row
        )"""
        for side in SIDES:
            totals = f"""
                SELECT {side}, relation, sum(count)::BIGINT AS count FROM {scan([counts])}
                GROUP BY ALL ORDER BY ALL
            """
            database.write(totals, totals_file(folder, side))
        first_words = {side: _sort_side(database, hits, side, folder) for side in SIDES}
    sealed = [catalogue, folder / TEXTS, *(totals_file(folder, side) for side in SIDES)]
    settings = {"first_words": first_words}
    write_manifest(manifest, settings, counts=counts, index=folder, sealed=sealed)


def _sort_side(database: Database, hits: str, side: str, folder: Path) -> list[str]:
    """Returns the first word of each part."""
    totals = {own: scan([totals_file(folder, own)]) for own in SIDES}
    parts = database.keep(f"""
        SELECT {side}, (sum(sum(count)) OVER (ORDER BY {side}) // {PART})::INTEGER AS part
        FROM {totals[side]} GROUP BY {side}
    """)
    relations = database.keep(
        f"SELECT relation, sum(count)::BIGINT AS total FROM {totals['verb']} GROUP BY relation"
    )
    unsorted = folder / "unsorted"
    database.write(f"SELECT * FROM {hits} JOIN {parts} USING ({side})", unsorted, by="part")
    firsts = database.frame(f"SELECT part, min({side}) AS word FROM {parts} GROUP BY 1 ORDER BY 1")
    for number, part in enumerate(firsts["part"]):
        own = scan((unsorted / f"part={part}").iterdir())
        sorted_hits = part_file(folder, side, "hits", number)
        database.write(f"SELECT * FROM {own} ORDER BY {side}, document", sorted_hits)
        shutil.rmtree(unsorted / f"part={part}")
        pairs = f"""
            SELECT pairs.*, verbs.count AS verb_total, nouns.count AS noun_total, total
            FROM {counting(scan([sorted_hits]))} AS pairs
            JOIN {totals["verb"]} AS verbs USING (relation, verb)
            JOIN {totals["noun"]} AS nouns USING (relation, noun)
            JOIN {relations} USING (relation)
            ORDER BY {side}, relation, verb, noun
        """
        database.write(pairs, part_file(folder, side, "pairs", number))
    unsorted.rmdir()
    return firsts["word"].tolist()
