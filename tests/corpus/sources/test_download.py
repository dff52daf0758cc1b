import gzip
import hashlib
import logging
import random
import re

import pytest

from selpref.corpus.sources.catalog import Source, load_catalog
from selpref.corpus.sources.download import download_source
from selpref.errors import InputError

DATA = random.Random(0).randbytes(10 * 2**16)
KNOWN = {"bytes": len(DATA), "sha256": hashlib.sha256(DATA).hexdigest()}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "resources" / "set"


@pytest.fixture
def fetch(server, folder):
    server.files["a"] = DATA

    def fetch(**files):
        source = Source(licence="", citation="", address=server.address, files=files)
        return [path.read_bytes() for path in download_source("set", source, folder)]

    return fetch


@pytest.fixture
def mirror(server, tmp_path, monkeypatch):
    (tmp_path / "mirror" / "set").mkdir(parents=True)
    monkeypatch.setenv("SELPREF_MIRROR", str(tmp_path / "mirror"))
    return tmp_path / "mirror" / "set"


def ranges(server):
    return [headers["Range"] for _, headers in server.requests]


def test_a_download_names_itself_and_leaves_only_its_file(server, fetch, folder, monkeypatch):
    monkeypatch.setenv("SELPREF_CONTACT", "zoë@example.org")
    assert fetch(a=KNOWN) == [DATA]
    assert [path.name for path in folder.iterdir()] == ["a"]
    agent = server.requests[0][1]["User-Agent"]
    assert re.fullmatch(r"selpref/\S+ \(zo%C3%AB@example.org\) requests/\S+", agent)


def test_a_file_may_have_its_own_address(server, fetch):
    assert fetch(b=KNOWN | {"address": f"{server.address}a"}) == [DATA]


@pytest.mark.parametrize("fault", ["cut", "cut without length"])
def test_cut_connections_resume_for_as_long_as_they_get_further(server, fetch, fault):
    server.faults = [fault] * 8
    assert fetch(a=KNOWN) == [DATA]
    assert ranges(server) == [None, *(f"bytes={n * 2**16}-" for n in range(1, 9))]


@pytest.mark.parametrize(
    "fault",
    [
        "ignore range",
        (206, {"Content-Range": "bytes 5-9/10"}, b"wrong"),
        (416, {"Content-Range": "bytes */10"}),
    ],
)
def test_a_server_that_cannot_resume_sends_it_all_again(server, fetch, fault):
    server.faults = ["cut", fault]
    assert fetch(a={}) == [DATA]


@pytest.mark.parametrize(
    ("tag", "second"),
    [(None, "bytes=65536-"), (lambda _: None, None), (lambda _: 'W/"weak"', None)],
    ids=["strong", "none", "weak"],
)
def test_a_file_that_changes_between_tries_is_not_spliced(server, fetch, tag, second):
    server.tag = tag or server.tag
    server.faults = ["cut", lambda: server.files.update(a=DATA[::-1])]
    assert fetch(a={}) == [DATA[::-1]]
    assert ranges(server) == [None, second]


def test_nor_by_a_server_that_ignores_if_range(server, fetch):
    span = {"Content-Range": f"bytes 65536-{len(DATA) - 1}/{len(DATA)}", "ETag": '"other"'}
    server.faults = ["cut", (206, span, bytes(len(DATA) - 2**16))]
    assert fetch(a={}) == [DATA]


def test_without_a_tag_a_date_or_a_checksum_lets_it_resume(server, fetch):
    date = "Wed, 13 Jan 2016 00:00:00 GMT"
    server.tag, server.faults = lambda _: None, ["cut"]
    assert fetch(a={"sha1": hashlib.sha1(DATA).hexdigest()}) == [DATA]
    server.headers, server.faults = {"Last-Modified": date}, ["cut"]
    assert fetch(a={}) == [DATA]
    assert ranges(server) == [None, "bytes=65536-"] * 2
    assert server.requests[-1][1]["If-Range"] == date


@pytest.mark.parametrize("faults", [[], ["cut"]])
def test_only_what_the_server_compressed_is_unpacked(server, fetch, faults):
    packed = gzip.compress(DATA)
    server.files |= {"a.gz": packed, "a.txt": packed}
    server.headers = {"Content-Encoding": "gzip"}
    for name, expected in {"a.gz": packed, "a.txt": DATA}.items():
        server.faults = [*faults]
        assert fetch(**{name: {}}) == [expected]


def test_a_wrong_sha1_is_refused(fetch):
    with pytest.raises(InputError, match="has sha1"):
        fetch(a={"sha1": "0" * 40})


@pytest.mark.parametrize(
    ("name", "setting"),
    [("enwiki-20160113", "inputs: [enwiki-20161001]"), ("brown-rcv1-64m", "brown={input: null}")],
)
def test_a_source_that_is_gone_names_the_way_on(server, folder, name, setting):
    source = load_catalog()[name].model_copy(update={"address": server.address})
    with pytest.raises(InputError, match=f"404.*{re.escape(setting)}"):
        download_source(name, source, folder)


def test_pauses_grow_and_obey_retry_after(server, fetch):
    server.faults = [(503, {}), (429, {"Retry-After": 90}), (429, {"Retry-After": "soon"})]
    assert fetch(a=KNOWN) == [DATA]
    assert server.pauses == [1, 90, 4]


@pytest.mark.parametrize(
    ("fault", "attempts"), [((503, {}), 6), ((403, {}), 1), ((429, {"Retry-After": 9000}), 1)]
)
def test_giving_up_names_the_address_and_the_cause(server, fetch, folder, fault, attempts):
    server.faults = [fault] * 9
    with pytest.raises(InputError, match=f"{server.address}a: {fault[0]}"):
        fetch(a=KNOWN)
    assert len(server.requests) == attempts
    assert not (folder / "a").exists()


@pytest.mark.parametrize(("known", "again"), [(KNOWN, []), ({}, [f"bytes={len(DATA)}-"])])
def test_a_failed_job_keeps_its_finished_downloads(server, fetch, folder, known, again):
    with pytest.raises(InputError, match="404"):
        fetch(a=known, b=KNOWN)
    assert not (folder / "a").exists()
    server.files["b"], server.requests = DATA, []
    assert fetch(a=known, b=KNOWN) == [DATA, DATA]
    assert ranges(server) == [*again, None]


@pytest.mark.parametrize(
    ("served", "cause"),
    [
        (DATA[::-1], "has sha256"),
        (DATA[:9], "has 9 bytes"),
        (b"", "is empty"),
        (DATA * 2, "has more than"),
    ],
    ids=["changed", "short", "empty", "long"],
)
def test_a_wrong_file_is_refused_and_not_kept(server, fetch, folder, served, cause):
    server.files["a"] = served
    with pytest.raises(InputError, match=f"/a: {cause}"):
        fetch(a=KNOWN)
    assert not list(folder.iterdir())


def test_an_unpublished_checksum_is_reported(fetch, caplog):
    caplog.set_level(logging.INFO, "selpref")
    fetch(a={})
    assert f"{KNOWN['sha256']} (no checksum is published)" in caplog.text


def test_the_mirror_comes_first_and_the_network_supplies_the_rest(server, fetch, mirror):
    (mirror / "b").write_bytes(DATA)
    assert fetch(a=KNOWN, b=KNOWN) == [DATA, DATA]
    assert [path for path, _ in server.requests] == ["/a"]


def test_the_mirror_is_verified_too(fetch, mirror):
    (mirror / "a").write_bytes(DATA[::-1])
    with pytest.raises(InputError, match=re.escape(f"{mirror / 'a'}: has sha256")):
        fetch(a=KNOWN)


def test_a_misspelt_mirror_is_refused(fetch, tmp_path, monkeypatch):
    monkeypatch.setenv("SELPREF_MIRROR", str(tmp_path / "nowhere"))
    with pytest.raises(InputError, match="nowhere is not a folder"):
        fetch(a=KNOWN)
