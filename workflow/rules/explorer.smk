# What the explorer takes from each part that the study has.
EXPLORED = {
    "counts": {"counts": f"{RESULTS}/counts.parquet", "corpus": f"{RESULTS}/corpus.json"},
    "models": {"models": f"{RESULTS}/models.json"},
    "latin": {"latin": f"{RESULTS}/latin.json"},
    "detection": {
        "errors": expand(
            f"{RESULTS}/detection/{{name}}",
            name=["targets.parquet", f"light-{study.seed}.parquet", "thresholds.json"],
        )
    },
}


rule explorer:
    """A static page for browsing the study's verbs, classes, constructions and errors."""
    input:
        **{name: path for part in PARTS for name, path in EXPLORED.get(part, {}).items()},
        page=[
            str(PACKAGE / "pages" / "explorer" / name)
            for name in ("index.html", "explorer.css", "explorer.js")
        ],
        provenance=rules.provenance.output.table,
    output:
        folder=directory(f"{RESULTS}/explorer"),
    log:
        f"{RESULTS}/logs/explorer.log",
    benchmark:
        f"{RESULTS}/benchmarks/explorer.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(3500, counts=50),
        runtime=request(10, counts=0.2),
    params:
        call=call("pages.explorer.site:write_explorer", verbs=study.explorer.verbs),
        files=named_files,
    shell:
        STEP
