"""Entering all of a player's printed cards in one sitting, which can be left and resumed."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from rival.engine.automaton import Automaton
from rival.engine.cards.forms import Edit, Stack
from rival.session.collection import Collection
from rival.ui.app.drawing.spans import Span, Spans, fit, gap, spread, wrap
from rival.ui.app.screens.collection.card_form import CollectionForm
from rival.ui.app.screens.page import Page
from rival.ui.app.widgets.canvas import Canvas
from rival.ui.app.widgets.drawn_list import DrawnList, ListRow

TITLE = "Enter my cards"
_WELCOME = "Type each line of your cards as it is printed. Stop when you like: games ask for the rest."
_WIDEST = 76


class SittingScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "enter", "Go on")]

    def __init__(self, automaton: Automaton[Any]) -> None:
        super().__init__(TITLE, automaton.title)
        self._collection = Collection(automaton)
        self._stacks = _stacks(self._collection)
        self._about = Canvas(self._draw_about)
        self._listing = DrawnList(self._draw_stack, self._about.redraw, self._tap)

    def body(self) -> ComposeResult:
        yield Canvas(self._draw_progress)
        yield self._listing
        yield self._about

    def on_mount(self) -> None:
        self._catch_up()

    def action_enter(self) -> None:
        self.app.push_screen(_StackForm(self._collection, self._listing.highlighted or 0), self._catch_up)

    def _tap(self, place: ListRow) -> None:
        self._listing.highlighted = place.number
        self.action_enter()

    def _catch_up(self, edits: object = None) -> None:
        self._stacks = _stacks(self._collection)
        self._listing.refill(len(self._stacks), _next(self._stacks, self._listing.highlighted or 0) or 0)
        self.restyle()

    def _draw_progress(self, width: int, height: int) -> list[Spans]:
        done, total = _count(self._stacks)
        inner = min(width, _WIDEST) - 2
        words = (
            _WELCOME
            if done < total
            else "The app knows all your cards. Change any of them in the Collection."
        )
        figure = [Span(f" {done} of {total}", "bold")]
        bar = [gap(1), *_bar(done, total, inner - len(figure[0].text)), *figure]
        return [[], *wrap([Span(words, "muted")], inner + 1, [gap(1)]), [], bar, []]

    def _draw_stack(self, place: int, width: int, touch: bool) -> list[Spans]:
        label, done, total, *_ = self._stacks[place]
        width = min(width, _WIDEST - 3)
        name = [Span(label, "bold" if place == self._listing.highlighted else "")]
        figure = [Span(f"{done:>3} of {total:<2}", "good" if done == total else "")]
        figure.append(Span(" ✓" if done == total else "  ", "bold good"))
        if touch:
            return [spread(name, figure, width), _bar(done, total, width)]
        return [[*fit(name, 22), *_bar(done, total, width - 33), *figure]]

    def _draw_about(self, width: int, height: int) -> list[Spans]:
        about = self._stacks[self._listing.highlighted or 0].about if self._stacks else ""
        return [*wrap([Span(about, "muted")], min(width, _WIDEST) - 1, [gap(1)]), []]


class _StackForm(CollectionForm):
    """Goes on from card to card, and from one stack to the next that lacks any."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Stop"),
        Binding("ctrl+z,u", "previous", "Previous"),
    ]

    def __init__(self, collection: Collection, place: int) -> None:
        self._place = place
        stacks = collection.automaton.forms.stacks(cards := collection.cards())
        super().__init__(collection, TITLE, stacks[place].form, cards)
        self._retitle(stacks)
        self.intro = stacks[place].about

    def saved(self, edits: Sequence[Edit]) -> None:
        stacks = self.collection.automaton.forms.stacks(cards := self.collection.cards())
        if (place := _next(stacks, self._place)) is None:
            self.dismiss(edits)
            return
        left = stacks[self._place]
        self.intro = (
            f"✓ Saved: {edits[0].new.title}." if edits and place == self._place else stacks[place].about
        )
        if place != self._place and left.done == left.total:
            self.intro = f"✓ {left.label}: done. {self.intro}"
        self._place = place
        self.start(stacks[place].form, cards)
        self._retitle(stacks)

    def _retitle(self, stacks: Sequence[Stack]) -> None:
        label, done, total, *_ = stacks[self._place]
        which = f"{done + 1} of {total}" if done < total else "another"
        self.retitle(
            f"{label}: {which}" if total > 1 else label, "{} of {} cards entered".format(*_count(stacks))
        )


def _stacks(collection: Collection) -> Sequence[Stack]:
    return collection.automaton.forms.stacks(collection.cards())


def _count(stacks: Sequence[Stack]) -> tuple[int, int]:
    return sum(stack.done for stack in stacks), sum(stack.total for stack in stacks)


def _next(stacks: Sequence[Stack], start: int) -> int | None:
    """The first from here on that lacks a card."""
    order = (*range(start, len(stacks)), *range(start))
    return next((place for place in order if stacks[place].done < stacks[place].total), None)


def _bar(done: int, total: int, width: int) -> Spans:
    full = width * done // max(1, total)
    return [Span("━" * full, "good"), Span("━" * (width - full), "line")]
