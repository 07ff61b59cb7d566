"""What a sheet has to be read: words, news, tables, portraits and panels."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rival.engine.lines import Line
from rival.engine.panels import Panel
from rival.ui.pages.sheet import Article, Block, Buttons, Grid, Link, Portrait, Said, Words
from rival.ui.web.drawing.controls import Controls, shown
from rival.ui.web.drawing.elements import Element, element, optional, table
from rival.ui.web.drawing.icons import emblem, icon
from rival.ui.web.drawing.panels import draw_panel, source_label, verdict


def draw_blocks(blocks: Sequence[Block], controls: Controls) -> Iterator[Element]:
    for are_framed, run in groupby(blocks, lambda block: isinstance(block, Panel | Grid)):
        drawn = [_block(block, controls) for block in run]
        yield from [element("div.panels", *drawn)] if are_framed else drawn


def draw_said(lines: Sequence[Line]) -> Element:
    """Lines with a tally that follow each other make one receipt."""
    parts = []
    for is_receipt, run in groupby(lines, lambda line: bool(line.tally) and not line.order):
        drawn = [_line(line) for line in run]
        parts += [element("div.receipt", *drawn)] if is_receipt else drawn
    return element("div.said", *parts)


def _line(line: Line) -> Element:
    words = element("span", element("span.unseen", "To do: ") if line.order else None, line.text)
    return element("p.order" if line.order else "p.news", words, optional("b", line.tally))


def _block(block: Block, controls: Controls) -> Element:
    match block:
        case Words(style="heading"):
            return element("h2.words.heading", block.text, source_label(block.source), data_tone=block.tone)
        case Words():
            words = element("span", block.text, " ", source_label(block.source))
            return element(f"p.words.{block.style}", verdict(block.mark), words, data_tone=block.tone)
        case Said():
            return draw_said(block.lines)
        case Grid():
            cap = element("div.cap", optional("h2", block.title))
            return element("div.framed.grid", cap, table(block.head, block.rows))
        case Portrait():
            name = element("h2", block.name, " ", optional("small", block.level))
            facts = (element("p", fact) for fact in block.facts)
            return element(
                "div.portrait", emblem(block.emblem), element("div", name, facts), data_tone=block.tone
            )
        case Article():
            from rival.ui.web.drawing.article import draw_article  # The parser is slow to import.

            return draw_article(block.text, block.anchor)
        case Link():
            return element(
                "a.key", icon("link"), block.label, href=block.url, target="_blank", rel="noreferrer"
            )
        case Buttons():
            return element("div.keys", map(controls.key, shown(block.actions)))
    return draw_panel(block)
