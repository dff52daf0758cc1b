# The question that the metaphor paper left open: do preferences reveal novel metaphor?


rule novelty_verbs:
    """VUAMC's verbs with their novelty, their arguments and their neighbours."""
    input:
        corpus=source_files(study.metaphor.input),
        scores=one_file(study.novelty.input),
        pipeline=pipeline(),
    output:
        verbs=f"{RESULTS}/novelty/verbs.parquet",
    resources:
        **request(2500),
    params:
        call("studies.novelty.alignment:extract_verbs", parser=study.parser),
    shell:
        STEP


rule novelty:
    """Each measure's correlation with novelty, and cross-validated predictors."""
    input:
        **KNOWLEDGE,
        verbs=rules.novelty_verbs.output.verbs,
        item_table=rules.metaphor_items.output.item_table,
        scores=SCORES,
        further=FURTHER_SCORES,
    output:
        results=f"{TABLES}/novelty.csv",
        variants=f"{TABLES}/novelty_variants.csv",
        gains=f"{TABLES}/novelty_gains.csv",
        correlations=f"{TABLES}/novelty_correlations.csv",
    resources:
        **with_counts(3000, 15),
    params:
        call("studies.novelty.steps:study_novelty", settings=study.novelty, seed=study.seed),
    shell:
        STEP


if study.novelty.encoder and "language-model" in MODELS:

    rule novelty_context:
        """Predictors that read the sentence, through pretrained networks."""
        input:
            **KNOWLEDGE,
            verbs=rules.novelty_verbs.output.verbs,
            encoder=pretrained(study.novelty.encoder),
            language_model=pretrained(study.models.language_model),
        output:
            results=f"{TABLES}/novelty_context.csv",
        resources:
            **(GPU | with_counts(5000, 60)),
        params:
            call(
                "studies.novelty.context:study_context",
                settings=study.novelty,
                seed=study.seed,
                device=study.device,
            ),
        shell:
            STEP


rule novelty_scorer:
    """The model that gives `selpref detect` its novelty."""
    input:
        **KNOWLEDGE,
        verbs=rules.novelty_verbs.output.verbs,
        targets=rules.detection_targets.output.targets,
    output:
        weights=DETECTOR_FILES["novelty"],
    resources:
        **with_counts(2000),
    params:
        call("studies.novelty.steps:train_scorer", settings=study.novelty.light, seed=study.seed),
    shell:
        STEP
