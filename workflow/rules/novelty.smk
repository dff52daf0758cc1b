# The question that the metaphor paper left open: do preferences reveal novel metaphor?


rule novelty_verbs:
    """VUAMC's verbs with their novelty, their arguments and their neighbours."""
    input:
        corpus=source_files(study.metaphor.input),
        scores=source_files(study.novelty.input)[0],
        pipeline=pipeline(study.parser.pipeline),
    output:
        verbs=f"{RESULTS}/novelty/verbs.parquet",
    log:
        f"{RESULTS}/logs/novelty_verbs.log",
    benchmark:
        f"{RESULTS}/benchmarks/novelty_verbs.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2500),
        runtime=request(10),
    params:
        call=call("studies.novelty.alignment:extract_verbs", parser=study.parser),
        files=named_files,
    shell:
        STEP


rule novelty:
    """Each measure's correlation with novelty, and cross-validated predictors."""
    input:
        **KNOWLEDGE,
        verbs=rules.novelty_verbs.output.verbs,
        item_table=rules.metaphor_items.output.item_table,
        scores=SCORES,
    output:
        results=f"{TABLES}/novelty.csv",
        variants=f"{TABLES}/novelty_variants.csv",
        gains=f"{TABLES}/novelty_gains.csv",
        correlations=f"{TABLES}/novelty_correlations.csv",
    log:
        f"{RESULTS}/logs/novelty.log",
    benchmark:
        f"{RESULTS}/benchmarks/novelty.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(3000, counts=50),
        runtime=request(15, counts=0.05),
    params:
        call=call(
            "studies.novelty.steps:study_novelty",
            settings=study.novelty,
            light=study.detection.light,
            resamples=study.metaphor.resamples,
            seed=study.seed,
        ),
        files=named_files,
    shell:
        STEP


rule novelty_scorer:
    """The model that gives `selpref detect` its novelty."""
    input:
        **KNOWLEDGE,
        verbs=rules.novelty_verbs.output.verbs,
        targets=rules.detection_targets.output.targets,
    output:
        weights=f"{DETECTION}/novelty.safetensors",
    log:
        f"{RESULTS}/logs/novelty_scorer.log",
    benchmark:
        f"{RESULTS}/benchmarks/novelty_scorer.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2000, counts=50),
        runtime=request(10, counts=0.05),
    params:
        call=call(
            "studies.novelty.steps:train_scorer", settings=study.detection.light, seed=study.seed
        ),
        files=named_files,
    shell:
        STEP
