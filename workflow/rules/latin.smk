# McGillivray (2010): from treebanks to frames, constructions, profiles and their evaluation.
LATIN = f"{RESULTS}/latin"


rule latin_frames:
    """The frames of all works and the valency lexicon. Stops if a held-out work is not new."""
    input:
        **{part: work_files(works) for part, works in study.latin.works if works},
    output:
        frames=f"{LATIN}/frames.parquet",
        lexicon=f"{LATIN}/valency_lexicon.parquet",
        works=f"{TABLES}/latin_works.csv",
    log:
        f"{RESULTS}/logs/latin_frames.log",
    benchmark:
        f"{RESULTS}/benchmarks/latin_frames.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2000),
        runtime=request(10),
    params:
        call=call("studies.latin.works:write_frames", language=study.latin.language),
        files=named_files,
    shell:
        STEP


rule latin_wordnet:
    """The synsets of each verb, and the classes and properties of each noun."""
    input:
        frames=rules.latin_frames.output.frames,
    output:
        wordnet=f"{LATIN}/wordnet.parquet",
    log:
        f"{RESULTS}/logs/latin_wordnet.log",
    benchmark:
        f"{RESULTS}/benchmarks/latin_wordnet.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(1000),
        runtime=request(10),
    params:
        call=call("lexicon.wordnet:write_wordnet", language=study.latin.language),
        files=named_files,
    shell:
        STEP


rule latin_profiles:
    """Sections 3 and 4: constructions, profiles, and the paper's tables and figure."""
    input:
        frames=rules.latin_frames.output.frames,
        wordnet=rules.latin_wordnet.output.wordnet,
    output:
        constructions=f"{LATIN}/constructions.parquet",
        summary=f"{TABLES}/latin_summary.csv",
        sizes=f"{TABLES}/latin_sizes.csv",
        table1=f"{TABLES}/latin_table1.csv",
        table2=f"{TABLES}/latin_table2.csv",
        table3=f"{TABLES}/latin_table3.csv",
        figure1=f"{TABLES}/latin_figure1.csv",
    log:
        f"{RESULTS}/logs/latin_profiles.log",
    benchmark:
        f"{RESULTS}/benchmarks/latin_profiles.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2000),
        runtime=request(10),
    params:
        call=call(
            "studies.latin.steps:describe",
            reading=study.latin.reading,
            examples=study.latin.examples,
            seed=study.seed,
        ),
        files=named_files,
    shell:
        STEP


rule latin_readings:
    """What each other reading of the paper changes, on the development works."""
    input:
        frames=rules.latin_frames.output.frames,
        wordnet=rules.latin_wordnet.output.wordnet,
    output:
        table=f"{TABLES}/latin_readings.csv",
    log:
        f"{RESULTS}/logs/latin_readings.log",
    benchmark:
        f"{RESULTS}/benchmarks/latin_readings.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2000),
        runtime=request(20),
    params:
        call=call(
            "studies.latin.steps:compare_readings",
            reading=study.latin.reading,
            evaluation=study.latin.evaluation,
            seed=study.seed,
        ),
        files=named_files,
    shell:
        STEP


rule latin_heldout:
    """Section 5's future work: every model on the unseen events of the held-out works."""
    input:
        frames=rules.latin_frames.output.frames,
        wordnet=rules.latin_wordnet.output.wordnet,
    output:
        heldout=f"{TABLES}/latin_heldout.csv",
        subsets=f"{TABLES}/latin_subsets.csv",
        differences=f"{TABLES}/latin_differences.csv",
        draws=f"{TABLES}/latin_draws.csv",
        weights=f"{TABLES}/latin_weights.csv",
    log:
        f"{RESULTS}/logs/latin_heldout.log",
    benchmark:
        f"{RESULTS}/benchmarks/latin_heldout.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(3000),
        runtime=request(20),
    params:
        call=call(
            "studies.latin.evaluation:write_evaluation",
            reading=study.latin.reading,
            smoothing=study.latin.smoothing,
            settings=study.latin.evaluation,
            seed=study.seed,
        ),
        files=named_files,
    shell:
        STEP


rule latin_claims:
    """Each of the paper's claims, with a verdict."""
    input:
        frames=rules.latin_frames.output.frames,
        wordnet=rules.latin_wordnet.output.wordnet,
        constructions=rules.latin_profiles.output.constructions,
        heldout=rules.latin_heldout.output.heldout,
        differences=rules.latin_heldout.output.differences,
    output:
        table=f"{LATIN}/claims.csv",
    log:
        f"{RESULTS}/logs/latin_claims.log",
    benchmark:
        f"{RESULTS}/benchmarks/latin_claims.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(2000),
        runtime=request(10),
    params:
        call=call(
            "studies.latin.claims:write_claims",
            reading=study.latin.reading,
            resamples=study.latin.evaluation.resamples,
            seed=study.seed,
        ),
        files=named_files,
    shell:
        STEP


rule list_latin:
    """Where the treebanks' model lies, for the commands."""
    input:
        frames=rules.latin_frames.output.frames,
        wordnet=rules.latin_wordnet.output.wordnet,
        constructions=rules.latin_profiles.output.constructions,
    output:
        manifest=f"{RESULTS}/latin.json",
    log:
        f"{RESULTS}/logs/list_latin.log",
    benchmark:
        f"{RESULTS}/benchmarks/list_latin.tsv"
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call(
            "io.manifests:write_manifest",
            settings={"language": study.latin.language, "reading": study.latin.reading},
        ),
        files=named_files,
    shell:
        STEP
