"""One self-contained HTML page, from a frame and one template for each part of the study."""

from base64 import b64encode
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from selpref.io.atomic import atomic
from selpref.io.tables import read_table
from selpref.studies.metaphor import findings
from selpref.studies.metaphor.paper_tables import paper_tables
from selpref.studies.novelty import findings as novelty_findings
from selpref.studies.stamp import study_stamp
from selpref.studies.typesetting import numeric_columns, spell

FILTERS = [
    findings.agreement_in_words,
    findings.generalisation_verdict,
    findings.system_names,
    findings.variant_summary,
    novelty_findings.novelty_answer,
    numeric_columns,
    paper_tables,
    spell,
    study_stamp,
]


def write_report(
    layout: list[Path],
    parts: list[Path],
    tables: list[Path],
    page: Path,
    figures: tuple[Path, ...] = (),
) -> None:
    """`layout` is the frame, then what it includes. Templates know tables and figures by stem."""
    folders = [layout[0].parent, *(path.parents[1] for path in parts)]
    environment = Environment(
        loader=FileSystemLoader(folders),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update({function.__name__: function for function in FILTERS})
    environment.globals.update(
        tables={path.stem: read_table(path) for path in tables},
        figures={path.stem: b64encode(path.read_bytes()).decode() for path in figures},
    )
    html = environment.get_template(layout[0].name).render(
        parts=[f"{path.parent.name}/{path.name}" for path in parts]
    )
    with atomic(page) as scratch:
        scratch.write_text(html, encoding="utf-8")
