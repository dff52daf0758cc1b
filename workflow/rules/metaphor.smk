# Sections 3.5 to 5 of Haagsma & Bjerva (2016). What holds corpus sentences stays out of TABLES.
METAPHOR = f"{RESULTS}/metaphor"
METAPHOR_PAPER = str(PACKAGE / "studies" / "metaphor" / "paper.yaml")
SCORES = expand(f"{RESULTS}/scores/{{model}}.parquet", model=MODELS)
OTHER_SEEDS = range(study.seed + 1, study.seed + study.metaphor.kmeans_seeds)


rule metaphor_items:
    input:
        corpus=source_files(study.metaphor.input),
        pipeline=pipeline(study.parser.pipeline),
        paper=METAPHOR_PAPER,
    output:
        item_table=f"{METAPHOR}/items.parquet",
        pairs=f"{METAPHOR}/pairs.parquet",
        summary=f"{TABLES}/metaphor_corpus.csv",
    log:
        f"{RESULTS}/logs/metaphor_items.log",
    benchmark:
        f"{RESULTS}/benchmarks/metaphor_items.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2500),
        runtime=request(10),
    params:
        call=call("studies.metaphor.extraction:extract_items", parser=study.parser),
        files=named_files,
    shell:
        STEP


rule metaphor_evaluation:
    input:
        item_table=rules.metaphor_items.output.item_table,
        scores=SCORES,
        paper=METAPHOR_PAPER,
    output:
        datasets=f"{TABLES}/datasets.csv",
        results=f"{TABLES}/metaphor_cv.csv",
        generalisation=f"{TABLES}/metaphor_generalisation.csv",
        coverage=f"{TABLES}/metaphor_coverage.csv",
        errors=f"{TABLES}/metaphor_errors.csv",
        predictions=f"{METAPHOR}/predictions.parquet",
        hits=f"{METAPHOR}/true_positives.csv",
        cells=f"{METAPHOR}/cells/paper.parquet",
    log:
        f"{RESULTS}/logs/metaphor_evaluation.log",
    benchmark:
        f"{RESULTS}/benchmarks/metaphor_evaluation.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(1500),
        runtime=request(10),
    params:
        call=call("studies.metaphor.steps:evaluate", settings=study.metaphor, seed=study.seed),
        files=named_files,
    shell:
        STEP


rule metaphor_controls:
    """What a system reaches without the verbs' real arguments."""
    input:
        item_table=rules.metaphor_items.output.item_table,
        counts=rules.merge_counts.output.counts,
    output:
        table=f"{TABLES}/metaphor_controls.csv",
        cells=f"{METAPHOR}/cells/controls.parquet",
    log:
        f"{RESULTS}/logs/metaphor_controls.log",
    benchmark:
        f"{RESULTS}/benchmarks/metaphor_controls.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2000, counts=50),
        runtime=request(10, counts=0.05),
    params:
        call=call(
            "studies.metaphor.controls:write_controls", settings=study.metaphor, seed=study.seed
        ),
        files=named_files,
    shell:
        STEP


rule metaphor_variants:
    """The same systems, with one thing in the protocol changed at a time."""
    input:
        item_table=rules.metaphor_items.output.item_table,
        scores=SCORES,
        reclustered=expand(rules.score_reclustered.output.scores, seed=OTHER_SEEDS),
    output:
        table=f"{TABLES}/metaphor_variants.csv",
        cells=f"{METAPHOR}/cells/variants.parquet",
    log:
        f"{RESULTS}/logs/metaphor_variants.log",
    benchmark:
        f"{RESULTS}/benchmarks/metaphor_variants.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(1500),
        runtime=request(10),
    params:
        call=call(
            "studies.metaphor.variants:write_variants", settings=study.metaphor, seed=study.seed
        ),
        files=named_files,
    shell:
        STEP


rule metaphor_sizes:
    """F1 on samples of the corpus, with words and with classes."""
    input:
        item_table=rules.metaphor_items.output.item_table,
        scores=SCORES,
        classes=rules.list_models.input.classes,
        documents=expand(rules.parse.output.documents, shard=SHARDS),
        arguments=expand(rules.parse.output.arguments, shard=SHARDS),
    output:
        table=f"{TABLES}/metaphor_sizes.csv",
        means=f"{TABLES}/metaphor_size_means.csv",
    log:
        f"{RESULTS}/logs/metaphor_sizes.log",
    benchmark:
        f"{RESULTS}/benchmarks/metaphor_sizes.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2000 + min(6 * CORPUS_MB, max(study.metaphor.sizes, default=0) / 25_000)),
        runtime=request(15, arguments=0.01),
    params:
        call=call(
            "studies.metaphor.sizes:write_sizes",
            replace=study.classes.replace,
            settings=study.metaphor,
            seed=study.seed,
        ),
        files=named_files,
    shell:
        STEP


rule metaphor_agreement:
    """How near each of the paper's tables is reproduced."""
    input:
        cells=rules.metaphor_evaluation.output.cells,
        paper=METAPHOR_PAPER,
    output:
        table=f"{TABLES}/metaphor_agreement.csv",
    log:
        f"{RESULTS}/logs/metaphor_agreement.log",
    benchmark:
        f"{RESULTS}/benchmarks/metaphor_agreement.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(1000),
        runtime=request(10),
    params:
        call=call("studies.metaphor.agreement:write_agreement"),
        files=named_files,
    shell:
        STEP


rule metaphor_claims:
    """Each of the paper's claims, with a verdict."""
    input:
        cells=[
            rules.metaphor_evaluation.output.cells,
            rules.metaphor_controls.output.cells,
            rules.metaphor_variants.output.cells,
        ],
        paper=METAPHOR_PAPER,
    output:
        table=f"{METAPHOR}/claims.csv",
    log:
        f"{RESULTS}/logs/metaphor_claims.log",
    benchmark:
        f"{RESULTS}/benchmarks/metaphor_claims.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(1000),
        runtime=request(10),
    params:
        call=call("studies.metaphor.claims:write_claims"),
        files=named_files,
    shell:
        STEP
