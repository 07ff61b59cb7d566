"""An element is `[tag, attributes, *children]`. A string among the children is always text, never markup."""

from collections.abc import Iterable
from typing import Any

Element = list[Any]


def element(
    selector: str, *children: "Element | str | Iterable[Element | str | None] | None", **named: object
) -> Element:
    """`selector` is a tag with any classes, as "p.note". An attribute that is None or False is left out.

    A child is an element, a string, None, or a tuple or iterator of children.
    """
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


def share(part: float, whole: float) -> str:
    """As a length in CSS."""
    return f"{100 * max(0, min(1, part / (whole or 1))):.1f}%"
