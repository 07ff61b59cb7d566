"""The page's files, which `rival serve` and the site share."""

from pathlib import Path

MEDIA_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}
"""A system's own list may call a script plain text, as Windows' does, and a browser then refuses it."""
POLICY = "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'self'; form-action 'none'"
"""Has the browser refuse other hosts, and anything inline. Each way of running adds what it needs."""


def page_files() -> dict[str, Path]:
    return {path.name: path for path in Path(__file__).with_name("page").iterdir()}
