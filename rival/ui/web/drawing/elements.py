"""An element is `[tag, attributes, *children]`. A string among the children is always text, never markup."""

from collections.abc import Iterable, Sequence
from typing import Any

Element = list[Any]
Child = Element | str | Iterable[Element | str | None] | None
"""Several children come as a tuple or an iterator, since a list is an element."""


def element(selector: str, *children: Child, **named: object) -> Element:
    """`selector` is a tag with any classes, as "p.note". An attribute that is None or False is left out."""
    tag, *classes = selector.split(".")
    attributes = {
        name.replace("_", "-"): "" if value is True else str(value)
        for name, value in named.items()
        if value is not None and value is not False
    }
    if classes:
        attributes["class"] = " ".join(classes)
    made: Element = [tag, attributes]
    for child in children:
        if isinstance(child, list | str):
            made += [child] if child else []
        elif child:
            made += filter(None, child)
    return made


def optional(selector: str, text: str, **named: object) -> Element | None:
    """An element of text alone, or nothing if there is no text."""
    return element(selector, text, **named) if text else None


def table(names: Sequence[str], rows: Iterable[Sequence[Child]]) -> Element:
    """Each cell names its column, so that a narrow screen can stack them."""
    head = element("tr", (element("th" if name else "td", name) for name in names))
    cells = (
        (element("td", cell, data_name=name) for name, cell in zip(names, row, strict=True)) for row in rows
    )
    return element("table", element("thead", head), element("tbody", (element("tr", row) for row in cells)))


def share(part: float, whole: float) -> str:
    """As a length in CSS."""
    return f"{100 * max(0, min(1, part / (whole or 1))):.1f}%"
