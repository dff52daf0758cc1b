PAGES = PACKAGE / "pages"
PAPERS = [part for part in ("metaphor", "latin") if part in RUN]
# A study's section of the report is in its own folder.
SECTIONS = [
    (
        PACKAGE / "studies" / name / "report.html"
        if (PACKAGE / "studies" / name).is_dir()
        else PAGES / "templates" / f"{name}.html"
    )
    for name in [*(["claims"] if PAPERS else []), *RUN, "run"]
]
# What the explorer takes from each part that the study has.
EXPLORED = {
    "counts": {"counts": f"{RESULTS}/counts.parquet", "corpus": f"{RESULTS}/corpus.json"},
    "models": {"models": f"{RESULTS}/models.json"},
    "latin": {"latin": f"{RESULTS}/latin.json"},
    "detection": {
        "errors": [
            f"{RESULTS}/detection/targets.parquet",
            f"{RESULTS}/detection/{study.detection.detectors[0]}-{study.seed}.parquet",
            f"{RESULTS}/detection/thresholds.json",
        ]
    },
}

if PAPERS:

    rule claims:
        """The verdicts on the papers that the study reproduces."""
        input:
            papers=[f"{RESULTS}/{paper}/claims.csv" for paper in PAPERS],
        output:
            claims=f"{TABLES}/claims.csv",
            controls=f"{TABLES}/claim_controls.csv",
        localrule: True
        params:
            call("studies.verdicts:write_verdicts"),
        shell:
            STEP


rule provenance:
    """What made the tables, but for where the study ran and who ran it."""
    input:
        tables=made_in(TABLES),
    output:
        table=f"{TABLES}/provenance.csv",
    localrule: True
    params:
        call(
            "pages.provenance:write_provenance",
            name=study.name,
            study=study.model_dump(exclude={"study", "mirror", "contact"}),
        ),
    shell:
        STEP


rule html_report:
    input:
        layout=[PAGES / "templates" / name for name in ("frame.html", "macros.html", "page.css")],
        parts=SECTIONS,
        tables=made_in(TABLES) + ([f"{METAPHOR}/true_positives.csv"] if "metaphor" in RUN else []),
        figures=[file for file in rules.figures.input if file.endswith(".svg")],
    output:
        page=f"{RESULTS}/report.html",
    localrule: True
    params:
        call("pages.report:write_report"),
    shell:
        STEP


rule explorer:
    """A static page for browsing the study's words, sub-corpora, classes and errors."""
    input:
        **{name: path for part in RUN for name, path in EXPLORED.get(part, {}).items()},
        page=sorted((PAGES / "explorer" / "static").iterdir()),
        provenance=rules.provenance.output.table,
    output:
        folder=directory(f"{RESULTS}/explorer"),
    resources:
        **request(growing(5000, counts=50), growing(10, counts=0.2)),
    params:
        call("pages.explorer.site:write_explorer", settings=study.explorer),
    shell:
        STEP


GOALS += [*made_in(TABLES), *rules.html_report.output, *rules.explorer.output]
