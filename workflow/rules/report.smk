TEMPLATES = PACKAGE / "report" / "templates"
STUDY_TABLES = expand(
    f"{TABLES}/{{name}}.csv",
    name=["sources", *(name for part in PARTS.values() for name in part.tables.split())],
)


rule provenance:
    input:
        tables=STUDY_TABLES,
    output:
        table=f"{TABLES}/provenance.csv",
    log:
        f"{RESULTS}/logs/provenance.log",
    benchmark:
        f"{RESULTS}/benchmarks/provenance.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call(
            "report.provenance:write_provenance",
            name=study.name,
            # Where a study ran, and who ran it, stay out of the committed tables.
            study=study.model_dump(exclude={"study", "mirror", "contact"}),
        ),
        files=named_files,
    shell:
        STEP


rule html_report:
    input:
        layout=[str(TEMPLATES / name) for name in ("frame.html", "macros.html", "page.css")],
        parts=[str(TEMPLATES / f"{name}.html") for name in [*PARTS, "run"]],
        tables=[
            *STUDY_TABLES,
            rules.provenance.output.table,
            *([rules.metaphor_evaluation.output.hits] if "metaphor" in PARTS else []),
        ],
        figures=[path for path in rules.figures.input.figures if path.endswith(".svg")],
    output:
        page=f"{RESULTS}/report.html",
    log:
        f"{RESULTS}/logs/html_report.log",
    benchmark:
        f"{RESULTS}/benchmarks/html_report.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call("report.page:write_report"),
        files=named_files,
    shell:
        STEP
