# Beyond the paper: how good are the preference models themselves?
RATINGS = {
    name: (work_files([rated.input])[0], rated.relation, rated.strata)
    for name, rated in study.plausibility.ratings.items()
    if rated
}
INTERVALS = {"resamples": study.metaphor.resamples, "seed": study.seed}


rule count_held_out:
    """The pairs of text that no model has seen."""
    input:
        files=source_files(study.plausibility.held_out),
        pipeline=pipeline(study.parser.pipeline),
    output:
        counts=f"{RESULTS}/plausibility/held_out.parquet",
    log:
        f"{RESULTS}/logs/count_held_out.log",
    benchmark:
        f"{RESULTS}/benchmarks/count_held_out.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2500),
        runtime=request(10),
    params:
        call=call("studies.plausibility.held_out:count_held_out", settings=study.parser),
        files=named_files,
    shell:
        STEP


rule plausibility:
    """Every model against human ratings, and in pseudo-disambiguation."""
    input:
        [path for path, *_ in RATINGS.values()],
        list(rules.list_models.input),
        models=rules.list_models.output.manifest,
        held_out=rules.count_held_out.output.counts,
    output:
        results=f"{TABLES}/plausibility.csv",
        development=f"{TABLES}/plausibility_development.csv",
        contest_results=f"{TABLES}/pseudo_disambiguation.csv",
    log:
        f"{RESULTS}/logs/plausibility.log",
    benchmark:
        f"{RESULTS}/benchmarks/plausibility.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(3000 + CORPUS_MB),
        runtime=request(10 + CORPUS_MB / 200),
    params:
        call=call(
            "studies.plausibility.steps:judge_models",
            ratings=RATINGS,
            rivals=study.plausibility.rivals,
            **INTERVALS,
        ),
        files=named_files,
    shell:
        STEP


rule learning_curve:
    """Agreement with the ratings as the corpus grows."""
    input:
        [path for path, *_ in RATINGS.values()],
        vectors=VECTORS,
        documents=expand(rules.parse.output.documents, shard=SHARDS),
        arguments=expand(rules.parse.output.arguments, shard=SHARDS),
    output:
        curve=f"{TABLES}/learning_curve.csv",
    log:
        f"{RESULTS}/logs/learning_curve.log",
    benchmark:
        f"{RESULTS}/benchmarks/learning_curve.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(3000),
        runtime=request(10, arguments=0.01),
    params:
        call=call(
            "studies.plausibility.steps:learning_curve",
            ratings=RATINGS,
            sizes=study.plausibility.curve,
            sharpness=study.models.sharpness,
            **INTERVALS,
        ),
        files=named_files,
    shell:
        STEP


rule coherence:
    """The word classes' coherence in WordNet, beside that of random classes."""
    input:
        classes=rules.list_models.input.classes,
        wordnet=rules.english_wordnet.output.wordnet,
    output:
        table=f"{TABLES}/coherence.csv",
    log:
        f"{RESULTS}/logs/coherence.log",
    benchmark:
        f"{RESULTS}/benchmarks/coherence.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(1500),
        runtime=request(10),
    params:
        call=call("studies.plausibility.coherence:write_coherence", **INTERVALS),
        files=named_files,
    shell:
        STEP
