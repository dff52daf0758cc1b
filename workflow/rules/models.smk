# The fitted models: the network of Haagsma & Bjerva (2016, section 3.4), and two beyond it.
NETWORKS = ["subject", "object"]


rule train_network:
    """One network a relation. A rerun resumes after the last finished epoch."""
    input:
        counts=rules.merge_counts.output.counts,
        vectors=VECTORS,
    output:
        weights=f"{RESULTS}/models/network-{{relation}}.safetensors",
        losses=f"{RESULTS}/models/network-{{relation}}.csv",
    log:
        f"{RESULTS}/logs/train_network/{{relation}}.log",
    benchmark:
        f"{RESULTS}/benchmarks/train_network/{{relation}}.tsv"
    conda:
        ENVIRONMENT
    threads: 8
    resources:
        **GPU,
        mem_mb=request(2000, counts=50),
        runtime=request(10, counts=0.02 * study.network.epochs),
    params:
        call=call(
            "models.network:train_network",
            relation=lambda wildcards: wildcards.relation,
            settings=study.network,
            device=study.device,
            seed=study.seed,
        ),
        files=named_files,
    shell:
        STEP


rule network_loss:
    """Both networks' losses in one table."""
    input:
        summaries=expand(rules.train_network.output.losses, relation=NETWORKS),
    output:
        table=f"{TABLES}/network_loss.csv",
    log:
        f"{RESULTS}/logs/network_loss.log",
    benchmark:
        f"{RESULTS}/benchmarks/network_loss.tsv"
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


rule train_contrastive:
    """The network that counts back off to."""
    input:
        counts=rules.merge_counts.output.counts,
        vectors=VECTORS,
    output:
        weights=f"{RESULTS}/models/contrastive.safetensors",
    log:
        f"{RESULTS}/logs/train_contrastive.log",
    benchmark:
        f"{RESULTS}/benchmarks/train_contrastive.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2000, counts=50),
        runtime=request(10 + study.models.contrastive.steps / 500, counts=0.05),
    params:
        call=call(
            "models.contrastive:train_contrastive",
            settings=study.models.contrastive,
            seed=study.seed,
        ),
        files=named_files,
    shell:
        STEP


rule sample_frames:
    """Clauses of the corpus, for McGillivray's model."""
    input:
        arguments=expand(rules.parse.output.arguments, shard=SHARDS),
    output:
        frames=f"{RESULTS}/models/frames.parquet",
    log:
        f"{RESULTS}/logs/sample_frames.log",
    benchmark:
        f"{RESULTS}/benchmarks/sample_frames.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2000),
        runtime=request(10, arguments=0.01),
    params:
        call=call("models.constructions:sample_frames", most=study.models.frames, seed=study.seed),
        files=named_files,
    shell:
        STEP


rule english_wordnet:
    """The WordNet entries of those clauses' nouns."""
    input:
        frames=rules.sample_frames.output.frames,
    output:
        wordnet=f"{RESULTS}/models/wordnet.parquet",
    log:
        f"{RESULTS}/logs/english_wordnet.log",
    benchmark:
        f"{RESULTS}/benchmarks/english_wordnet.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(1500),
        runtime=request(10),
    params:
        call=call("lexicon.wordnet:write_wordnet", language="english"),
        files=named_files,
    shell:
        STEP


rule cluster_frames:
    """The clauses' constructions."""
    input:
        frames=rules.sample_frames.output.frames,
        wordnet=rules.english_wordnet.output.wordnet,
    output:
        clustered=f"{RESULTS}/models/constructions.parquet",
    log:
        f"{RESULTS}/logs/cluster_frames.log",
    benchmark:
        f"{RESULTS}/benchmarks/cluster_frames.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(3500),
        runtime=request(20),
    params:
        call=call(
            "models.constructions:cluster_frames", reading=study.latin.reading, seed=study.seed
        ),
        files=named_files,
    shell:
        STEP


rule list_models:
    """Where each fitted model lies, for the evaluations and the commands."""
    input:
        counts=rules.merge_counts.output.counts,
        vectors=VECTORS,
        classes=[
            f"{CLASSES}/{method}-{k}.parquet"
            for method in ("brown", "kmeans")
            for k in study.classes.k
        ],
        networks=expand(rules.train_network.output.weights, relation=NETWORKS),
        contrastive=rules.train_contrastive.output.weights,
        frames=rules.cluster_frames.output.clustered,
        wordnet=rules.english_wordnet.output.wordnet,
    output:
        manifest=f"{RESULTS}/models.json",
    log:
        f"{RESULTS}/logs/list_models.log",
    benchmark:
        f"{RESULTS}/benchmarks/list_models.tsv"
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call(
            "io.manifests:write_manifest",
            settings={
                "models": study.models,
                "reading": study.latin.reading,
                "replace": study.classes.replace,
            },
        ),
        files=named_files,
    shell:
        STEP
