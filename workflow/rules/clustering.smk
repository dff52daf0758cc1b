CLASSES = f"{RESULTS}/classes"


CLUSTERED = min(study.vectors.clustered, 2_200_000)  # GloVe 840B has no more
# Three copies of each 300-dimensional vector, and its distances to the seeds on trial.
KMEANS_MB = 1500 + CLUSTERED * (72 + study.kmeans.restarts) // 20_000
# Seeding and Lloyd's passes both take time by the distances that they compute.
KMEANS_MINUTES = 10 + CLUSTERED * study.kmeans.restarts * max(study.classes.k) / 4e8
OWN_KMEANS = study.kmeans.engine == "auto"
# scikit-learn seeds each run itself.
KMEANS_SEEDS = {"seeds": f"{CLASSES}/kmeans-seeds.parquet"} if OWN_KMEANS else {}
KMEANS_SETTINGS = (
    {"device": study.device}
    if OWN_KMEANS
    else {"restarts": study.kmeans.restarts, "seed": study.seed}
)


rule seed_kmeans:
    """Seeds for the largest k, which begin with seeds for every smaller k."""
    input:
        vectors=VECTORS,
    output:
        seeds=f"{CLASSES}/kmeans-seeds.parquet",
    log:
        f"{RESULTS}/logs/seed_kmeans.log",
    benchmark:
        f"{RESULTS}/benchmarks/seed_kmeans.tsv"
    conda:
        ENVIRONMENT
    threads: min(1 + study.vectors.clustered // 25_000, 16)
    resources:
        **GPU,
        mem_mb=request(KMEANS_MB),
        runtime=request(KMEANS_MINUTES),
    params:
        call=call(
            "lexicon.classes.kmeans:write_seeds",
            clustered=study.vectors.clustered,
            k=max(study.classes.k),
            restarts=study.kmeans.restarts,
            seed=study.seed,
            device=study.device,
        ),
        files=named_files,
    shell:
        STEP


rule kmeans:
    input:
        **KMEANS_SEEDS,
        vectors=VECTORS,
    output:
        classes=f"{CLASSES}/kmeans-{{k,[0-9]+}}.parquet",
        summary=f"{CLASSES}/kmeans-{{k,[0-9]+}}.csv",
    log:
        f"{RESULTS}/logs/kmeans/{{k}}.log",
    benchmark:
        f"{RESULTS}/benchmarks/kmeans/{{k}}.tsv"
    conda:
        ENVIRONMENT
    threads: min(1 + study.vectors.clustered // 100_000, 4)
    resources:
        **(GPU if OWN_KMEANS else {}),
        mem_mb=request(KMEANS_MB),
        runtime=request(KMEANS_MINUTES * (1 if OWN_KMEANS else 20)),
    params:
        call=call(
            "lexicon.classes.kmeans:cluster" if OWN_KMEANS else "lexicon.classes.stock:cluster",
            clustered=study.vectors.clustered,
            k=lambda wildcards: int(wildcards.k),
            iterations=study.kmeans.iterations,
            **KMEANS_SETTINGS,
        ),
        files=named_files,
    shell:
        STEP


if study.brown.input is None:

    rule induce_brown:
        input:
            bigrams=f"{RESULTS}/bigrams.parquet",
        output:
            classes=f"{CLASSES}/brown-{{k,[0-9]+}}.parquet",
            summary=f"{CLASSES}/brown-{{k,[0-9]+}}.csv",
        log:
            f"{RESULTS}/logs/induce_brown/{{k}}.log",
        benchmark:
            f"{RESULTS}/benchmarks/induce_brown/{{k}}.tsv"
        conda:
            ENVIRONMENT
        threads: 1
        resources:
            mem_mb=request(1000 + max(study.classes.k) ** 2 / 60_000, bigrams=25),
            runtime=request(10, bigrams=0.2),
        params:
            call=call(
                "lexicon.classes.brown:cluster",
                k=lambda wildcards: int(wildcards.k),
                words=study.brown.words,
                passes=study.brown.passes,
            ),
            files=named_files,
        shell:
            STEP

else:

    rule read_brown:
        """One job for every k, as an archive is slow to scan."""
        input:
            sources=[
                file
                for name in dict.fromkeys(
                    study.brown.input.replace("{k}", str(k)) for k in study.classes.k
                )
                for file in source_files(name)
            ],
        output:
            classes=[f"{CLASSES}/brown-{k}.parquet" for k in study.classes.k],
            summaries=[f"{CLASSES}/brown-{k}.csv" for k in study.classes.k],
        log:
            f"{RESULTS}/logs/read_brown.log",
        benchmark:
            f"{RESULTS}/benchmarks/read_brown.tsv"
        conda:
            ENVIRONMENT
        threads: 1
        resources:
            mem_mb=request(1500),
            runtime=request(30),
        params:
            call=call("lexicon.classes.paths:convert", ks=study.classes.k),
            files=named_files,
        shell:
            STEP


rule describe_clusters:
    input:
        summaries=[
            f"{CLASSES}/{method}-{k}.csv"
            for method in ("brown", "kmeans")
            for k in study.classes.k
        ],
    output:
        table=f"{TABLES}/clusters.csv",
    log:
        f"{RESULTS}/logs/describe_clusters.log",
    benchmark:
        f"{RESULTS}/benchmarks/describe_clusters.tsv"
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call("io.tables:join_tables"),
        files=named_files,
    shell:
        STEP
