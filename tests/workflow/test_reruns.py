"""A change reruns its stage and what follows it, and nothing else."""

import pytest

from selpref.io.tables import read_table

ENDING = {"provenance", "html_report", "explorer", "metaphor_tables"}
FIGURES = {
    f"{part}_figures" for part in ("metaphor", "plausibility", "detection", "novelty", "latin")
}
PROGRAM = "\nimport "  # which every module has, so that an edit can go before it


def test_a_second_run_does_nothing(folder, snakemake):
    assert "Nothing to be done" in snakemake(folder)


@pytest.mark.parametrize(
    ("setting", "rerun", "kept"),
    [
        ("network={epochs: 3}", "train_network", ["parse", "kmeans", "metaphor_controls"]),
        ("classes={replace: nouns}", "score", ["kmeans", "train_network"]),
        ("metaphor={folds: 5}", "metaphor_evaluation", ["metaphor_items", "score"]),
        ("metaphor={resamples: 9}", "metaphor_claims", ["plausibility", "novelty", "light"]),
        ("latin={reading: {threshold: 0.5}}", "latin_profiles", ["train_constructions"]),
        ("parser={engine: spacy}", "parse", ["extract", "kmeans"]),
        ("kmeans={engine: sklearn}", "kmeans", ["parse", "seed_kmeans", "induce_brown"]),
    ],
)
def test_a_setting_reruns_its_stage_and_no_earlier_one(folder, setting, rerun, kept, planned):
    jobs = planned(folder, "--config", setting)
    assert {rerun, "html_report"} <= set(jobs) and not set(kept) & set(jobs)


@pytest.mark.parametrize(
    ("module", "rerun"),
    [
        ("studies/drawing.py", {"html_report", *FIGURES}),
        ("studies/latin/claims.py", {"latin_claims", "claims", *FIGURES, *ENDING}),
        (
            "studies/novelty/correlations.py",
            {"novelty", "novelty_scorer", "list_detectors", *FIGURES, *ENDING},
        ),
    ],
)
def test_a_late_stages_code_reruns_just_what_follows(folder, planned, edit, module, rerun):
    edit(module, PROGRAM, f"\nCHANGED = 1{PROGRAM}")
    assert set(planned(folder)) == rerun


@pytest.mark.parametrize(
    ("module", "rerun", "kept"),
    [
        ("corpus/readers/wikitext.py", "extract", ["convert_vectors", "kmeans", "metaphor_items"]),
        ("syntax/arguments.py", "parse", ["extract", "kmeans"]),
        ("syntax/tagsets.py", "latin_frames", ["extract", "parse", "train_network"]),
        ("lexicon/classes/lloyd.py", "kmeans", ["parse", "induce_brown", "train_network", "light"]),
    ],
)
def test_an_early_stages_code_spares_the_others(folder, planned, edit, module, rerun, kept):
    edit(module, PROGRAM, f"\nCHANGED = 1{PROGRAM}")
    jobs = planned(folder)
    assert {rerun, "html_report"} <= set(jobs) and not set(kept) & set(jobs)


def test_restyling_redraws_and_a_comment_or_docstring_reruns_nothing(folder, planned, edit):
    edit("syntax/arguments.py", PROGRAM, f"\n# A comment.{PROGRAM}")
    edit("io/spreadsheets.py", "Keep users'", "Stop users'")
    edit("core/figures.mplstyle", "font.size: 9", "font.size: 10")
    assert set(planned(folder)) == {"html_report", *FIGURES}


def test_a_new_file_is_parsed_alone_and_an_edited_one_again(new_folder, snakemake):
    folder = new_folder("growing")
    (folder / "texts").mkdir()
    (folder / "mine.yaml").write_text("{corpus: {inputs: [texts]}, parts: [counts]}")

    def run(**texts):
        """The documents of each new parse, and the objects in the counts."""
        before = {
            path: path.stat().st_mtime_ns
            for path in folder.glob("results/shared/parsed/*/occurrences/*")
        }
        for name, noun in texts.items():
            (folder / "texts" / name).write_text(f"The dog ate the {noun}.")
        snakemake(folder, "results/mine/counts.parquet", "--study", "mine.yaml")
        assert all(path.stat().st_mtime_ns == time for path, time in before.items())
        new = [
            read_table(path)["document"].nunique()
            for path in folder.glob("results/shared/parsed/*/occurrences/*")
            if path not in before
        ]
        counts = read_table(folder / "results/mine/counts.parquet")
        return new, counts.query("relation == 'object'")["noun"].tolist()

    assert run(a="apple", c="cake") == ([2], ["apple", "cake"])
    assert run(b="bread") == ([1], ["apple", "bread", "cake"])
    assert run(b="meat") == ([1], ["apple", "cake", "meat"])
