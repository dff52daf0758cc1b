# McGillivray (2010): from treebanks to frames, constructions, profiles and their evaluation.
from selpref.models.registry import treebank_models

LATIN = f"{RESULTS}/latin"
WORKS = {
    part: [OCCURRENCES if work == "corpus" else work_files(work) for work in works]
    for part, works in study.latin.works
}
TREEBANKS = {"frames": f"{LATIN}/frames.parquet", "wordnet": f"{LATIN}/wordnet.parquet"}
READING = {"reading": study.latin.reading, "seed": study.seed}
CONTENDERS = {
    name: (MODELS[name], code_of(name).get("code")) for name in study.latin.evaluation.models
}
LATIN_MODELS = treebank_models(study.latin.language, study.latin.reading, study.latin.smoothing)
LATIN_FILES = sorted({file for entry in LATIN_MODELS.values() for file in files_of(entry).values()})
GOALS += [*LATIN_FILES, f"{RESULTS}/latin.json"]


rule latin_frames:
    """The frames of all works and the valency lexicon. Stops if a held-out work is not new."""
    input:
        **WORKS,
    output:
        frames=TREEBANKS["frames"],
        lexicon=f"{LATIN}/valency_lexicon.parquet",
        works=f"{TABLES}/latin_works.csv",
    resources:
        **request(2000),
    params:
        call("studies.latin.works:write_frames", language=study.latin.language),
    shell:
        STEP


rule latin_wordnet:
    """The synsets of each verb, and the classes and properties of each noun."""
    input:
        frames=TREEBANKS["frames"],
    output:
        wordnet=TREEBANKS["wordnet"],
    resources:
        **request(1000),
    params:
        call("lexicon.wordnet:write_wordnet", language=study.latin.language),
    shell:
        STEP


rule latin_profiles:
    """Sections 3 and 4: constructions, profiles, and the paper's tables and figure."""
    input:
        **TREEBANKS,
    output:
        constructions=f"{LATIN}/constructions.parquet",
        summary=f"{TABLES}/latin_summary.csv",
        sizes=f"{TABLES}/latin_sizes.csv",
        table1=f"{TABLES}/latin_table1.csv",
        table2=f"{TABLES}/latin_table2.csv",
        table3=f"{TABLES}/latin_table3.csv",
        figure1=f"{TABLES}/latin_figure1.csv",
    resources:
        **request(2000),
    params:
        call("studies.latin.steps:describe", examples=study.latin.examples, **READING),
    shell:
        STEP


rule latin_readings:
    """What each other reading of the paper changes, on the development works."""
    input:
        **TREEBANKS,
    output:
        table=f"{TABLES}/latin_readings.csv",
    resources:
        **request(2000, 20),
    params:
        call("studies.latin.steps:compare_readings", evaluation=study.latin.evaluation, **READING),
    shell:
        STEP


rule latin_heldout:
    """Section 5's future work: every model on the unseen events of the held-out works."""
    input:
        [code for _, code in CONTENDERS.values() if code],
        **TREEBANKS,
    output:
        heldout=f"{TABLES}/latin_heldout.csv",
        subsets=f"{TABLES}/latin_subsets.csv",
        differences=f"{TABLES}/latin_differences.csv",
        draws=f"{TABLES}/latin_draws.csv",
        weights=f"{TABLES}/latin_weights.csv",
        combination=f"{LATIN}/combination.parquet",
    resources:
        **request(3000, 20),
    params:
        call(
            "studies.latin.evaluation:write_evaluation",
            modules_of(entry for entry, _ in CONTENDERS.values()),
            smoothing=study.latin.smoothing,
            settings=study.latin.evaluation,
            others=CONTENDERS,
            **READING,
        ),
    shell:
        STEP


rule latin_claims:
    """Each of the paper's claims, with a verdict."""
    input:
        **TREEBANKS,
        constructions=rules.latin_profiles.output.constructions,
        heldout=rules.latin_heldout.output.heldout,
        differences=rules.latin_heldout.output.differences,
    output:
        table=f"{LATIN}/claims.csv",
    resources:
        **request(2000),
    params:
        call(
            "studies.latin.claims:write_claims",
            resamples=study.latin.evaluation.resamples,
            **READING,
        ),
    shell:
        STEP


rule list_latin:
    """What the treebanks' models are made from, for the commands."""
    input:
        frames=TREEBANKS["frames"],
        constructions=rules.latin_profiles.output.constructions,
        parts=LATIN_FILES,
    output:
        manifest=f"{RESULTS}/latin.json",
    localrule: True
    params:
        call(
            "io.manifests:write_manifest",
            settings={"language": study.latin.language, "models": LATIN_MODELS},
        ),
    shell:
        STEP
