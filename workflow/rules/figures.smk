# What is made from the tidy tables alone. These rules use no setting, so any study's tables do.
FIGURE_STYLE = str(PACKAGE / "report" / "figures.mplstyle")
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
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call("report.metaphor_tables:write_paper_tables"),
        files=named_files,
    shell:
        STEP


rule metaphor_figures:
    input:
        results=f"{TABLES}/metaphor_cv.csv",
        losses=f"{TABLES}/network_loss.csv",
        provenance=f"{TABLES}/provenance.csv",
        style=FIGURE_STYLE,
    output:
        figures=expand(
            FIGURE, name=["f1_by_k", "ours_against_paper", "network_loss"], suffix=FIGURE_SUFFIXES
        ),
    log:
        f"{RESULTS}/logs/metaphor_figures.log",
    benchmark:
        f"{RESULTS}/benchmarks/metaphor_figures.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call("report.metaphor_figures:draw_figures"),
        files=named_files,
    shell:
        STEP


rule latin_figures:
    input:
        profile=f"{TABLES}/latin_figure1.csv",
        sizes=f"{TABLES}/latin_sizes.csv",
        heldout=f"{TABLES}/latin_heldout.csv",
        provenance=f"{TABLES}/provenance.csv",
        style=FIGURE_STYLE,
    output:
        figures=expand(
            FIGURE, name=["latin_profile", "latin_sizes", "latin_heldout"], suffix=FIGURE_SUFFIXES
        ),
    log:
        f"{RESULTS}/logs/latin_figures.log",
    benchmark:
        f"{RESULTS}/benchmarks/latin_figures.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call("report.latin_figures:draw_figures"),
        files=named_files,
    shell:
        STEP


rule plausibility_figures:
    """Agreement with human ratings, by model and by the size of the corpus."""
    input:
        results=f"{TABLES}/plausibility.csv",
        curve=f"{TABLES}/learning_curve.csv",
        provenance=f"{TABLES}/provenance.csv",
        style=FIGURE_STYLE,
    output:
        figures=expand(FIGURE, name=["plausibility", "learning_curve"], suffix=FIGURE_SUFFIXES),
    log:
        f"{RESULTS}/logs/plausibility_figures.log",
    benchmark:
        f"{RESULTS}/benchmarks/plausibility_figures.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call("report.model_figures:draw_figures"),
        files=named_files,
    shell:
        STEP


rule detection_figures:
    """Each detector's F1."""
    input:
        results=f"{TABLES}/detection.csv",
        provenance=f"{TABLES}/provenance.csv",
        style=FIGURE_STYLE,
    output:
        figures=expand(FIGURE, name=["detection"], suffix=FIGURE_SUFFIXES),
    log:
        f"{RESULTS}/logs/detection_figures.log",
    benchmark:
        f"{RESULTS}/benchmarks/detection_figures.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call("report.model_figures:draw_figures"),
        files=named_files,
    shell:
        STEP


rule novelty_figures:
    """Each predictor of novelty."""
    input:
        results=f"{TABLES}/novelty.csv",
        provenance=f"{TABLES}/provenance.csv",
        style=FIGURE_STYLE,
    output:
        figures=expand(FIGURE, name=["novelty"], suffix=FIGURE_SUFFIXES),
    log:
        f"{RESULTS}/logs/novelty_figures.log",
    benchmark:
        f"{RESULTS}/benchmarks/novelty_figures.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=call("report.model_figures:draw_figures"),
        files=named_files,
    shell:
        STEP


rule figures:
    input:
        tables=rules.metaphor_tables.output.tables if "metaphor" in PARTS else [],
        figures=expand(
            FIGURE,
            name=[name for part in PARTS.values() for name in part.figures.split()],
            suffix=FIGURE_SUFFIXES,
        ),
    localrule: True
