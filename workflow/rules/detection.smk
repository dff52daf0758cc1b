# Beyond the paper: the detectors of selpref/detectors/registry.py, on the VUA shared task's split.
from selpref.detectors.registry import DETECTORS

DETECTION = f"{RESULTS}/detection"
SHARED_TASK = source_files(study.detection.shared_task)
# What the detectors know of words before they see a label.
KNOWLEDGE = {"vectors": VECTORS, "norms": one_file(study.detection.concreteness), "counts": COUNTS}
TEST_SETS = {name: source_files(at) for name, at in study.detection.test_sets.items()}
SEEDS = {name: [study.seed] for name in DETECTORS}
SEEDS["quick"] = range(study.seed, study.seed + study.detection.seeds)
DETECTOR_FILES = {
    name: f"{DETECTION}/{name}-{study.seed}{DETECTORS[name].suffix}"
    for name in study.detection.detectors
}
STANDARD = {
    name: f"{DETECTION}/{name}-standard.parquet"
    for name in study.detection.standard
    if name in DETECTOR_FILES
}
if "novelty" in RUN:
    DETECTOR_FILES["novelty"] = f"{DETECTION}/novelty.safetensors"
GOALS += [*DETECTOR_FILES.values(), f"{DETECTION}/copies", f"{RESULTS}/detector.json"]

TRAINED = set(study.detection.detectors)
if "contextual" in TRAINED and study.detection.contextual.quick_share:
    TRAINED.add("quick")
# Minutes on one core, for each epoch of fine-tuning.
EPOCH_MINUTES = {"quick": 15, "contextual": 60}
# Gradients round differently with each number of threads.
TUNING_THREADS = 1 if study.detection.reproducible else 16


rule detection_targets:
    """Every labelled word with its split, its arguments and its neighbours."""
    input:
        list(TEST_SETS.values()),
        shared_task=SHARED_TASK,
        pipeline=pipeline(),
    output:
        targets=f"{DETECTION}/targets.parquet",
    resources:
        **request(2500),
    params:
        call(
            "studies.detection.extraction:extract_targets",
            development=study.detection.development,
            test_sets=TEST_SETS,
            parser=study.parser,
        ),
    shell:
        STEP


for name, (code, suffix, reads_corpus) in DETECTORS.items():
    # Without a wildcard, a rule can be asked for by its name.
    stem = f"{DETECTION}/{name}-{'{seed}' if len(SEEDS[name]) > 1 else study.seed}"
    settings = getattr(study.detection, name)
    inputs = (KNOWLEDGE if reads_corpus else {}) | {
        "targets": rules.detection_targets.output.targets
    }
    if is_tuned := name in EPOCH_MINUTES:
        inputs["encoder"] = pretrained(settings.encoder, name in TRAINED)
        asked = GPU | with_counts(
            10_000 if reads_corpus else 4000, 10 + EPOCH_MINUTES[name] * settings.epochs
        )
    else:
        asked = with_counts(3000)
    if getattr(settings, "quick_share", 0):
        inputs["quick"] = f"{DETECTION}/quick-{study.seed}"
    shared = {"name": name, "settings": settings, "device": study.device}

    rule:
        """Trained on the training texts, and calibrated on the development texts."""
        name:
            name
        input:
            **inputs,
        output:
            [f"{stem}.json"] if suffix else [],  # a folder holds its own card
            stored=f"{stem}{suffix}" if suffix else directory(stem),
            probabilities=f"{stem}.parquet",
        wildcard_constraints:
            seed=one_of(SEEDS[name]),
        priority: int(name == "contextual")  # the longest job
        threads: TUNING_THREADS if is_tuned else 1
        resources:
            **asked,
        params:
            call(
                "studies.detection.training:train_detector",
                [code.partition(":")[0]],
                parser=study.parser,
                seed=lambda wildcards: wildcards.get("seed", study.seed),
                **shared,
            ),
            reproducible=is_tuned and study.detection.reproducible,
        shell:
            STEP

    if name in STANDARD:

        rule:
            """The same by the shared task's own protocol, which keeps no text back."""
            name:
                f"{name}_standard"
            input:
                **inputs,
                usual=DETECTOR_FILES[name],
            output:
                probabilities=STANDARD[name],
            threads: TUNING_THREADS if is_tuned else 1
            resources:
                **asked,
            params:
                call(
                    "studies.detection.training:follow_shared_task",
                    [code.partition(":")[0]],
                    seed=study.seed,
                    **shared,
                ),
                reproducible=is_tuned and study.detection.reproducible,
            shell:
                STEP


rule detection_evaluation:
    """Thresholds from the development texts, then F1 on each test set."""
    input:
        targets=rules.detection_targets.output.targets,
        probabilities=[
            f"{DETECTION}/{name}-{seed}.parquet"
            for name in study.detection.detectors
            for seed in SEEDS[name]
        ],
        standard=list(STANDARD.values()),
    output:
        results=f"{TABLES}/detection.csv",
        development=f"{TABLES}/detection_development.csv",
        genres=f"{TABLES}/detection_genres.csv",
        gains=f"{TABLES}/detection_gains.csv",
        seeds=f"{TABLES}/detection_seeds.csv",
        thresholds=f"{DETECTION}/thresholds.json",
    localrule: True
    params:
        call(
            "studies.detection.evaluation:evaluate",
            resamples=study.detection.resamples,
            seed=study.seed,
        ),
    shell:
        STEP


rule list_detectors:
    """What `selpref detect` reads."""
    input:
        **KNOWLEDGE,
        **DETECTOR_FILES,
        pipeline=pipeline(),
        thresholds=rules.detection_evaluation.output.thresholds,
    output:
        manifest=f"{RESULTS}/detector.json",
        copies=directory(f"{DETECTION}/copies"),
    localrule: True
    params:
        call(
            "studies.detection.training:list_detectors",
            settings={"parser": study.parser, "detectors": study.detection.detectors},
        ),
    shell:
        STEP
