"""The page's files, which `rival serve` and the site share."""

from mimetypes import MimeTypes
from pathlib import Path

MEDIA_TYPES = MimeTypes().types_map[True]
"""Python's own list. The system's may call a script plain text, as Windows' does, which a browser refuses."""
POLICY = "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'self'; form-action 'none'"
"""Has the browser refuse other hosts, and anything inline. Each way of running adds what it needs."""


def page_files() -> dict[str, Path]:
    return {path.name: path for path in Path(__file__).with_name("page").iterdir()}
