# Beyond the paper: two detectors, on the split of the VUA shared task.
DETECTION = f"{RESULTS}/detection"
# What the detectors know of words before they see a label.
KNOWLEDGE = {
    "vectors": VECTORS,
    "norms": source_files(study.detection.concreteness)[0],
    "counts": rules.merge_counts.output.counts,
}
TEST_SETS = {name: source_files(at) for name, at in study.detection.test_sets.items() if at}
PROBABILITIES = {
    "light": f"{DETECTION}/light-{study.seed}.parquet",
    "contextual": f"{DETECTION}/contextual.parquet",
}


rule detection_targets:
    """Every labelled word with its split, its arguments and its neighbours."""
    input:
        list(TEST_SETS.values()),
        shared_task=source_files(study.detection.shared_task),
        pipeline=pipeline(study.parser.pipeline),
    output:
        targets=f"{DETECTION}/targets.parquet",
    log:
        f"{RESULTS}/logs/detection_targets.log",
    benchmark:
        f"{RESULTS}/benchmarks/detection_targets.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2500),
        runtime=request(10),
    params:
        call=call(
            "studies.detection.extraction:extract_targets",
            development=study.detection.development,
            test_sets=TEST_SETS,
            parser=study.parser,
        ),
        files=named_files,
    shell:
        STEP


rule light:
    """The light detector, with and without the preference measures."""
    input:
        **KNOWLEDGE,
        targets=rules.detection_targets.output.targets,
    output:
        weights=f"{DETECTION}/light-{{seed}}.safetensors",
        probabilities=f"{DETECTION}/light-{{seed}}.parquet",
    log:
        f"{RESULTS}/logs/light/{{seed}}.log",
    benchmark:
        f"{RESULTS}/benchmarks/light/{{seed}}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(3000, counts=50),
        runtime=request(10, counts=0.05),
    params:
        call=call(
            "detectors.light:train_light",
            settings=study.detection.light,
            seed=lambda wildcards: int(wildcards.seed),
        ),
        files=named_files,
    shell:
        STEP


rule contextual:
    """The contextual detector. A rerun resumes after the last finished epoch."""
    input:
        **KNOWLEDGE,
        targets=rules.detection_targets.output.targets,
        encoder=ENCODER,
    output:
        probabilities=PROBABILITIES["contextual"],
    log:
        f"{RESULTS}/logs/contextual.log",
    benchmark:
        f"{RESULTS}/benchmarks/contextual.tsv"
    priority: 1  # the longest job
    conda:
        ENVIRONMENT
    threads: 1  # torch's gradients round differently with each number of threads
    resources:
        **GPU,
        mem_mb=request(10_000, counts=50),
        runtime=request(10 + 60 * study.detection.contextual.epochs),
    params:
        call=call(
            "studies.detection.training:train_contextual",
            settings=study.detection.contextual,
            device=study.device,
            seed=study.seed,
        ),
        files=named_files,
    shell:
        STEP


rule detection_evaluation:
    """Thresholds from the development texts, then F1 on each test set."""
    input:
        targets=rules.detection_targets.output.targets,
        probabilities=[PROBABILITIES[name] for name in study.detection.detectors],
        repeats=expand(
            rules.light.output.probabilities,
            seed=range(study.seed, study.seed + study.detection.seeds),
        ),
    output:
        results=f"{TABLES}/detection.csv",
        genres=f"{TABLES}/detection_genres.csv",
        gains=f"{TABLES}/detection_gains.csv",
        seeds=f"{TABLES}/detection_seeds.csv",
        thresholds=f"{DETECTION}/thresholds.json",
    log:
        f"{RESULTS}/logs/detection_evaluation.log",
    benchmark:
        f"{RESULTS}/benchmarks/detection_evaluation.tsv"
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
    params:
        call=call(
            "studies.detection.evaluation:evaluate",
            resamples=study.metaphor.resamples,
            seed=study.seed,
        ),
        files=named_files,
    shell:
        STEP


rule list_detector:
    """Where the parts of the light detector lie, for `selpref detect`."""
    input:
        **KNOWLEDGE,
        pipeline=pipeline(study.parser.pipeline),
        weights=f"{DETECTION}/light-{study.seed}.safetensors",
        thresholds=rules.detection_evaluation.output.thresholds,
        novelty=[f"{DETECTION}/novelty.safetensors"] if "novelty" in PARTS else [],
    output:
        manifest=f"{RESULTS}/detector.json",
    log:
        f"{RESULTS}/logs/list_detector.log",
    benchmark:
        f"{RESULTS}/benchmarks/list_detector.tsv"
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call(
            "io.manifests:write_manifest",
            settings={"parser": study.parser},
        ),
        files=named_files,
    shell:
        STEP
