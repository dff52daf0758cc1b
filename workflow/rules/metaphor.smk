# Sections 3.5 to 5 of Haagsma & Bjerva (2016). What holds corpus sentences stays out of TABLES.
METAPHOR = f"{RESULTS}/metaphor"
METAPHOR_PAPER = str(PACKAGE / "studies" / "metaphor" / "paper.yaml")
PROTOCOL = {"settings": study.metaphor, "seed": study.seed}
PAPERS_MODELS = ["counts", "network", *(Path(file).stem for file in CLASSES)]
SCORES = [f"{RESULTS}/scores/{name}.parquet" for name in PAPERS_MODELS]
FURTHER_SCORES = [
    f"{RESULTS}/scores/{name}.parquet" for name in ARC_MODELS if name not in PAPERS_MODELS
]
OTHER_SEEDS = range(study.seed + 1, study.seed + study.metaphor.kmeans_seeds)


rule metaphor_items:
    """The verbs to classify, with their subjects and objects."""
    input:
        corpus=source_files(study.metaphor.input),
        pipeline=pipeline(),
        paper=METAPHOR_PAPER,
    output:
        item_table=f"{METAPHOR}/items.parquet",
        pairs=f"{METAPHOR}/pairs.parquet",
        summary=f"{TABLES}/metaphor_corpus.csv",
    resources:
        **request(2500),
    params:
        call("studies.metaphor.extraction:extract_items", parser=study.parser),
    shell:
        STEP


rule score:
    """A model's measures for each of those pairs."""
    input:
        unpack(lambda wildcards: files_of(ARC_MODELS[wildcards.model])),
        pairs=rules.metaphor_items.output.pairs,
    output:
        scores=f"{RESULTS}/scores/{{model}}.parquet",
    wildcard_constraints:
        model=one_of(ARC_MODELS),
    resources:
        **with_counts(2500),
    params:
        call(
            "models.stored:score_pairs",
            lambda wildcards: modules_of([ARC_MODELS[wildcards.model]]),
            entry=lambda wildcards: ARC_MODELS[wildcards.model],
        ),
    shell:
        STEP


rule score_reclustered:
    """The same for every k, after k-means has run again from another seed."""
    input:
        pairs=rules.metaphor_items.output.pairs,
        counts=ARCS,
        vectors=VECTORS,
    output:
        scores=f"{RESULTS}/scores/reclustered/{{seed}}.parquet",
    wildcard_constraints:
        seed=one_of([study.seed, *OTHER_SEEDS]),
    threads: KMEANS_THREADS
    resources:
        **KMEANS_GPU,
        **with_counts(KMEANS_MB + 1000, 3 * KMEANS_MINUTES),
    params:
        call(
            "studies.metaphor.reclustering:score_reclustered",
            classes=study.classes,
            settings=study.kmeans,
            seed=lambda wildcards: wildcards.seed,
            **KMEANS,
        ),
    shell:
        STEP


if RECOUNTS:

    rule metaphor_arguments:
        """The items with their full arguments, scored by the paper's models on the full counts."""
        input:
            models=rules.list_models.output.manifest,
            corpus=one_file(study.metaphor.input),
            pipeline=pipeline(),
        output:
            item_table=f"{METAPHOR}/full/items.parquet",
            scores=[f"{METAPHOR}/full/{name}.parquet" for name in PAPERS_MODELS],
        resources:
            **with_counts(3500),
        params:
            call(
                "studies.metaphor.extraction:score_full_items",
                modules_of(ARC_MODELS.values()),
                parser=study.parser,
            ),
        shell:
            STEP


rule metaphor_evaluation:
    """The paper's four tables and its error analysis, and the models that it lacks."""
    input:
        item_table=rules.metaphor_items.output.item_table,
        scores=SCORES,
        further=FURTHER_SCORES,
        paper=METAPHOR_PAPER,
    output:
        datasets=f"{TABLES}/datasets.csv",
        results=f"{TABLES}/metaphor_cv.csv",
        generalisation=f"{TABLES}/metaphor_generalisation.csv",
        comparison=f"{TABLES}/metaphor_models.csv",
        coverage=f"{TABLES}/metaphor_coverage.csv",
        errors=f"{TABLES}/metaphor_errors.csv",
        predictions=f"{METAPHOR}/predictions.parquet",
        hits=f"{METAPHOR}/true_positives.csv",
        cells=f"{METAPHOR}/cells/paper.parquet",
    resources:
        **request(1500),
    params:
        call("studies.metaphor.steps:evaluate", **PROTOCOL),
    shell:
        STEP


rule metaphor_controls:
    """What a system reaches without the verbs' real arguments."""
    input:
        item_table=rules.metaphor_items.output.item_table,
        counts=ARCS,
    output:
        table=f"{TABLES}/metaphor_controls.csv",
        cells=f"{METAPHOR}/cells/controls.parquet",
    resources:
        **with_counts(2000),
    params:
        call("studies.metaphor.controls:write_controls", **PROTOCOL),
    shell:
        STEP


rule metaphor_variants:
    """The same systems, with one thing in the protocol changed at a time."""
    input:
        item_table=rules.metaphor_items.output.item_table,
        scores=SCORES,
        reclustered=expand(rules.score_reclustered.output.scores, seed=OTHER_SEEDS),
        full_items=rules.metaphor_arguments.output.item_table if RECOUNTS else [],
        full_scores=rules.metaphor_arguments.output.scores if RECOUNTS else [],
    output:
        table=f"{TABLES}/metaphor_variants.csv",
        cells=f"{METAPHOR}/cells/variants.parquet",
    resources:
        **request(1500),
    params:
        call("studies.metaphor.variants:write_variants", **PROTOCOL),
    shell:
        STEP


rule metaphor_sizes:
    """F1 on samples of the corpus, with words and with classes."""
    input:
        item_table=rules.metaphor_items.output.item_table,
        scores=SCORES,
        classes=CLASSES,
        documents=DOCUMENTS,
        occurrences=OCCURRENCES,
    output:
        table=f"{TABLES}/metaphor_sizes.csv",
        means=f"{TABLES}/metaphor_size_means.csv",
    resources:
        **request(
            2000 + min(6 * CORPUS_MB, max(study.metaphor.sizes, default=0) / 25_000),
            growing(15, occurrences=0.01),
        ),
    params:
        call("studies.metaphor.sizes:write_sizes", replace=study.classes.replace, **PROTOCOL),
    shell:
        STEP


rule metaphor_agreement:
    """How near each of the paper's tables is reproduced."""
    input:
        cells=rules.metaphor_evaluation.output.cells,
        paper=METAPHOR_PAPER,
    output:
        table=f"{TABLES}/metaphor_agreement.csv",
    localrule: True
    params:
        call("studies.metaphor.agreement:write_agreement"),
    shell:
        STEP


rule metaphor_claims:
    """Each of the paper's claims, with a verdict."""
    input:
        cells=expand(f"{METAPHOR}/cells/{{name}}.parquet", name=["paper", "controls", "variants"]),
        paper=METAPHOR_PAPER,
    output:
        table=f"{METAPHOR}/claims.csv",
    resources:
        **request(1000),
    params:
        call("studies.metaphor.claims:write_claims"),
    shell:
        STEP
