"""A game's collection arranged for browsing: a shelf for each kind of entry, and how each item is drawn."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rival.engine.automaton import Automaton
from rival.engine.cards import Cards, Dial, Entry, Kind
from rival.engine.words import capital
from rival.storage.collection import Collection
from rival.storage.rulings import Ruling, rulings
from rival.ui.drawing.panels import draw_panel
from rival.ui.drawing.rulings import draw_ruling, draw_source
from rival.ui.drawing.spans import Span, Spans, gap, wrap
from rival.ui.widgets.browser import Item

Thing = Entry | Dial | Ruling | str
"""A card, a setting, a ruling, or the text of a problem."""
WIDEST_CARD = 56


class Shelf(NamedTuple):
    label: str
    items: Sequence[Item[Thing]]
    kind: Kind | None = None


class Shelves:
    """What the collection held when it was last read."""

    def __init__(self, automaton: Automaton[Any]) -> None:
        self.automaton = automaton
        self.collection = Collection(automaton)
        self.cards = self.collection.cards()
        self._faults = self.collection.problems
        problems = [*self._faults, *self.collection.loose_ends()]
        extras = [
            Shelf("Settings", [self._setting(dial) for dial in automaton.dials]),
            Shelf(
                "Rulings", [Item(rule, rule.title, rule.source) for rule in rulings(automaton.name).values()]
            ),
            Shelf("Problems", [Item(text, text.partition(": ")[2]) for text in problems]),
        ]
        self.all = [*map(self._shelf, automaton.kinds), *(shelf for shelf in extras if shelf.items)]
        self.all = self.all or [Shelf("Cards", ())]
        self.has_faults = bool(self._faults)

    def dial(self, thing: Thing | None) -> Dial | None:
        """The setting that this is, or that changes this ruling."""
        if isinstance(thing, Ruling):
            return next((dial for dial in self.automaton.dials if dial.rule == thing.id), None)
        return thing if isinstance(thing, Dial) else None

    def draw(self, thing: Thing, width: int) -> list[Spans]:
        if isinstance(thing, Entry):
            return self._card(thing, width)
        if isinstance(thing, Dial):
            rule = rulings(self.automaton.name).get(thing.rule)
            title = wrap([Span(thing.label, "bold accent")], width)
            about = [[], *wrap([Span(rule.text, "muted")], width)] if rule else []
            return [*title, [], *self._choices(thing, width), *about]
        if isinstance(thing, Ruling):
            dial = self.dial(thing)
            return draw_ruling(thing, width) + ([[], *self._choices(dial, width)] if dial else [])
        advice = _MEND if thing in self._faults else "Edit the card, or add the one that it names."
        return [*wrap([Span(thing, "bad")], width), [], *wrap([Span(advice, "muted")], width)]

    def _shelf(self, kind: Kind) -> Shelf:
        entries = sorted(self.cards.all(kind.model), key=lambda entry: not entry.own)
        return Shelf(kind.label, [Item(entry, entry.title, entry.source) for entry in entries], kind)

    def _setting(self, dial: Dial) -> Item[Thing]:
        value = self.cards.setting(dial)
        return Item(
            dial, dial.label, "house" if value == next(iter(dial.choices)) else "yours", capital(value)
        )

    def _card(self, entry: Entry, width: int) -> list[Spans]:
        kind = next(kind for kind in self.automaton.kinds if isinstance(entry, kind.model))
        face: Callable[[Entry, Cards], Any] = kind.face
        rows = draw_panel(face(entry, self.cards), min(width, WIDEST_CARD)) + draw_source(entry.source, width)
        for _, message in kind.faults(entry, self.cards):
            rows += [[], *wrap([Span(message, "bad")], width, [Span("✗ ", "bold bad")])]
        return [*rows, [], *wrap([Span(kind.about, "muted")], width)] if kind.about else rows

    def _choices(self, dial: Dial, width: int) -> list[Spans]:
        rows: list[Spans] = []
        for number, (value, meaning) in enumerate(dial.choices.items()):
            chosen = value == self.cards.setting(dial)
            name = [
                Span(capital(value), "bold" if chosen else ""),
                Span("" if number else " (default)", "muted"),
            ]
            rows += wrap(name, width, [Span("● " if chosen else "○ ", "accent")])
            rows += wrap([Span(meaning, "" if chosen else "muted")], width, [gap(2)])
        return rows


_MEND = (
    "Mend the file in a text editor. Until then the app leaves it as it is, plays with its sound cards, "
    "and keeps anything new in a file beside it."
)
