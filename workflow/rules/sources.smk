with refusing():
    CATALOG = load_catalog()

# All that the study reads: sources, and the user's own files.
STUDY_INPUTS = {
    name: source_files(name) for part in PARTS.values() for name in map(source_of, part.sources)
}

# The contextual detector's: a user's folder, or the copy of one at Hugging Face.
ENCODER = os.path.expanduser(study.detection.contextual.encoder)
if not Path(ENCODER).is_dir():
    ENCODER = str(RESOURCES / "encoders" / ENCODER)

# These reach the jobs through the environment, since a change of params would download again.
for variable, value in {"SELPREF_MIRROR": study.mirror, "SELPREF_CONTACT": study.contact}.items():
    if value:
        os.environ[variable] = value

# A job opens one connection at a time, and Wikimedia allows two.
workflow.register_resource("connections", 2)


rule fetch:
    """Download all that the study reads, so that the rest runs offline."""
    input:
        list(STUDY_INPUTS.values()),
        [ENCODER] if "detection" in PARTS and "contextual" in study.detection.detectors else [],


for name, source in CATALOG.items():
    if not source.bundled:

        rule:
            name:
                re.sub(r"\W", "_", f"download_{name}")
            output:
                directory(pipeline(name)) if source.conda else source_files(name),
            log:
                f"{SHARED}/logs/download/{name}.log",
            benchmark:
                f"{SHARED}/benchmarks/download/{name}.tsv"
            localrule: True  # compute nodes may have no network
            conda:
                ENVIRONMENT
            threads: 1
            resources:
                mem_mb=1000,
                connections=1,
            params:
                call=download_call(
                    "corpus.sources.steps:download",
                    {file: known.sha256 or known.sha1 for file, known in source.files.items()},
                    name=name,
                    resources=str(RESOURCES),
                ),
                files=[],
            shell:
                STEP


rule download_encoder:
    output:
        folder=directory("<resources>/encoders/{name}"),
    log:
        f"{SHARED}/logs/download_encoder/{{name}}.log",
    benchmark:
        f"{SHARED}/benchmarks/download_encoder/{{name}}.tsv"
    wildcard_constraints:
        name=r"\w[\w.-]*(/\w[\w.-]*)?",
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
    params:
        call=lambda wildcards: download_call(
            "detectors.encoder:download_encoder", {}, name=wildcards.name
        ),
        files=named_files,
    shell:
        STEP


rule list_sources:
    """The size, checksum and licence of every file that the study read."""
    input:
        list(STUDY_INPUTS.values()),
    output:
        table=f"{TABLES}/sources.csv",
    log:
        f"{RESULTS}/logs/list_sources.log",
    benchmark:
        f"{RESULTS}/benchmarks/list_sources.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(1000),
        runtime=request(15),
    params:
        call=call(
            "corpus.sources.steps:list_sources", names=list(STUDY_INPUTS), resources=RESOURCES
        ),
        files=named_files,
    shell:
        STEP
