"""A game's collection arranged for browsing: a section for each kind of entry, and how each item is drawn."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Entry, Kind, Setting
from rival.engine.words import capital
from rival.session.collection import Collection
from rival.session.reference import Ruling, rulings
from rival.ui.app.drawing.panels import draw_panel
from rival.ui.app.drawing.rulings import draw_ruling, draw_source
from rival.ui.app.drawing.spans import Span, Spans, gap, wrap
from rival.ui.app.widgets.browser import Item

Thing = Entry | Setting | Ruling | str
"""A card, a setting, a ruling, or the text of a problem."""
WIDEST_CARD = 56


class Section(NamedTuple):
    label: str
    items: Sequence[Item[Thing]]
    kind: Kind | None = None
    alarming: bool = False


class Sections:
    """What the collection held when it was last read."""

    def __init__(self, automaton: Automaton[Any]) -> None:
        self.automaton = automaton
        self.collection = Collection(automaton)
        self.cards = self.collection.cards()
        self._faults = self.collection.problems
        problems = [*self._faults, *self.collection.loose_ends()]
        extras = [
            Section("Settings", [self._setting(setting) for setting in automaton.settings]),
            Section(
                "Rulings", [Item(rule, rule.title, rule.source) for rule in rulings(automaton.name).values()]
            ),
            Section("Problems", [Item(text, text.partition(": ")[2]) for text in problems], alarming=True),
        ]
        self.all = [*map(self._section, automaton.kinds), *(section for section in extras if section.items)]
        self.all = self.all or [Section("Cards", ())]
        self.has_faults = bool(self._faults)

    def setting(self, thing: Thing | None) -> Setting | None:
        """The setting that this is, or that changes this ruling."""
        if isinstance(thing, Ruling):
            return next((setting for setting in self.automaton.settings if setting.rule == thing.id), None)
        return thing if isinstance(thing, Setting) else None

    def draw(self, thing: Thing, width: int) -> list[Spans]:
        if isinstance(thing, Entry):
            return self._card(thing, width)
        if isinstance(thing, Setting):
            rule = rulings(self.automaton.name).get(thing.rule)
            title = wrap([Span(thing.label, "bold accent")], width)
            about = [[], *wrap([Span(rule.text, "muted")], width)] if rule else []
            return [*title, [], *self._choices(thing, width), *about]
        if isinstance(thing, Ruling):
            setting = self.setting(thing)
            return draw_ruling(thing, width) + ([[], *self._choices(setting, width)] if setting else [])
        advice = _MEND if thing in self._faults else "Edit the card, or add the one that it names."
        return [*wrap([Span(thing, "bad")], width), [], *wrap([Span(advice, "muted")], width)]

    def _section(self, kind: Kind) -> Section:
        entries = sorted(self.cards.all(kind.model), key=lambda entry: not entry.own)
        return Section(kind.label, [Item(entry, entry.title, entry.source) for entry in entries], kind)

    def _setting(self, setting: Setting) -> Item[Thing]:
        value = self.cards.setting(setting)
        return Item(
            setting,
            setting.label,
            "house" if value == next(iter(setting.choices)) else "yours",
            capital(value),
        )

    def _card(self, entry: Entry, width: int) -> list[Spans]:
        kind = next(kind for kind in self.automaton.kinds if isinstance(entry, kind.model))
        rows = draw_panel(kind.face(entry, self.cards), min(width, WIDEST_CARD)) + draw_source(
            entry.source, width
        )
        for _, message in kind.faults(entry, self.cards):
            rows += [[], *wrap([Span(message, "bad")], width, [Span("✗ ", "bold bad")])]
        return [*rows, [], *wrap([Span(kind.about, "muted")], width)] if kind.about else rows

    def _choices(self, setting: Setting, width: int) -> list[Spans]:
        rows: list[Spans] = []
        for number, (value, meaning) in enumerate(setting.choices.items()):
            chosen = value == self.cards.setting(setting)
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
