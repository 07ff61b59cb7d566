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
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
"""A system's own list may call a script plain text, as Windows' does, and a browser then refuses it."""
POLICY = (
    "default-src 'none'; style-src 'self' 'unsafe-inline'; font-src 'self'; img-src 'self'; "
    "base-uri 'self'; form-action 'none'"
)
"""Has the browser itself keep the page from any other host. Each way of running adds what it needs."""


def page_files(textual_serve: Path) -> dict[str, Path]:
    """By name. The terminal is the one in the textual-serve package, whose folder this is given."""
    terminal = (textual_serve / "static/js/textual.js", textual_serve / "static/css/xterm.css")
    return {path.name: path for path in (*Path(__file__).with_name("page").iterdir(), *terminal)}
