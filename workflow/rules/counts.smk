# Section 3.1 of Haagsma & Bjerva (2016): corpus frequencies.
PARSER = fingerprint(study.parser)
PARSED = f"{SHARED}/parsed/{PARSER}"
PARSE_MINUTES = 10 + study.corpus.shard_mb * (0.25 if study.parser.engine == "auto" else 1)


rule parse:
    """A shard's arguments and bigrams. One core each: the shards run side by side."""
    input:
        shard=lambda wildcards: SHARDS[wildcards.shard],
        pipeline=pipeline(study.parser.pipeline),
    output:
        arguments=f"{PARSED}/{{shard}}/arguments.parquet",
        bigrams=f"{PARSED}/{{shard}}/bigrams.parquet",
        documents=f"{PARSED}/{{shard}}/documents.parquet",
    log:
        f"{SHARED}/logs/parse/{PARSER}/{{shard}}.log",
    benchmark:
        f"{SHARED}/benchmarks/parse/{PARSER}/{{shard}}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2200 + 20 * study.corpus.shard_mb),
        runtime=request(PARSE_MINUTES),
    params:
        call=call("index.occurrences:parse_shard", settings=study.parser),
        files=named_files,
    shell:
        STEP


rule merge_counts:
    """How often each (relation, verb, noun) occurs."""
    input:
        arguments=expand(rules.parse.output.arguments, shard=SHARDS),
    output:
        counts=f"{RESULTS}/counts.parquet",
    log:
        f"{RESULTS}/logs/merge_counts.log",
    benchmark:
        f"{RESULTS}/benchmarks/merge_counts.tsv"
    conda:
        ENVIRONMENT
    threads: 8
    resources:
        mem_mb=request(4000),
        runtime=request(10, arguments=0.01),
    params:
        call=call("index.counts:merge_counts"),
        files=named_files,
    shell:
        STEP


rule merge_bigrams:
    """How often each word follows another, for inducing Brown classes."""
    input:
        parts=expand(rules.parse.output.bigrams, shard=SHARDS),
    output:
        bigrams=f"{RESULTS}/bigrams.parquet",
    log:
        f"{RESULTS}/logs/merge_bigrams.log",
    benchmark:
        f"{RESULTS}/benchmarks/merge_bigrams.tsv"
    conda:
        ENVIRONMENT
    threads: 8
    resources:
        mem_mb=request(4000),
        runtime=request(10, parts=0.01),
    params:
        call=call("index.counts:merge_bigrams"),
        files=named_files,
    shell:
        STEP


rule describe_corpus:
    """The corpus's size beside the paper's, and the engines that ran."""
    input:
        counts=rules.merge_counts.output.counts,
        documents=expand(rules.parse.output.documents, shard=SHARDS),
    output:
        statistics=f"{TABLES}/corpus.csv",
        engines=f"{TABLES}/engines.csv",
    log:
        f"{RESULTS}/logs/describe_corpus.log",
    benchmark:
        f"{RESULTS}/benchmarks/describe_corpus.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2000, counts=50),
        runtime=request(10, counts=0.05),
    params:
        call=call("index.summary:describe_corpus", kmeans=study.kmeans.engine),
        files=named_files,
    shell:
        STEP


rule index_examples:
    """One place in the corpus for each pair."""
    input:
        arguments=expand(rules.parse.output.arguments, shard=SHARDS),
    output:
        examples=f"{RESULTS}/examples.parquet",
    log:
        f"{RESULTS}/logs/index_examples.log",
    benchmark:
        f"{RESULTS}/benchmarks/index_examples.tsv"
    conda:
        ENVIRONMENT
    threads: 8
    resources:
        mem_mb=request(4000),
        runtime=request(10, arguments=0.01),
    params:
        call=call("index.counts:index_examples"),
        files=named_files,
    shell:
        STEP


rule gather_clauses:
    """The whole corpus as one work, for a study that names `corpus` in latin.works."""
    input:
        arguments=expand(rules.parse.output.arguments, shard=SHARDS),
    output:
        clauses=f"{RESULTS}/clauses/corpus.parquet",
    log:
        f"{RESULTS}/logs/gather_clauses.log",
    benchmark:
        f"{RESULTS}/benchmarks/gather_clauses.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(4000),
        runtime=request(10),
    params:
        call=call("index.counts:gather_clauses"),
        files=named_files,
    shell:
        STEP


rule list_corpus:
    """Where the shards lie, from which the commands take examples."""
    input:
        shards=list(SHARDS.values()),
        examples=rules.index_examples.output.examples,
    output:
        manifest=f"{RESULTS}/corpus.json",
    log:
        f"{RESULTS}/logs/list_corpus.log",
    benchmark:
        f"{RESULTS}/benchmarks/list_corpus.tsv"
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call("io.manifests:write_manifest", settings={}),
        files=named_files,
    shell:
        STEP
