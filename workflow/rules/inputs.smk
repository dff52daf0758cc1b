import re

from selpref.corpus.plan import plan_corpus
from selpref.corpus.sources.catalog import editions, find_files, load_catalog, locate
from selpref.corpus.sources.pipelines import find_pipeline, locate_pipeline

RESOURCES = Path(workflow.pathvars.apply("<resources>"))


@refusing()
def source_files(name):
    """The files of a source, or of a user's file, folder or glob. A pipeline is its one folder."""
    if is_pipeline(name):
        return [pipeline(name)]
    files = [str(path) for path in locate(name, RESOURCES)]
    for file in files:
        if re.search(r"\{.*}|<.*>", file):
            raise InputError(f"{file}: Snakemake takes {{...}} and <...> for variables; rename it")
    return files


def source_of(work):
    """A work may be one file of a source, written source/file."""
    source = work.partition("/")[0]
    return source if source in load_catalog() else work


def work_files(works):
    """The files that a list of works stands for. `corpus` is the study's own parses."""
    paths = []
    for work in works:
        if work == "corpus":
            paths += rules.gather_clauses.output
            continue
        source = source_of(work)
        files = {f"{source}/{Path(path).name}": path for path in source_files(source)}
        if work != source and work not in files:
            raise WorkflowError(f"{work!r} is none of {', '.join(files)}")
        paths += source_files(source) if work == source else [files[work]]
    return paths


@refusing()
def pipeline(name):
    """The folder that spacy.load takes."""
    return str(locate_pipeline(name, RESOURCES))


def is_pipeline(name):
    return find_pipeline(name, RESOURCES) is not None


def download_call(function, checksums, **settings):
    """As `call`, but checksums take the place of code: only they can put a download out of date."""
    described = {"function": f"selpref.{function}", "checksums": fingerprint(checksums)}
    return json.dumps(described | {"settings": settings})
