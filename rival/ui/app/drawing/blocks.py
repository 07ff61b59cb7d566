"""The blocks of a sheet, one under another. Panels that follow each other stand two abreast."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.cells import cell_len

from rival.engine.panels import Chart, Panel, Result, Ring, Slots, Track
from rival.ui.app.drawing.keys import Keys
from rival.ui.app.drawing.panels import draw_panel, source_label
from rival.ui.app.drawing.panels.rows import draw_mark
from rival.ui.app.drawing.panes import NARROW
from rival.ui.app.drawing.play.lines import draw_line
from rival.ui.app.drawing.qr_code import draw_code
from rival.ui.app.drawing.spans import Span, Spans, beside, flow, gap, over, shares, spread, width_of, wrap
from rival.ui.pages.sheet import Article, Block, Buttons, Grid, Link, Portrait, Said, Words

_WIDEST_TEXT = 100
_EMBLEM = 11
_INKS = {"plain": "", "strong": "bold", "quiet": "muted", "reason": "muted", "code": "bold teal"}


def draw_blocks(blocks: Sequence[Block], keys: Keys, width: int) -> list[Spans]:
    """Text is set in by a column. Frames and the bands of orders reach the edge."""
    rows: list[Spans] = []
    for framed, run in groupby(blocks, lambda block: isinstance(block, Panel)):
        if framed:
            rows += _abreast([block for block in run if isinstance(block, Panel)], width)
            continue
        for block in run:
            is_heading = isinstance(block, Words) and block.style == "heading"
            if rows and rows[-1] and (is_heading or isinstance(block, Grid | Portrait | Link)):
                rows.append([])
            if isinstance(block, Said):
                rows += [row for line in block.lines for row in draw_line(line, width)]
            else:
                rows += [row and [gap(1), *row] for row in _block(block, keys, min(width - 2, _WIDEST_TEXT))]
    return rows


def opening_row(blocks: Sequence[Block], width: int) -> int:
    """The row of the heading at which an article opens."""
    match blocks:
        case [Article(text, anchor)]:
            from rival.ui.app.drawing.markdown import draw_markdown

            return draw_markdown(text, min(width - 2, _WIDEST_TEXT)).anchors.get(anchor, 0)
    return 0


def draw_rule(text: str, width: int) -> Spans:
    return spread([Span(f"{text} ", "bold accent")], [], width, Span("─", "line"))


def _block(block: Block, keys: Keys, width: int) -> list[Spans]:
    match block:
        case Words():
            return _words(block, width)
        case Grid():
            return _grid(block, width)
        case Portrait():
            return _portrait(block, width)
        case Article():
            from rival.ui.app.drawing.markdown import draw_markdown  # A resumed game need not wait for it.

            return draw_markdown(block.text, width).rows
        case Link():
            return _link(block, width)
        case Buttons():
            return flow(map(keys.draw, block.actions), width, 2)
    return []


def _words(words: Words, width: int) -> list[Spans]:
    tone = "" if words.tone == "plain" else words.tone
    source = [gap(1), source_label(words.source)] if words.source else []
    if words.style == "heading":
        *rows, last = wrap([Span(words.text, f"bold accent {tone}"), *source], width)
        return [*rows, spread([*last, gap(width_of(last) < width)], [], width, Span("─", "line"))]
    lead = [gap(2)] if words.style == "reason" else []
    if words.mark is not None:
        lead += [draw_mark(words.mark), gap(1)]
    *lines, last = [[Span(line, f"{_INKS[words.style]} {tone}")] for line in words.text.split("\n")]
    return [row for line in (*lines, last + source) for row in wrap(line, width, lead)]


def _grid(grid: Grid, width: int) -> list[Spans]:
    """The names wrap in the room that the figures leave."""
    table = [grid.head, *grid.rows]
    names, *widths = [max(map(cell_len, column)) + 1 for column in zip(*table, strict=True)]
    if names + sum(widths) + len(widths) <= width:
        widths = [each + 1 for each in widths]
    names = min(names - 1, width - sum(widths))
    rows = [draw_rule(grid.title, width)] if grid.title else []
    for place, (name, *cells) in enumerate(table):
        figures = [Span(cell.rjust(each)) for cell, each in zip(cells, widths, strict=True)]
        ink = "muted" if place == 0 else "on-well" if place % 2 else ""
        lines = beside((wrap([Span(name)], names), names), ([figures], sum(widths)))
        rows += [over(line, ink) for line in lines]
    return rows


def _portrait(portrait: Portrait, width: int) -> list[Spans]:
    picture = _EMBLEM if portrait.emblem else 0
    name = [Span(portrait.name, f"bold {portrait.tone}"), Span(f"  {portrait.level}", "muted")]
    lines = (name, *([Span(fact)] for fact in portrait.facts))
    words = [row for line in lines for row in wrap(line, width - picture)]
    emblem = [[Span(row, portrait.tone)] for row in portrait.emblem]
    return beside((emblem, picture), (words, width - picture))


def _link(link: Link, width: int) -> list[Spans]:
    label, code = wrap([Span(link.label, "bold")], width), draw_code(link.url)
    if width_of(code[0]) <= width:
        return label + code
    return label + wrap([Span(f"Its QR code needs {width_of(code[0]) + 2} columns.", "muted")], width)


def _abreast(panels: list[Panel], width: int) -> Iterator[Spans]:
    while panels:
        alone = width < NARROW or len(panels) == 1 or any(map(_is_wide, panels[:2]))
        placed = list(zip(panels, shares(width, 1 if alone else 2), strict=False))
        height = max(len(draw_panel(panel, share)) for panel, share in placed)
        yield from beside(*((draw_panel(panel, share, height=height), share) for panel, share in placed))
        panels = panels[len(placed) :]


def _is_wide(panel: Panel) -> bool:
    return isinstance(panel, Slots | Ring | Result | Chart) or (isinstance(panel, Track) and panel.large)
