# Sections 3.2 to 3.4 of Haagsma & Bjerva (2016): every model scores the pairs of the evaluation.
MODELS = [
    "none",
    "predicted",
    *expand("{method}-{k}", method=["brown", "kmeans"], k=study.classes.k),
]
PAIRS = f"{RESULTS}/metaphor/pairs.parquet"


rule score_by_words:
    """CP, LP, SPS and SA, without generalisation."""
    input:
        pairs=PAIRS,
        counts=rules.merge_counts.output.counts,
    output:
        scores=f"{RESULTS}/scores/none.parquet",
    log:
        f"{RESULTS}/logs/score_by_words.log",
    benchmark:
        f"{RESULTS}/benchmarks/score_by_words.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2000, counts=50),
        runtime=request(10, counts=0.05),
    params:
        call=call("models.counts:score_pairs"),
        files=named_files,
    shell:
        STEP


rule score_by_classes:
    """The same four, with words replaced by their classes."""
    input:
        pairs=PAIRS,
        counts=rules.merge_counts.output.counts,
        classes=f"{RESULTS}/classes/{{method}}-{{k}}.parquet",
    output:
        scores=f"{RESULTS}/scores/{{method}}-{{k}}.parquet",
    log:
        f"{RESULTS}/logs/score_by_classes/{{method}}-{{k}}.log",
    benchmark:
        f"{RESULTS}/benchmarks/score_by_classes/{{method}}-{{k}}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2000, counts=50),
        runtime=request(10, counts=0.05),
    params:
        call=call("models.counts:score_pairs", replace=study.classes.replace),
        files=named_files,
    shell:
        STEP


rule score_reclustered:
    """The same, for every k, after k-means has run again from another seed."""
    input:
        pairs=PAIRS,
        counts=rules.merge_counts.output.counts,
        vectors=VECTORS,
    output:
        scores=f"{RESULTS}/scores/reclustered/{{seed,[0-9]+}}.parquet",
    log:
        f"{RESULTS}/logs/score_reclustered/{{seed}}.log",
    benchmark:
        f"{RESULTS}/benchmarks/score_reclustered/{{seed}}.tsv"
    conda:
        ENVIRONMENT
    threads: min(1 + study.vectors.clustered // 100_000, 4)
    resources:
        **(GPU if OWN_KMEANS else {}),
        mem_mb=request(KMEANS_MB + 1000, counts=50),
        runtime=request(3 * KMEANS_MINUTES * (1 if OWN_KMEANS else 20), counts=0.05),
    params:
        call=call(
            "studies.metaphor.reclustering:score_reclustered",
            clustered=study.vectors.clustered,
            classes=study.classes,
            settings=study.kmeans,
            seed=lambda wildcards: int(wildcards.seed),
            device=study.device,
        ),
        files=named_files,
    shell:
        STEP


rule score_by_network:
    """P-LP."""
    input:
        pairs=PAIRS,
        vectors=VECTORS,
        weights=expand(rules.train_network.output.weights, relation=NETWORKS),
    output:
        scores=f"{RESULTS}/scores/predicted.parquet",
    log:
        f"{RESULTS}/logs/score_by_network.log",
    benchmark:
        f"{RESULTS}/benchmarks/score_by_network.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2500),
        runtime=request(10),
    params:
        call=call("models.network:score_pairs"),
        files=named_files,
    shell:
        STEP
