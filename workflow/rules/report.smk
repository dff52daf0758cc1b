TEMPLATES = PACKAGE / "report" / "templates"
# A part of the report is a template here, and the tables that it shows below.
REPORT_PARTS = ["corpus.html", "metaphor.html", "latin.html", "run.html"]
STUDY_TABLES = expand(
    f"{TABLES}/{{name}}.csv",
    name=[
        *["corpus", "pages", "clusters", "network_loss", "engines", "sources"],
        *["datasets", "metaphor_corpus", "metaphor_cv", "metaphor_controls", "metaphor_coverage"],
        *["metaphor_generalisation", "metaphor_variants", "metaphor_errors"],
        *["latin_works", "latin_summary", "latin_table1", "latin_table2", "latin_table3"],
        *["latin_draws", "latin_heldout", "latin_subsets", "latin_differences", "latin_weights"],
        "latin_readings",
    ],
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
        parts=[str(TEMPLATES / name) for name in REPORT_PARTS],
        tables=[
            *STUDY_TABLES,
            rules.provenance.output.table,
            rules.metaphor_evaluation.output.hits,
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
