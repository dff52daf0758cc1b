# What each part of a study reads and makes. A part's page in the report is a template of its name.
from typing import NamedTuple


class Figures(NamedTuple):
    names: str
    drawn_in: str  # a module of selpref.studies, whose draw_figures takes the tables
    tables: dict


class Part(NamedTuple):
    rule_files: str  # in this folder
    sources: list
    tables: str
    figures: Figures | None = None
    others: tuple = ()  # further outputs, within the study's folder


BROWN = study.brown.input
RATED = [rated.input for rated in study.plausibility.ratings.values() if rated]
WORKS = [work for _, works in study.latin.works for work in works if work != "corpus"]
ALL_PARTS = {
    "counts": Part(
        "corpus counts",
        [*study.corpus.inputs, study.parser.pipeline],
        "corpus pages engines",
        others=("corpus.json",),
    ),
    "models": Part(
        "vectors clustering models",
        [study.vectors.input, *(BROWN.replace("{k}", str(k)) for k in study.classes.k if BROWN)],
        "clusters network_loss",
        others=("models.json",),
    ),
    "metaphor": Part(
        "scores metaphor",
        [study.metaphor.input],
        """datasets metaphor_corpus metaphor_cv metaphor_controls metaphor_coverage
        metaphor_generalisation metaphor_variants metaphor_errors metaphor_agreement
        metaphor_sizes metaphor_size_means""",
        Figures(
            "f1_by_k f1_by_size ours_against_paper network_loss",
            "metaphor.figures",
            {
                "results": "metaphor_cv",
                "sizes": "metaphor_sizes",
                "means": "metaphor_size_means",
                "losses": "network_loss",
            },
        ),
    ),
    "plausibility": Part(
        "plausibility",
        [*RATED, study.plausibility.held_out],
        "plausibility plausibility_development pseudo_disambiguation learning_curve coherence",
        Figures(
            "plausibility learning_curve",
            "plausibility.figures",
            {"results": "plausibility", "curve": "learning_curve"},
        ),
    ),
    "detection": Part(
        "vectors detection",
        [
            study.vectors.input,
            study.detection.shared_task,
            study.detection.concreteness,
            *filter(None, study.detection.test_sets.values()),
        ],
        "detection detection_genres detection_gains detection_seeds",
        Figures("detection", "plausibility.figures", {"results": "detection"}),
        ("detector.json",),
    ),
    "novelty": Part(
        "novelty",
        [study.novelty.input],
        "novelty novelty_variants novelty_gains novelty_correlations",
        Figures("novelty", "plausibility.figures", {"results": "novelty"}),
    ),
    "latin": Part(
        "latin",
        WORKS,
        """latin_works latin_summary latin_table1 latin_table2 latin_table3 latin_draws
        latin_heldout latin_subsets latin_differences latin_weights latin_readings""",
        Figures(
            "latin_profile latin_sizes latin_heldout",
            "latin.figures",
            {"profile": "latin_figure1", "sizes": "latin_sizes", "heldout": "latin_heldout"},
        ),
        ("latin.json",),
    ),
}
PARTS = {name: ALL_PARTS[name] for name in study.all_parts}
