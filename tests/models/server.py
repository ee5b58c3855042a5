"""A file server on this machine that can be told to misbehave."""

import re
import threading
from contextlib import contextmanager
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        data, tag = server.files.get(self.path), f'"{hash(server.files.get(self.path))}"'
        asked = re.fullmatch(r"bytes=(\d+)-", self.headers.get("Range", ""))
        start = int(asked[1]) if asked and server.resumes and self.headers["If-Range"] == tag else 0
        server.starts.append(start)
        if data is None or start >= len(data):
            self.send_error(404 if data is None else 416)
            return
        self.send_response(206 if start else 200)
        self.send_header("ETag", tag)
        self.send_header("Content-Length", str(len(data) - start))
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(data) - 1}/{len(data)}")
        self.end_headers()
        self.wfile.write(data[start:][: server.most_bytes])

    def log_message(self, *arguments):
        pass


class _Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.starts = {}, []
        self.resumes, self.most_bytes = True, None

    def offer(self, name, data):
        self.files[f"/{name}"] = data
        return f"http://127.0.0.1:{self.server_port}/{name}"

    def handle_error(self, request, address):
        """A client that cancels hangs up."""


@contextmanager
def serving(monkeypatch, tls=None):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with _Server() as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()


def recommend(monkeypatch, *rows, files=()):
    """Put these rows in place of the recommended list, so that no test can reach a real host."""
    monkeypatch.setattr("workbench.models.library.resource_rows", lambda name: files if "files" in name else rows)


def offer_folder(server, folder):
    """Its row of the recommended list, and those of its files."""
    contents = {path.name: path.read_bytes() for path in sorted(folder.iterdir())}
    for name, data in contents.items():
        server.offer(f"{folder.name}/{name}", data)
    files = [[folder.name, name, str(len(data)), sha256(data).hexdigest()] for name, data in contents.items()]
    url = f"http://127.0.0.1:{server.server_port}/{folder.name}/"
    return [folder.name, "model", "en-ar", "363", "CC BY 4.0", "FLORES 1 / 2", url, ""], files
