TEMPLATES = PACKAGE / "pages" / "templates"
PAPERS = [part for part in ("metaphor", "latin") if part in PARTS]
CLAIMS = ["claims"] if PAPERS else []  # the first section of the report
CLAIM_TABLES = ["claims", "claim_controls"] if PAPERS else []
STUDY_TABLES = expand(
    f"{TABLES}/{{name}}.csv",
    name=[
        *CLAIM_TABLES,
        "sources",
        *(name for part in PARTS.values() for name in part.tables.split()),
    ],
)


rule claims:
    """The verdicts on the papers that the study reproduces."""
    input:
        papers=[f"{RESULTS}/{paper}/claims.csv" for paper in PAPERS],
    output:
        claims=f"{TABLES}/claims.csv",
        controls=f"{TABLES}/claim_controls.csv",
    log:
        f"{RESULTS}/logs/claims.log",
    benchmark:
        f"{RESULTS}/benchmarks/claims.tsv"
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call("studies.verdicts:write_verdicts"),
        files=named_files,
    shell:
        STEP


rule provenance:
    input:
        tables=STUDY_TABLES,
    output:
        table=f"{TABLES}/provenance.csv",
    log:
        f"{RESULTS}/logs/provenance.log",
    benchmark:
        f"{RESULTS}/benchmarks/provenance.tsv"
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call(
            "pages.provenance:write_provenance",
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
        parts=[
            str(
                next(
                    p
                    for p in (
                        PACKAGE / "studies" / name / "report.html",
                        TEMPLATES / f"{name}.html",
                    )
                    if p.exists()
                )
            )
            for name in [*CLAIMS, *PARTS, "run"]
        ],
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
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call("pages.report:write_report"),
        files=named_files,
    shell:
        STEP
