"""A page of the manual. It is parsed here, so that the browser is never handed markup."""

import re
from collections.abc import Iterator
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from rival.ui.web.drawing.elements import Element, element, table


@lru_cache(4)
def draw_article(text: str, anchor: str) -> Element:
    tree = SyntaxTreeNode(MarkdownIt("commonmark", {"html": False}).enable("table").parse(text))
    return element("div.article", _children(tree, anchor))


def _children(parent: SyntaxTreeNode, anchor: str) -> Iterator[Element | str]:
    for node in parent.children:
        match node.type:
            case "text":
                yield node.content
            case "softbreak" | "hardbreak":
                yield " "
            case "inline" | "image":
                yield from _children(node, anchor)
            case "code_inline":
                yield element("code", node.content)
            case "fence" | "code_block":
                yield element("pre", node.content)
            case "link":
                yield _link(node)
            case "table":
                head, *rows = [row.children for part in node.children for row in part.children]
                yield table(list(map(_text, head)), ([_children(cell, "") for cell in row] for row in rows))
            case "heading":
                name = re.sub(r"[^\w -]", "", _text(node).lower()).replace(" ", "-")
                level = "h2" if node.tag <= "h2" else "h3"
                yield element(f"{level}.{node.tag}", _children(node, anchor), data_start=name == anchor)
            case _:
                yield element(node.tag, _children(node, anchor))


def _text(node: SyntaxTreeNode) -> str:
    return "".join(each.content for each in node.walk() if each.type in ("text", "code_inline"))


def _link(node: SyntaxTreeNode) -> Element:
    address = str(node.attrs["href"])
    if address.startswith(("https://", "http://")):
        return element("a", _children(node, ""), href=address, target="_blank", rel="noreferrer")
    return element("a", _children(node, ""), href="#", data_follow=address)
