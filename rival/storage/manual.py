"""The manual's pages, in reading order."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from rival.storage.content import content_dir

_FIRST = (
    "new-game",
    "screen",
    "wonderland",
    "battles",
    "wendake",
    "mistakes",
    "your-cards",
    "odds",
    "phone",
    "saves",
    "packs",
    "language",
)


class ManualPage(NamedTuple):
    name: str
    title: str
    text: str


@cache
def pages() -> Mapping[str, ManualPage]:
    found = {}
    for path in sorted((content_dir() / "manual").glob("*.md")):
        text = path.read_text("utf-8")
        title = next((line[2:].strip() for line in text.splitlines() if line.startswith("# ")), path.stem)
        found[path.stem] = ManualPage(path.stem, title.replace("`", ""), text)
    return {name: found[name] for name in (*_FIRST, *found) if name in found}
