from selpref.corpus.plan import plan_corpus
from selpref.corpus.sources.catalog import editions, find_files, load_catalog, locate
from selpref.corpus.sources.hub import locate_pretrained
from selpref.corpus.sources.pipelines import find_pipeline, locate_pipeline
from selpref.io.fingerprints import Checksums

RESOURCES = Path(workflow.pathvars.apply("<resources>"))
CHECKSUMS = Checksums(Path(".snakemake/selpref/checksums.json"))
# These fill as the rules ask for their inputs.
SOURCES = {}  # the files of each name in the settings
PRETRAINED = {}  # the folder of each pretrained network that the study reads
OWN_FILES = {}  # the checksums of each of the user's files and pipelines


@refusing()
def source_files(name):
    """The files of a source, or of a user's file, folder or glob. A pipeline is its one folder."""
    if name not in SOURCES:
        folder = find_pipeline(name, RESOURCES)
        SOURCES[name] = [str(path) for path in ([folder] if folder else locate(name, RESOURCES))]
        for file in SOURCES[name]:
            if re.search(r"\{.*}|<.*>", file):
                raise InputError(
                    f"{file}: Snakemake takes {{...}} and <...> for variables; rename it"
                )
            if name not in load_catalog():
                OWN_FILES[file] = editions(name, find_files(file), CHECKSUMS)
    return SOURCES[name]


def work_files(work):
    """As `source_files`, but the name may be one file of a source, written source/file."""
    source, _, file = work.partition("/")
    if not file or source not in load_catalog():
        return source_files(work)
    files = {f"{source}/{Path(path).name}": path for path in source_files(source)}
    if work not in files:
        raise WorkflowError(f"{work!r} is none of {', '.join(files)}")
    return [files[work]]


def one_file(name):
    """Of a source, its first."""
    first, *others = work_files(name)
    if others and name not in load_catalog():
        raise WorkflowError(f"{name}: matches {1 + len(others)} files, and must match one")
    return first


@refusing()
def pipeline():
    """The folder that spacy.load takes."""
    locate_pipeline(study.parser.pipeline, RESOURCES)
    return one_file(study.parser.pipeline)


@refusing()
def pretrained(name, is_read=True):
    """The folder of a pretrained network. A rule may run on request only, and so not be read."""
    folder = locate_pretrained(name, RESOURCES)
    if not folder.is_relative_to(RESOURCES / "pretrained"):
        OWN_FILES[str(folder)] = editions(name, find_files(str(folder)), CHECKSUMS)
    if is_read:
        PRETRAINED[name] = str(folder)
    return str(folder)


def code_of(model):
    """An added model's file, as an input."""
    added = study.models.added.get(model)
    return {"code": one_file(added.file)} if added else {}


def download_call(function, checksums, **settings):
    """As `call`, but checksums take the place of code: only they can put a download out of date."""
    described = {"function": f"selpref.{function}", "checksums": fingerprint(checksums)}
    return json.dumps(described | {"settings": settings})
