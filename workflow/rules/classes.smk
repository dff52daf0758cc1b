# Section 3.3 of Haagsma & Bjerva (2016): word classes, by k-means and by Brown clustering.
CLASSES = [files_of(entry)["classes"] for entry in MODELS.values() if "classes" in entry.files]

OWN_KMEANS = study.kmeans.engine == "auto"  # scikit-learn seeds each run itself, and has no GPU
KMEANS = {"clustered": study.vectors.clustered, "device": study.device}
CLUSTERED = min(study.vectors.clustered, 2_200_000)  # GloVe 840B has no more
# Three copies of each 300-dimensional vector, and its distances to the seeds on trial.
KMEANS_MB = 1500 + CLUSTERED * (72 + study.kmeans.restarts) // 20_000
# Seeding and Lloyd's passes both take time by the distances that they compute.
DISTANCES = CLUSTERED * study.kmeans.restarts * max(study.classes.k)
KMEANS_MINUTES = (10 + DISTANCES / 4e8) * (1 if OWN_KMEANS else 20)
KMEANS_THREADS = min(1 + CLUSTERED // 100_000, 4)
KMEANS_GPU = GPU if OWN_KMEANS else {}


rule seed_kmeans:
    """Seeds for the largest k, which begin with seeds for every smaller k."""
    input:
        vectors=VECTORS,
    output:
        seeds=f"{RESULTS}/classes/kmeans-seeds.parquet",
    threads: min(1 + CLUSTERED // 25_000, 16)
    resources:
        **GPU,
        **request(KMEANS_MB, KMEANS_MINUTES),
    params:
        call(
            "lexicon.classes.kmeans:write_seeds",
            k=max(study.classes.k),
            restarts=study.kmeans.restarts,
            seed=study.seed,
            **KMEANS,
        ),
    shell:
        STEP


rule kmeans:
    input:
        vectors=VECTORS,
        seeds=rules.seed_kmeans.output.seeds if OWN_KMEANS else [],
    output:
        classes=f"{RESULTS}/classes/kmeans-{{k}}.parquet",
        summary=f"{RESULTS}/classes/kmeans-{{k}}.csv",
    wildcard_constraints:
        k=one_of(study.classes.k),
    threads: KMEANS_THREADS
    resources:
        **KMEANS_GPU,
        **request(KMEANS_MB, KMEANS_MINUTES),
    params:
        call(
            "lexicon.classes.kmeans:cluster",
            k=lambda wildcards: wildcards.k,
            settings=study.kmeans,
            seed=study.seed,
            **KMEANS,
        ),
    shell:
        STEP


if study.brown.input is None:

    rule merge_bigrams:
        """How often each word follows another."""
        input:
            parts=expand(rules.parse.output.bigrams, parser=PARSER, shard=SHARDS),
        output:
            bigrams=f"{RESULTS}/bigrams.parquet",
        threads: 8
        resources:
            **request(4000, growing(10, parts=0.01)),
        params:
            call("indexing.merge:merge_bigrams"),
        shell:
            STEP

    rule induce_brown:
        input:
            bigrams=rules.merge_bigrams.output.bigrams,
        output:
            classes=f"{RESULTS}/classes/brown-{{k}}.parquet",
            summary=f"{RESULTS}/classes/brown-{{k}}.csv",
        wildcard_constraints:
            k=one_of(study.classes.k),
        resources:
            **request(
                growing(1000 + max(study.classes.k) ** 2 / 60_000, bigrams=25),
                growing(10, bigrams=0.2),
            ),
        params:
            call(
                "lexicon.classes.brown:cluster",
                k=lambda wildcards: wildcards.k,
                words=study.brown.words,
                passes=study.brown.passes,
            ),
        shell:
            STEP

else:
    BROWN_INPUTS = dict.fromkeys(study.brown.input.replace("{k}", str(k)) for k in study.classes.k)

    rule read_brown:
        """One job for every k, as an archive is slow to scan."""
        input:
            sources=[file for name in BROWN_INPUTS for file in source_files(name)],
        output:
            classes=[f"{RESULTS}/classes/brown-{k}.parquet" for k in study.classes.k],
            summaries=[f"{RESULTS}/classes/brown-{k}.csv" for k in study.classes.k],
        resources:
            **request(1500, 30),
        params:
            call("lexicon.classes.paths:convert", ks=study.classes.k),
        shell:
            STEP


rule describe_clusters:
    input:
        summaries=[Path(file).with_suffix(".csv") for file in CLASSES],
    output:
        table=f"{TABLES}/clusters.csv",
    localrule: True
    params:
        call("io.tables:join_tables"),
    shell:
        STEP
