"""Every example in the docs loads, and every link leads somewhere."""

import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from rival.storage.manual import pages
from rival.ui.app.drawing.markdown import draw_markdown
from rival.ui.app.drawing.spans import text_of, width_of
from tests.storage.packs.real_packs import read

ROOT = Path(__file__).parent.parent.parent
MANUAL = sorted((ROOT / "content" / "manual").glob("*.md"))
DOCS = [ROOT / "README.md", ROOT / "rival" / "README.md", *MANUAL]


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: f"{path.parent.name}/{path.name}")


def tokens(path):
    blocks = MarkdownIt("commonmark").enable("table").parse(path.read_text("utf-8"))
    return [token for block in blocks for token in (block, *(block.children or ()))]


def links(path):
    addresses = (token.attrs.get("href") or token.attrs.get("src") for token in tokens(path))
    return [address for address in addresses if address and "://" not in address]


def test_every_toml_example_is_a_sound_pack():
    examples = [token.content for path in DOCS for token in tokens(path) if token.info == "toml"]
    assert len(examples) >= 4
    for example in examples:
        assert len(read(example)) == len(re.findall(r"(?m)^\[\[", example))


@each(DOCS)
def test_every_link_leads_to_a_file_and_a_heading(path):
    for address in links(path):
        name, _, heading = address.partition("#")
        target = path.parent / name if name else path
        assert target.exists(), address
        if heading:
            assert heading in draw_markdown(target.read_text("utf-8"), 80).anchors, address


def test_the_readme_links_to_every_page():
    linked = {(ROOT / address.partition("#")[0]) for address in links(ROOT / "README.md")}
    assert set(MANUAL) <= linked


@each(MANUAL)
def test_a_page_fits_a_phone_and_shows_no_markup(path):
    rows = draw_markdown(pages()[path.stem].text, 38).rows
    assert max(map(width_of, rows)) <= 38
    assert not re.search(r"\]\(|\*\*|<!--", "\n".join(map(text_of, rows)))
