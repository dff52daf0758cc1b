# What is made from the tidy tables alone. These rules use no setting, so any study's tables do.
FIGURE_STYLE = str(PACKAGE / "studies" / "figures.mplstyle")
FIGURE = f"{RESULTS}/figures/{{name}}.{{suffix}}"
FIGURE_SUFFIXES = ["pdf", "svg", "png"]
PAPER_TABLE = f"{RESULTS}/paper_tables/{{name}}.{{suffix}}"
PAPER_TABLE_SUFFIXES = ["csv", "md", "tex"]


rule metaphor_tables:
    input:
        results=f"{TABLES}/metaphor_cv.csv",
        provenance=f"{TABLES}/provenance.csv",
    output:
        tables=expand(
            PAPER_TABLE, name=["table1", "table2", "table3", "table4"], suffix=PAPER_TABLE_SUFFIXES
        ),
    log:
        f"{RESULTS}/logs/metaphor_tables.log",
    benchmark:
        f"{RESULTS}/benchmarks/metaphor_tables.tsv"
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call("studies.metaphor.paper_tables:write_paper_tables"),
        files=named_files,
    shell:
        STEP


for name, part in PARTS.items():
    if part.figures:

        rule:
            name:
                f"{name}_figures"
            input:
                **{role: f"{TABLES}/{table}.csv" for role, table in part.figures.tables.items()},
                provenance=f"{TABLES}/provenance.csv",
                style=FIGURE_STYLE,
            output:
                figures=expand(FIGURE, name=part.figures.names.split(), suffix=FIGURE_SUFFIXES),
            log:
                f"{RESULTS}/logs/{name}_figures.log",
            benchmark:
                f"{RESULTS}/benchmarks/{name}_figures.tsv"
            localrule: True
            conda:
                ENVIRONMENT
            threads: 1
            resources:
                mem_mb=500,
            params:
                call=call(f"studies.{part.figures.drawn_in}:draw_figures"),
                files=named_files,
            shell:
                STEP


rule figures:
    input:
        tables=rules.metaphor_tables.output.tables if "metaphor" in PARTS else [],
        figures=expand(
            FIGURE,
            name=[
                name
                for part in PARTS.values()
                if part.figures
                for name in part.figures.names.split()
            ],
            suffix=FIGURE_SUFFIXES,
        ),
    localrule: True
