# What is made from the tidy tables alone. These rules use no setting, so any study's tables do.
# Each study's figures, and the tables that the draw_figures of its figures.py takes.
FIGURES = {
    "metaphor": (
        ["f1_by_k", "f1_by_size", "ours_against_paper", "network_loss"],
        {
            "results": "metaphor_cv",
            "sizes": "metaphor_sizes",
            "means": "metaphor_size_means",
            "losses": "network_loss",
        },
    ),
    "plausibility": (
        ["plausibility", "learning_curve"],
        {"results": "plausibility", "curve": "learning_curve"},
    ),
    "detection": (["detection"], {"results": "detection"}),
    "novelty": (["novelty"], {"results": "novelty"}),
    "latin": (
        ["latin_profile", "latin_sizes", "latin_heldout"],
        {"profile": "latin_figure1", "sizes": "latin_sizes", "heldout": "latin_heldout"},
    ),
}
# These have a second form, in which the report shows them on a phone.
WIDE = "f1_by_k f1_by_size plausibility learning_curve detection novelty latin_heldout".split()

for part, (names, tables) in FIGURES.items():
    if part in study.all_parts:

        rule:
            name:
                f"{part}_figures"
            input:
                PACKAGE / "core" / "figures.mplstyle",
                **{role: f"{TABLES}/{table}.csv" for role, table in tables.items()},
                provenance=f"{TABLES}/provenance.csv",
            output:
                figures=expand(
                    f"{RESULTS}/figures/{{name}}.{{kind}}", name=names, kind=["pdf", "svg", "png"]
                )
                + [f"{RESULTS}/figures/report/{name}-narrow.svg" for name in names if name in WIDE],
            localrule: True
            params:
                call(f"studies.{part}.figures:draw_figures"),
            shell:
                STEP


if "metaphor" in study.all_parts:

    rule metaphor_tables:
        """The paper's Tables 1 to 4, ready for another paper."""
        input:
            results=f"{TABLES}/metaphor_cv.csv",
            provenance=f"{TABLES}/provenance.csv",
        output:
            tables=expand(
                f"{RESULTS}/paper_tables/table{{n}}.{{kind}}",
                n=range(1, 5),
                kind=["csv", "md", "tex"],
            ),
        localrule: True
        params:
            call("studies.metaphor.paper_tables:write_paper_tables"),
        shell:
            STEP


rule figures:
    input:
        made_in(f"{RESULTS}/figures"),
        made_in(f"{RESULTS}/paper_tables"),
    localrule: True


GOALS += rules.figures.input
