# Beyond the paper: the detectors of selpref/detectors/registry.py, on the VUA shared task's split.
from selpref.detectors.registry import DETECTORS

DETECTION = f"{RESULTS}/detection"
SHARED_TASK = source_files(study.detection.shared_task)
# What the detectors know of words before they see a label.
KNOWLEDGE = {"vectors": VECTORS, "norms": one_file(study.detection.concreteness), "counts": COUNTS}
TEST_SETS = {name: source_files(at) for name, at in study.detection.test_sets.items()}
SEEDS = {name: [study.seed] for name in DETECTORS}
SEEDS["light"] = range(study.seed, study.seed + study.detection.seeds)
DETECTOR_FILES = {
    name: f"{DETECTION}/{name}-{study.seed}{DETECTORS[name].suffix}"
    for name in study.detection.detectors
}
if "novelty" in RUN:
    DETECTOR_FILES["novelty"] = f"{DETECTION}/novelty.safetensors"
GOALS += [*DETECTOR_FILES.values(), f"{DETECTION}/copies", f"{RESULTS}/detector.json"]

# The contextual detector's: a user's folder, or the copy of one at Hugging Face.
ENCODER = os.path.expanduser(study.detection.contextual.encoder)
if Path(ENCODER).is_dir():
    OWN_FILES[ENCODER] = editions(ENCODER, find_files(ENCODER), CHECKSUMS)
else:
    ENCODER = str(RESOURCES / "encoders" / ENCODER)
FINE_TUNING = GPU | with_counts(10_000, 10 + 60 * study.detection.contextual.epochs)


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


for name, (code, suffix) in DETECTORS.items():
    # Without a wildcard, a rule can be asked for by its name.
    stem = (
        f"{DETECTION}/{name}-{{seed}}"
        if len(SEEDS[name]) > 1
        else f"{DETECTION}/{name}-{study.seed}"
    )

    rule:
        """On one thread, since gradients round differently with each number of them."""
        name:
            name
        input:
            **KNOWLEDGE,
            targets=rules.detection_targets.output.targets,
            encoder=ENCODER if name == "contextual" else [],
        output:
            stored=f"{stem}{suffix}" if suffix else directory(stem),
            probabilities=f"{stem}.parquet",
        wildcard_constraints:
            seed=one_of(SEEDS[name]),
        priority: int(name == "contextual")  # the longest job
        resources:
            **(FINE_TUNING if name == "contextual" else with_counts(3000)),
        params:
            call(
                "studies.detection.training:train_detector",
                [code.partition(":")[0]],
                name=name,
                settings=getattr(study.detection, name),
                seed=lambda wildcards: wildcards.get("seed", study.seed),
                device=study.device,
            ),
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
    output:
        results=f"{TABLES}/detection.csv",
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
