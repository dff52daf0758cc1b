# Section 3.1 of Haagsma & Bjerva (2016): from text to occurrences, and their counts.
EXTRACTED = f"{SHARED}/documents"
DOCUMENTS = f"{RESULTS}/documents"
OCCURRENCES = f"{RESULTS}/occurrences"
COUNTS = f"{RESULTS}/counts.parquet"
# The metaphor paper counts single arcs, whatever the study does.
RECOUNTS = "metaphor" in RUN and study.arguments == "full"
ARCS = f"{RESULTS}/metaphor/counts.parquet" if RECOUNTS else COUNTS
AS_IN_PAPER = "metaphor" in RUN and set(study.corpus.inputs) <= set(load_catalog())
GOALS += [DOCUMENTS, OCCURRENCES, COUNTS, f"{RESULTS}/index", f"{RESULTS}/corpus.json"]

for name in study.corpus.inputs:
    source_files(name)
with refusing():
    PLAN = plan_corpus(
        study.corpus, study.parser.language, RESOURCES, Path(EXTRACTED, "packs"), CHECKSUMS
    )
SHARDS = [f"{name}-{shard}" for name, job in PLAN.jobs.items() for shard in range(job.shards)]
CORPUS_MB = len(SHARDS) * study.corpus.shard_mb  # of text, at most
PARSER = fingerprint(
    study.parser, OWN_FILES.get(pipeline()), code_fingerprint("selpref.indexing.parsing")
)
USES_ARRAYS = study.parser.engine == "auto" and study.parser.language == "en"
PARSE_MINUTES = 10 + study.corpus.shard_mb * (0.25 if USES_ARRAYS else 1)

# A rule's number of outputs is fixed, so there is one rule for each number of shards. Most jobs
# make one shard. A large file that cannot be split is read once, and dealt into several.
for shards in sorted({job.shards for job in PLAN.jobs.values()}):

    rule:
        name:
            "extract" if shards == 1 else f"extract_into_{shards}"
        input:
            files=lambda wildcards: list(PLAN.jobs[wildcards.job].files),
        output:
            shards=[f"{EXTRACTED}/{{job}}-{shard}.parquet" for shard in range(shards)],
            tally=f"{EXTRACTED}/{{job}}.csv",
        wildcard_constraints:
            job=one_of(name for name, job in PLAN.jobs.items() if job.shards == shards),
        threads: min(shards, 4)
        resources:
            **request(
                500 + 500 * min(shards, 4) + 2 * shards, 10 + shards * study.corpus.shard_mb / 20
            ),
        params:
            call(
                "corpus.steps:extract",
                how=study.corpus.reading(study.parser.language),
                part=lambda wildcards: PLAN.jobs[wildcards.job].part,
            ),
        shell:
            STEP


rule parse:
    """A shard's occurrences and bigrams. One core each: the shards run side by side."""
    input:
        shard=f"{EXTRACTED}/{{shard}}.parquet",
        pipeline=pipeline(),
    output:
        occurrences=f"{SHARED}/parsed/{{parser}}/occurrences/{{shard}}.parquet",
        bigrams=f"{SHARED}/parsed/{{parser}}/bigrams/{{shard}}.parquet",
    resources:
        **request(2400 + 20 * study.corpus.shard_mb, PARSE_MINUTES),
    params:
        call("indexing.parsing:parse_shard", settings=study.parser),
    shell:
        STEP


rule link_documents:
    """The table of documents, with their text, file and metadata."""
    input:
        files=expand(rules.parse.input.shard, shard=SHARDS),
    output:
        folder=directory(DOCUMENTS),
    localrule: True
    params:
        call("io.links:link_into"),
    shell:
        STEP


rule link_occurrences:
    """The table of occurrences: each argument in its place."""
    input:
        files=expand(rules.parse.output.occurrences, parser=PARSER, shard=SHARDS),
    output:
        folder=directory(OCCURRENCES),
    localrule: True
    params:
        call("io.links:link_into"),
    shell:
        STEP


rule merge_counts:
    """How often each (relation, verb, noun) occurs."""
    input:
        occurrences=OCCURRENCES,
    output:
        counts=COUNTS,
    threads: 8
    resources:
        **request(4000, growing(10, occurrences=0.01)),
    params:
        call("indexing.merge:merge_counts", settings=study.parser, arguments=study.arguments),
    shell:
        STEP


if RECOUNTS:

    rule merge_arcs:
        """The same for single arcs, with the parser's own lemmas."""
        input:
            occurrences=OCCURRENCES,
        output:
            counts=ARCS,
        threads: 8
        resources:
            **request(4000, growing(10, occurrences=0.01)),
        params:
            call("indexing.merge:merge_counts", settings=study.parser, arguments="arcs"),
        shell:
            STEP


rule build_index:
    """The hits sorted by verb and by noun, which the commands read."""
    input:
        occurrences=OCCURRENCES,
        documents=DOCUMENTS,
        counts=COUNTS,
    output:
        folder=directory(f"{RESULTS}/index"),
        manifest=f"{RESULTS}/corpus.json",
    threads: 8
    resources:
        **request(4000, growing(10, occurrences=0.02)),
    params:
        call("indexing.sorting:build_index"),
    shell:
        STEP


rule describe_corpus:
    """The corpus's size, beside the paper's where it is Wikipedia, and the engines that ran."""
    input:
        counts=ARCS if AS_IN_PAPER else COUNTS,
        documents=DOCUMENTS,
        occurrences=OCCURRENCES,
    output:
        statistics=f"{TABLES}/corpus.csv",
        engines=f"{TABLES}/engines.csv",
    resources:
        **with_counts(2000),
    params:
        call(
            "indexing.summary:describe_corpus", kmeans=study.kmeans.engine, as_in_paper=AS_IN_PAPER
        ),
    shell:
        STEP


rule account_for_pages:
    """How many pages were read, and how many skipped for each reason."""
    input:
        tallies=[f"{EXTRACTED}/{name}.csv" for name in PLAN.jobs],
    output:
        table=f"{TABLES}/pages.csv",
    localrule: True
    params:
        call("corpus.steps:account_for_pages", passed_over=PLAN.passed_over),
    shell:
        STEP
