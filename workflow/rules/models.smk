# Every model of selpref/models/registry.py. One that needs no training is fitted where it is used.
MODEL_FILES = sorted({file for entry in MODELS.values() for file in files_of(entry).values()})
GOALS += [*MODEL_FILES, f"{RESULTS}/models.json"]

TRAINING = {
    "network": GPU
    | request(
        growing(2500, counts=50),
        growing(10 + 1.5 * study.network.epochs, counts=0.04 * study.network.epochs),
    ),
    "contrastive": with_counts(3000, 10 + study.models.contrastive.steps / 300),
}

# The metaphor study asks what a corpus teaches, so it has no use for pretrained models.
ARC_MODELS = {
    name: on_arcs(entry) if RECOUNTS else entry
    for name, entry in MODELS.items()
    if entry.kind not in PRETRAINED_KINDS
}
FITTED = [(name, "", entry) for name, entry in MODELS.items()]
FITTED += [(name, "_on_arcs", entry) for name, entry in ARC_MODELS.items() if RECOUNTS]

for name, variant, entry in FITTED:
    inputs = files_of(entry) | code_of(name)
    if entry.kind == "language-model":
        inputs["pretrained"] = pretrained(study.models.language_model)
    if stored := inputs.pop("stored", None):

        rule:
            """A rerun resumes from any checkpoint that the model has left."""
            name:
                f"train_{name}{variant}".replace("-", "_")
            input:
                **inputs,
            output:
                stored=directory(stored),
            threads: 8 if name == "network" else 1
            resources:
                **TRAINING.get(name, with_counts(3500, 30)),
            params:
                call(
                    "models.stored:train_model",
                    modules_of([entry]),
                    entry=entry,
                    seed=study.seed,
                    device=study.device,
                ),
            shell:
                STEP


rule network_loss:
    input:
        summaries=[files_of(ARC_MODELS["network"])["stored"]],
    output:
        table=f"{TABLES}/network_loss.csv",
    localrule: True
    params:
        call("io.tables:join_tables"),
    shell:
        STEP


rule list_models:
    """What each model is made from, for the studies and the commands."""
    input:
        parts=MODEL_FILES,
    output:
        manifest=f"{RESULTS}/models.json",
    localrule: True
    params:
        call(
            "io.manifests:write_manifest", modules_of(MODELS.values()), settings={"models": MODELS}
        ),
    shell:
        STEP
