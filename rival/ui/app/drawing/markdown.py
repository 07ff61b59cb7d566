"""A manual page as rows of spans.

Textual's Markdown mounts a widget for each cell and paragraph, which takes seconds on a reference
page, and its tables and links do not suit a narrow screen.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from rich.cells import chop_cells

from rival.ui.app.drawing.spans import Span, Spans, beside, fit, gap, led, over, text_of, trim, width_of, wrap
from rival.ui.app.drawing.taps import Follow

_INKS = {"strong": "bold", "em": "italic"}
_LEAST_COLUMN = 14


class Typeset(NamedTuple):
    rows: list[Spans]
    anchors: dict[str, int]
    """The row of each heading, by its name in a link."""


@lru_cache(8)
def draw_markdown(text: str, width: int) -> Typeset:
    drawn = Typeset([], {})
    for node in SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(text)).children:
        if node.type == "heading":
            words = re.sub(r"[^\w -]", "", text_of(_inline(node)).lower())
            drawn.anchors.setdefault(words.replace(" ", "-"), len(drawn.rows))
        if rows := _block(node, width):
            drawn.rows.extend([*rows, []])
    return drawn


def _block(node: SyntaxTreeNode, width: int) -> list[Spans]:
    match node.type:
        case "heading":
            rows = wrap(over(_inline(node), "bold accent" if node.tag < "h3" else "bold"), width)
            return [*rows, [Span("━" * width, "line")]] if node.tag == "h1" else rows
        case "paragraph":
            return wrap(_inline(node), width)
        case "fence" | "code_block":
            lines = [
                part for line in node.content.splitlines() for part in chop_cells(line, width - 2) or [""]
            ]
            return [over(fit([Span(f" {line}", "teal")], width), "on-well") for line in lines]
        case "bullet_list" | "ordered_list":
            return [
                row
                for number, item in enumerate(node.children, int(node.attrs.get("start", 1)))
                for row in _indented(item, "• " if node.tag == "ul" else f"{number}. ", width)
            ]
        case "blockquote":
            return _indented(node, "│ ", width)
        case "table":
            table = [line for part in node.children for line in part.children]
            return _table([[_inline(cell) for cell in line.children] for line in table], width)
    return []


def _indented(node: SyntaxTreeNode, mark: str, width: int) -> list[Spans]:
    rows = [row for child in node.children for row in _block(child, max(4, width - len(mark)))]
    return led([Span(mark, "accent")], rows)


def _inline(node: SyntaxTreeNode) -> Spans:
    return [span for child in node.children for span in _spans(child)]


def _spans(node: SyntaxTreeNode) -> Iterator[Span]:
    if node.type in ("text", "html_inline"):
        yield Span(node.content)
    elif node.type == "code_inline":
        yield Span(node.content, "teal")
    elif node.type in ("softbreak", "hardbreak"):
        yield gap(1)
    elif node.type == "link":
        address = str(node.attrs["href"])
        if re.fullmatch(r"([\w-]+\.md)?(#.*)?", address):
            yield from over(_inline(node), "underline blue", Follow(address))
        else:
            yield from _inline(node)
            if "://" in address and address != text_of(_inline(node)):
                yield Span(f" ({address})", "muted")
    elif node.type != "image":
        yield from over(_inline(node), _INKS.get(node.type, ""))


def _table(cells: list[list[Spans]], width: int) -> list[Spans]:
    wanted = [max(2, *(width_of(cell) for cell in column)) for column in zip(*cells, strict=True)]
    room = width - 2 * (len(wanted) - 1)
    widths = list(wanted)
    while sum(widths) > room and max(widths) > _LEAST_COLUMN:
        widths[widths.index(max(widths))] -= 1
    head, *body = cells
    if sum(widths) > room or any(
        given < 24 and want > 2 * given for want, given in zip(wanted, widths, strict=True)
    ):
        return _stacked(head, body, width)

    def draw(row: list[Spans]) -> list[Spans]:
        columns = ((wrap(cell, size), size + 2) for cell, size in zip(row, widths, strict=True))
        return [fit(line, width + 2) for line in beside(*columns)]

    rule = [Span("─" * (sum(widths) + width - room), "line")]
    rows = [*draw([over(cell, "bold") for cell in head]), rule]
    for number, row in enumerate(body):
        rows += [over(line, "on-well" if number % 2 else "") for line in draw(row)]
    return [trim(row, width_of(rule)) for row in rows]


def _stacked(head: list[Spans], body: list[list[Spans]], width: int) -> list[Spans]:
    """A table too wide for the screen: each row's first cell, with the others under it."""
    rows: list[Spans] = []
    for first, *rest in body:
        rows += wrap(over(first, "bold"), width)
        for title, cell in zip(head[1:], rest, strict=True):
            label = [Span(f"{text_of(title)}: ", "muted")] if len(rest) > 1 and text_of(title) else []
            rows += wrap([*label, *cell], width, [gap(2)]) if text_of(cell) else []
    return rows
