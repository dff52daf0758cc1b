import bz2
import os
from itertools import accumulate
from pathlib import Path

import pytest


@pytest.fixture
def multistream(tmp_path):
    """A dump of pages 0 to 59, ten a stream, and the offsets at which its streams end."""
    pages = [
        f"<page><title>T{n}</title><ns>0</ns><id>{n}</id>"
        f"<revision><text>Cats eat [[fish]] {n}.</text></revision></page>"
        for n in range(60)
    ]
    head = '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/"><siteinfo/>'
    texts = [head, *("".join(pages[at : at + 10]) for at in range(0, 60, 10)), "</mediawiki>"]
    streams = [bz2.compress(text.encode()) for text in texts]
    path = tmp_path / "toywiki-multistream.xml.bz2"
    path.write_bytes(b"".join(streams))
    return path, list(accumulate(map(len, streams)))


@pytest.fixture(scope="session")
def real_dumps():
    folder = Path(os.environ.get("SELPREF_MIRROR", "")) / "enwiki-xml"
    if not folder.is_dir():
        pytest.skip("needs enwiki-xml in $SELPREF_MIRROR")
    return folder
