"""Actions as buttons and rows, and the text field."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from rival.ui.pages.sheet import Action, Field
from rival.ui.web.drawing.elements import Element, element, optional
from rival.ui.web.drawing.icons import emblem, icon
from rival.ui.web.drawing.panels import source_label

BROWSER_KEYS = frozenset(("tab", "shift+tab", "f5", "f6", "ctrl+c", "ctrl+f", "ctrl+p", "ctrl+t", "ctrl+v"))
"""They keep their usual jobs, so no action is given them."""


class Controls:
    """Draws one sheet's actions, and keeps them by name. A name lasts while other actions come and go."""

    def __init__(self) -> None:
        self.named: dict[str, Action] = {}
        self._labels: Counter[str] = Counter()

    def button(self, action: Action, selector: str, *face: Element | str | None, **named: object) -> Element:
        self._labels[action.label] += 1
        name = f"{self._labels[action.label]} {action.label}"
        self.named[name] = action
        key = next((key for key in action.keys if key not in BROWSER_KEYS), "").strip()
        legend = key.title() if len(key) > 1 else key
        return element(
            selector,
            *face,
            optional("kbd", legend if key != action.label else "", aria_hidden="true"),
            data_do=name,
            data_tone=action.tone,
            data_lit=action.lit,
            data_strong=action.strong,
            aria_disabled=bool(action.idle) and "true",
            aria_pressed=None if action.ticked is None else str(action.ticked).lower(),
            **named,
        )

    def key(self, action: Action) -> Element:
        """A button among a few."""
        return self.button(action, "button.key", _box(action) or icon(action.icon), _words(action))

    def row(self, action: Action, place: int | None = None) -> Element:
        """A button in a list."""
        picture = icon(action.icon)
        lead = _box(action) or emblem(action.emblem) or (picture and element("span.badge", picture))
        ends = optional("span.value", action.value), source_label(action.source)
        return self.button(action, "button.item", lead, _words(action), *ends, data_place=place)

    def rows(self, actions: Sequence[Action], pointed: bool = False) -> Iterator[Element]:
        """A list, under the headings of its groups. The mouse moves the cursor of one that is `pointed`."""
        shown = [(place, action) for place, action in enumerate(actions) if action.reach == "all"]
        for group, members in groupby(shown, lambda pair: pair[1].group):
            rows = [self.row(action, place if pointed else None) for place, action in members]
            yield element("div.group", optional("h2", group), element("div.list", *rows))

    def field(self, field: Field, is_filter: bool) -> Element:
        """A long one lies over a copy of its text, which gives it its height and carries its marks."""
        entry = element(
            "textarea" if field.long else "input",
            id="field",
            aria_label=field.label,
            placeholder=is_filter and field.label,
            enterkeyhint="done",
            autocomplete="off",
            autocapitalize="off" if is_filter else "sentences",
            spellcheck="false",
            data_text=field.text,
            data_version=field.version,
            data_focus=field.focused and ("keyboard" if field.search else "always"),
        )
        copy = element("div.copy", _marked(field), aria_hidden="true") if field.long else None
        return element(
            "div.entry",
            element("div.field", copy, entry),
            element("div.faults", (_fault(field.text, start, end) for start, end, _ in field.marks)),
        )


def shown(actions: Sequence[Action]) -> list[Action]:
    return [action for action in actions if action.reach == "all"]


def _words(action: Action) -> Element:
    return element("span.words", element("span.name", action.label), optional("small", action.note))


def _box(action: Action) -> Element | None:
    return None if action.ticked is None else element("span.box", icon("yes"))


def _marked(field: Field) -> Iterator[Element | str]:
    done = 0
    for start, end in sorted(mark[:2] for mark in field.marks):
        yield field.text[done:start]
        yield element("mark", field.text[max(done, start) : end])
        done = max(done, end)
    yield f"{field.text[done:]} "


def _fault(text: str, start: int, end: int) -> Element:
    """A tap selects the words, ready to be typed over."""
    span = f"{_units(text[:start])} {_units(text[:end])}"
    return element("button.key", icon("edit"), element("mark", text[start:end]), data_select=span)


def _units(text: str) -> int:
    """A browser counts places in UTF-16."""
    return len(text.encode("utf-16-le")) // 2
