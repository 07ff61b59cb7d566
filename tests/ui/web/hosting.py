"""A plain static host for the site, on loopback and under a sub-path. It compresses, as real ones do."""

import gzip
import mimetypes
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

SUB_PATH = "/games/rival/"


@cache
def _compressed(data):
    return gzip.compress(data, 6)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        name = self.path.removeprefix(SUB_PATH) or "index.html"
        path = host.folder / name
        if not self.path.startswith(SUB_PATH) or ".." in name or not path.is_file():
            self.send_error(404)
            return
        data = _compressed(path.read_bytes()) if host.compressing else path.read_bytes()
        host.sent.append((name, len(data)))
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", f"max-age={host.max_age}")
        if host.compressing:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    def __init__(self, folder, compressing, max_age):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.compressing, self.max_age = folder, compressing, max_age
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.sent = []
        """The name and the size of each file sent."""

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser that is killed leaves its downloads unfinished."""


@contextmanager
def hosting(folder, compressing=False, max_age=0):
    """With no `max_age`, the browser's own cache cannot stand in for the service worker."""
    host = Host(folder, compressing, max_age)
    Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield host
    finally:
        host.stop()
