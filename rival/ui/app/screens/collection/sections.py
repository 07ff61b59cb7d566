"""A game's collection arranged for browsing: a section for each kind of entry, and how each item is drawn."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Cards, Entry, Kind, Setting, SettingValue
from rival.engine.panels import Panel
from rival.engine.words import capital
from rival.session.collection import Collection, Earlier
from rival.session.reference import Ruling, rulings
from rival.ui.app.drawing.panels import draw_panel
from rival.ui.app.drawing.rulings import draw_ruling, draw_source
from rival.ui.app.drawing.spans import Span, Spans, gap, wrap
from rival.ui.app.widgets.browser import Item

Thing = Entry | Setting | Ruling | Earlier | str
"""A card, a setting, a ruling, an earlier version, or the text of a problem."""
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
        grave = self.collection.problems
        self._advice = dict.fromkeys(
            self.collection.loose_ends(), "Edit the card, or add the one that it names."
        )
        self._advice |= dict.fromkeys(self.collection.faults, _MEND)
        problems = list(dict.fromkeys([*grave, *self._advice]))
        earlier = [each for each in self.collection.earlier() if not isinstance(each.entry, SettingValue)]
        self._gone = [each for each in earlier if each.gone]
        self.has_stacks = bool(automaton.forms.stacks(self.cards))
        extras = [
            Section("Settings", [self._setting(setting) for setting in automaton.settings]),
            Section(
                "Rulings", [Item(rule, rule.title, rule.source) for rule in rulings(automaton.name).values()]
            ),
            Section("Earlier", [Item(each, each.entry.title, "", _since(each)) for each in earlier]),
            Section("Problems", [Item(text, text.partition(": ")[2]) for text in problems], alarming=True),
        ]
        self.all = [*map(self._section, automaton.kinds), *(section for section in extras if section.items)]
        self.all = self.all or [Section("Cards", ())]
        self.has_faults = bool(grave)

    def setting(self, thing: Thing | None) -> Setting | None:
        """The setting that this is, or that changes this ruling."""
        if isinstance(thing, Ruling):
            return next((setting for setting in self.automaton.settings if setting.rule == thing.id), None)
        return thing if isinstance(thing, Setting) else None

    def gone_with(self, thing: Thing | None) -> list[Entry]:
        """The cards that left the collection together with this one, as when its file is deleted."""
        return [each.entry for each in self._gone if isinstance(thing, Earlier) and each.seen == thing.seen]

    def kind_of(self, entry: Entry) -> Kind | None:
        return next((kind for kind in self.automaton.kinds if isinstance(entry, kind.model)), None)

    def draw(self, thing: Thing, width: int) -> list[Spans]:
        if isinstance(thing, Entry):
            return self._card(thing, width)
        if isinstance(thing, Earlier):
            fate = (
                "It has since been deleted or renamed."
                if thing.gone
                else "Restoring it keeps the present one here."
            )
            about = wrap([Span(f"{_since(thing)}. {fate}", "muted")], width)
            return [*self._panels(thing.entry, width), [], *about]
        if isinstance(thing, Setting):
            rule = rulings(self.automaton.name).get(thing.rule)
            title = wrap([Span(thing.label, "bold accent")], width)
            about = [[], *wrap([Span(rule.text, "muted")], width)] if rule else []
            return [*title, [], *self._choices(thing, width), *about]
        if isinstance(thing, Ruling):
            setting = self.setting(thing)
            return draw_ruling(thing, width) + ([[], *self._choices(setting, width)] if setting else [])
        advice = self._advice.get(thing, "")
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

    def _panels(self, entry: Entry, width: int) -> list[Spans]:
        """The card and, under one with printed wording, the rules that it was read as."""
        kind = self.kind_of(entry)
        assert kind
        card = kind.panel(entry, self.cards)
        plain = Cards(each.model_copy(update={"printed": ()}) for each in self.cards)
        played = kind.panel(entry.model_copy(update={"printed": ()}), plain).rows
        rows = draw_panel(card, min(width, WIDEST_CARD))
        if played != card.rows:
            rows += draw_panel(Panel(title="As the app plays it", rows=played), min(width, WIDEST_CARD))
        return rows

    def _card(self, entry: Entry, width: int) -> list[Spans]:
        kind = self.kind_of(entry)
        assert kind
        rows = self._panels(entry, width) + draw_source(entry.source, width)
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


def _since(earlier: Earlier) -> str:
    return time.strftime("As it was on %d %b %Y at %H:%M", time.localtime(earlier.seen))


_MEND = (
    "Mend the file in a text editor. Until then the app leaves it as it is, plays with its sound cards, "
    "and keeps anything new in a file beside it."
)
