DOCUMENTS = f"{SHARED}/documents"

with refusing():
    PLAN = plan_corpus(study.corpus, RESOURCES, Path(workflow.pathvars.apply(f"{DOCUMENTS}/packs")))

EXTRACTIONS = PLAN.jobs
# Each shard's name and its Parquet file (id, title, text), which is a declared output.
SHARDS = {
    f"{name}-{shard}": f"{DOCUMENTS}/{name}/{shard}.parquet"
    for name, job in EXTRACTIONS.items()
    for shard in range(job.shards)
}
CORPUS_MB = len(SHARDS) * study.corpus.shard_mb  # of text, at most

# A rule's number of outputs is fixed, so there is one rule for each number of shards. Most jobs
# make one shard. A large file that cannot be split is read once, and dealt into several.
for shards in sorted({job.shards for job in EXTRACTIONS.values()}):

    rule:
        name:
            "extract" if shards == 1 else f"extract_into_{shards}"
        input:
            files=lambda wildcards: list(EXTRACTIONS[wildcards.job].files),
        output:
            shards=[f"{DOCUMENTS}/{{job}}/{shard}.parquet" for shard in range(shards)],
            tally=f"{DOCUMENTS}/{{job}}/pages.csv",
        log:
            f"{SHARED}/logs/extract/{{job}}.log",
        benchmark:
            f"{SHARED}/benchmarks/extract/{{job}}.tsv"
        wildcard_constraints:
            job="|".join(name for name, job in EXTRACTIONS.items() if job.shards == shards),
        conda:
            ENVIRONMENT
        threads: min(shards, 4)
        resources:
            mem_mb=request(500 + 500 * min(shards, 4) + 2 * shards),
            runtime=request(10 + shards * study.corpus.shard_mb / 20),
        params:
            call=call(
                "corpus.steps:extract",
                encoding=study.corpus.encoding,
                part=lambda wildcards: EXTRACTIONS[wildcards.job].part,
            ),
            files=named_files,
        shell:
            STEP


rule account_for_pages:
    """How many pages were read, and how many skipped for each reason."""
    input:
        tallies=[f"{DOCUMENTS}/{name}/pages.csv" for name in EXTRACTIONS],
    output:
        table=f"{TABLES}/pages.csv",
    log:
        f"{RESULTS}/logs/account_for_pages.log",
    benchmark:
        f"{RESULTS}/benchmarks/account_for_pages.tsv"
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call("corpus.steps:account_for_pages"),
        files=named_files,
    shell:
        STEP
