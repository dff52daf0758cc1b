"""The fixture `server`, which stands in for a source's address."""

import threading
import zlib
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from selpref.corpus.sources import transfer


class Handler(BaseHTTPRequestHandler):
    """Serves `server.files`. Each request first takes the next of `server.faults`, if any."""

    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        fault = self.server.faults.pop(0) if self.server.faults else None
        if callable(fault):
            fault()
        data = self.server.files.get(self.path[1:])
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        if isinstance(fault, tuple):
            return self.reply(*fault)
        if data is None:
            return self.reply(404, {})
        tag = self.server.tag(data)
        if fault == "ignore range" or not start or self.headers.get("If-Range", tag) != tag:
            status, headers, body = 200, {}, data
        elif start >= len(data):
            return self.reply(416, {"Content-Range": f"bytes */{len(data)}"})
        else:
            span = f"bytes {start}-{len(data) - 1}/{len(data)}"
            status, headers, body = 206, {"Content-Range": span}, data[start:]
        headers |= self.server.headers | ({"ETag": tag} if tag else {})
        if fault != "cut without length":
            headers["Content-Length"] = len(body)
        self.reply(status, headers, body[: 2**16] if str(fault).startswith("cut") else body)

    def reply(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    """A loopback server, no mirror, and pauses that are recorded instead of slept."""
    monkeypatch.delenv("SELPREF_MIRROR", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.faults, server.requests, server.pauses = {}, [], [], []
        server.headers, server.tag = {}, lambda data: f'"{zlib.crc32(data)}"'
        server.address = f"http://127.0.0.1:{server.server_port}/"
        monkeypatch.setattr(transfer, "sleep", server.pauses.append)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
