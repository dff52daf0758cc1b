# Beyond the paper: how good are the preference models themselves?
from contextlib import suppress

from selpref.studies.plausibility.checks import check_ratings

RATINGS = {
    name: (one_file(rated.input), rated.relation, rated.strata)
    for name, rated in study.plausibility.ratings.items()
}
RATED = [file for file, *_ in RATINGS.values()]
# Under --sdm conda only the jobs may have the library for workbooks. They check the relations too.
with refusing(), suppress(ImportError):
    for file in set(RATED) & set(OWN_FILES):
        check_ratings(Path(file), study.parser)
INTERVALS = {"resamples": study.plausibility.resamples, "seed": study.seed}
QUICK_MODELS = {name: MODELS[name] for name in ("counts", "similarity")}


rule count_held_out:
    """The pairs of text that no model has seen."""
    input:
        files=source_files(study.plausibility.held_out),
        pipeline=pipeline(),
    output:
        counts=f"{RESULTS}/plausibility/held_out.parquet",
    resources:
        **request(2500),
    params:
        call(
            "indexing.parallel:count_files",
            settings=study.parser,
            arguments=study.arguments,
            how={"language": study.parser.language},
        ),
    shell:
        STEP


rule plausibility:
    """Every model against human ratings, and in pseudo-disambiguation."""
    input:
        RATED,
        models=rules.list_models.output.manifest,
        held_out=rules.count_held_out.output.counts,
    output:
        results=f"{TABLES}/plausibility.csv",
        development=f"{TABLES}/plausibility_development.csv",
        contest_results=f"{TABLES}/pseudo_disambiguation.csv",
        scope=f"{TABLES}/plausibility_scope.csv",
    resources:
        **request(4500 + CORPUS_MB, 60 + CORPUS_MB / 200),
    params:
        call(
            "studies.plausibility.steps:judge_models",
            ratings=RATINGS,
            rivals=study.plausibility.rivals,
            **INTERVALS,
        ),
    shell:
        STEP


rule learning_curve:
    """Agreement with the ratings as the corpus grows."""
    input:
        RATED,
        vectors=VECTORS,
        documents=DOCUMENTS,
        occurrences=OCCURRENCES,
    output:
        curve=f"{TABLES}/learning_curve.csv",
    resources:
        **request(3000, growing(10, occurrences=0.01)),
    params:
        call(
            "studies.plausibility.steps:learning_curve",
            modules_of(QUICK_MODELS.values()),
            models=QUICK_MODELS,
            ratings=RATINGS,
            arguments=study.arguments,
            sizes=study.plausibility.curve,
            **INTERVALS,
        ),
    shell:
        STEP


rule coherence:
    """The word classes' coherence in WordNet, beside that of random classes."""
    input:
        classes=CLASSES,
        occurrences=OCCURRENCES,
    output:
        table=f"{TABLES}/coherence.csv",
    resources:
        **request(2000, growing(10, occurrences=0.01)),
    params:
        call(
            "studies.plausibility.coherence:write_coherence",
            arguments=study.arguments,
            clauses=study.plausibility.clauses,
            **INTERVALS,
        ),
    shell:
        STEP
