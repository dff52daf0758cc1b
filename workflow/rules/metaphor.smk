# Sections 3.5 to 5 of Haagsma & Bjerva (2016). What holds corpus sentences stays out of TABLES.
METAPHOR = f"{RESULTS}/metaphor"
METAPHOR_PAPER = str(PACKAGE / "metaphor" / "paper.yaml")
SCORES = expand(f"{RESULTS}/scores/{{model}}.parquet", model=MODELS)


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
        call=call("metaphor.extraction:extract_items", parser=study.parser),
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
        controls=f"{TABLES}/metaphor_controls.csv",
        generalisation=f"{TABLES}/metaphor_generalisation.csv",
        coverage=f"{TABLES}/metaphor_coverage.csv",
        errors=f"{TABLES}/metaphor_errors.csv",
        predictions=f"{METAPHOR}/predictions.parquet",
        hits=f"{METAPHOR}/true_positives.csv",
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
        call=call("metaphor.steps:evaluate", settings=study.metaphor, seed=study.seed),
        files=named_files,
    shell:
        STEP


rule metaphor_variants:
    input:
        item_table=rules.metaphor_items.output.item_table,
        scores=SCORES,
    output:
        variants=f"{TABLES}/metaphor_variants.csv",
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
        call=call("metaphor.steps:vary_protocol", settings=study.metaphor, seed=study.seed),
        files=named_files,
    shell:
        STEP


rule metaphor_claims:
    """Each of the paper's claims, with a verdict."""
    input:
        predictions=rules.metaphor_evaluation.output.predictions,
        item_table=rules.metaphor_items.output.item_table,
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
        mem_mb=request(2000),
        runtime=request(10),
    params:
        call=call(
            "claims.metaphor:write_claims", resamples=study.metaphor.resamples, seed=study.seed
        ),
        files=named_files,
    shell:
        STEP
