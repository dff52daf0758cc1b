import re
import runpy

from selpref.config.study import ROOT
from selpref.corpus.documents import read_documents

DEMO = ROOT / "resources" / "demo"


def test_the_committed_files_are_what_the_generator_writes():
    for name, content in runpy.run_path(str(DEMO / "write.py"))["demo_files"]().items():
        assert (DEMO / name).read_text(encoding="utf-8") == content, name


def test_only_the_sentences_survive_the_markup():
    documents = [doc for path in (DEMO / "corpus").iterdir() for doc in read_documents(path)]
    assert len(documents) == 72
    for document in documents:
        assert re.fullmatch(r"([A-Z][a-z3 ]+\.\s){60}", f"{document.text}\n")
