"""Every choice for a new game on one page, and the list of opponents to choose from."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from rival.engine.asking import Asker
from rival.engine.errors import RivalError
from rival.engine.lines import Line
from rival.engine.prompts import Choice, Option, Text
from rival.engine.words import capital
from rival.session import Session, codes
from rival.session.collection import progress
from rival.statistics import records
from rival.ui.app.drawing.buttons import Button, draw_key
from rival.ui.app.drawing.portrait import Portrait, draw_badge, draw_portrait
from rival.ui.app.drawing.spans import Span, Spans, clip, fill, fit, gap, over, spread, wrap
from rival.ui.app.screens.collection.sitting import SittingScreen
from rival.ui.app.screens.form import FormScreen
from rival.ui.app.screens.page import Page
from rival.ui.app.screens.scroll_page import ScrollPage
from rival.ui.app.taps import Do
from rival.ui.app.widgets.browser import Browser, Item
from rival.ui.app.widgets.canvas import Canvas
from rival.ui.app.widgets.drawn_list import DrawnList, ListRow
from rival.ui.app.widgets.scroller import Scroller
from rival.ui.characters import character, usual_score
from rival.ui.new_game import NewGame

_NOTE_ROWS = 3
_OTHER_ROWS = 10
_PAGING = (Binding("pageup", "page(-1)"), Binding("pagedown", "page(1)"))
"""For a long card, while the arrows move in the list."""


class NewGameScreen(Page[Session]):
    """Dismisses with the game that it has started."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "change", "Change"),
        Binding("m", "cards", "My cards", tooltip="Enter your printed cards"),
        Binding("c", "code", "Code", tooltip="Start the challenge that a friend has sent"),
        Binding("enter", "start", "Start"),
        *_PAGING,
        Binding("left", "cycle(-1)"),
        Binding("right", "cycle(1)"),
        *(Binding(key, f"change({key!r})") for key in "abdefghijklnopqrstvwxyz"),
    ]
    REPEATS = frozenset({"cycle"})

    def __init__(self, setup: NewGame) -> None:
        super().__init__("New game", setup.automaton.title)
        self._setup = setup
        self._record = next(record for record in records()[0] if record.title == setup.automaton.title)
        self._entered = progress(setup.automaton)
        self._badge, self._note = Canvas(self._draw_badge), Canvas(self._draw_note)
        self._list = DrawnList(self._draw_row, self._note.redraw, self._tap)
        self._portrait = Scroller(self._draw_portrait)
        self._portrait.listens = False

    def body(self) -> ComposeResult:
        yield self._badge
        yield Horizontal(Vertical(self._list, self._note, id="choices"), self._portrait, id="new-game")

    def on_mount(self) -> None:
        self._show()

    def restyle(self) -> None:
        self._portrait.display = not self.rival.narrow
        self._list.spaced = 2 * len(self._setup.chosen) + _OTHER_ROWS <= self.app.size.height
        super().restyle()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "change" and parameters:
            return any(each.field.key == parameters[0] for each in self._setup.chosen)
        return True

    def action_start(self) -> None:
        try:
            self._setup.remember_settings()
        except RivalError as error:
            self.tell(f"These settings are for this game only. {error}", error=True)
        with self.rival.complaining():
            self.dismiss(self._setup.start())

    def action_change(self, key: str = "") -> None:
        if key:
            self._list.highlighted = [each.field.key for each in self._setup.chosen].index(key)
        chosen = self._setup.chosen[self._list.highlighted or 0]
        prompt = chosen.question
        if chosen is self._setup.opponent:
            self.rival.visit(
                lambda: OpponentsScreen(
                    chosen.label, prompt.options, chosen.answer, self._introduce, self._suggestion()
                ),
                self._choose,
            )
        else:
            self.rival.visit(
                lambda: FormScreen(chosen.label, lambda asker: prompt.spell(asker.ask(prompt)), "New game"),
                self._choose,
            )

    def action_cycle(self, step: int) -> None:
        chosen = self._setup.chosen[self._list.highlighted or 0]
        if isinstance(chosen.prompt, Choice):
            values = [option.value for option in chosen.prompt.options]
            self._choose(values[(values.index(chosen.answer) + step) % len(values)])
        else:
            self.action_change()

    def action_cards(self) -> None:
        def entered(_: None) -> None:
            self._setup.read_cards()
            self._entered = progress(self._setup.automaton)
            self._show()

        self.app.push_screen(SittingScreen(self._setup.automaton), entered)

    def action_code(self) -> None:
        def form(asker: Asker) -> Session:
            note = "It is on their final score and in their report. It sets the seed and the whole setup."
            return codes.start(asker.ask(Text("code", "What is your friend's code?", note=note)))

        self.rival.visit(lambda: FormScreen("Code", form, "New game"), self.dismiss)

    def _tap(self, place: ListRow) -> None:
        self._list.highlighted = place.number
        self.action_change()

    def _choose(self, answer: str) -> None:
        self._setup.choose(self._setup.chosen[self._list.highlighted or 0].place, answer)
        self._show()

    def _show(self) -> None:
        self._list.refill(len(self._setup.chosen), self._list.highlighted or 0)
        self.restyle()

    def _introduce(self, option: Option) -> Portrait:
        game, opponent = self._setup.automaton.name, self._setup.opponent
        names = opponent.field.names if opponent else "opponent"
        results = [each.result for each in self._record.games if getattr(each, names) == option.label]
        record = f"You won {results.count('won')} of {len(results)}" if results else "Not played yet"
        card = self._setup.card(option)
        return Portrait(
            option.label,
            dict(self._record.ladder).get(option.label, ""),
            record,
            character(game, option.label),
            usual_score(game, option.label) if card and card.source != "yours" else None,
            card,
        )

    def _suggestion(self) -> str:
        record, opponent = self._record, self._setup.opponent
        if not (opponent and record.next_to_try):
            return ""
        if not record.games and opponent.prompt.accepts(opponent.field.beginner):
            return f"Next to try: {opponent._replace(answer=opponent.field.beginner).shown}."
        name = record.next_to_try[0]
        rung = next(rung for rung in record.ladder if record.named(rung) == name)
        label = next((option.label for option in opponent.prompt.options if option.label in rung), "")
        return (
            f"Next to try: {label}." if label else f"Next to try: {rung[0]}, with another {record.side_noun}."
        )

    def _opponent(self) -> Portrait | None:
        if chosen := self._setup.opponent:
            return self._introduce(
                next(each for each in chosen.prompt.options if each.value == chosen.answer)
            )
        return None

    def _draw_portrait(self, width: int) -> list[Spans]:
        return draw_portrait(portrait, width) if (portrait := self._opponent()) else []

    def _draw_badge(self, width: int, height: int) -> list[Spans]:
        portrait = self._opponent() if self.rival.narrow else None
        return [[], *([gap(2), *row] for row in draw_badge(portrait, width - 2))] if portrait else []

    def _draw_row(self, place: int, width: int, touch: bool) -> list[Spans]:
        chosen = self._setup.chosen[place]
        value = Span(chosen.shown, "bold")
        if touch:
            return [[Span(chosen.label, "muted")], spread([value], [Span(" ›", "accent")], width)]
        label = draw_key(Button(chosen.field.key, chosen.label, None))
        column = min(width * 2 // 3, max(len(each.label) for each in self._setup.chosen) + 6)
        return [clip([*fit(label, column - 1), gap(1), value], width)]

    def _draw_note(self, width: int, height: int) -> list[Spans]:
        done, total = self._entered
        cards = wrap([Span(self._suggestion(), "accent")], width - 1, [gap(2)])
        cards.append([gap(2), Span(f"Enter my cards: {done} of {total}", "teal", Do("cards"))])
        if self.rival.touch:
            return cards
        chosen = self._setup.chosen[self._list.highlighted or 0]
        note = next((each.note for each in chosen.prompt.options if each.value == chosen.answer), "")
        words = chosen.prompt.note if chosen is self._setup.opponent else capital(note) or chosen.prompt.note
        if len(chosen.shown) > width // 3:
            words = f"{chosen.shown}. {words}"
        return [*fill(wrap([Span(words, "muted")], width - 2, [gap(2)]), _NOTE_ROWS), *cards, []]


class OpponentsScreen(Page[str]):
    """Dismisses with the chosen option's value."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "choose", "Choose"), *_PAGING]

    def __init__(
        self,
        title: str,
        options: Sequence[Option],
        now: str,
        introduce: Callable[[Option], Portrait],
        suggestion: str,
    ) -> None:
        super().__init__(title, "New game")
        self._options, self._now, self._introduce = options, now, introduce
        self._suggestion = Canvas(lambda width, _: wrap([Span(suggestion, "accent")], width, [gap(1)]))
        self._browser: Browser[Option] = Browser(self._draw)

    def body(self) -> ComposeResult:
        yield self._browser
        yield self._suggestion

    def on_mount(self) -> None:
        portraits = map(self._introduce, self._options)
        items = [
            Item(option, option.label, portrait.level, portrait.record)
            for option, portrait in zip(self._options, portraits, strict=True)
        ]
        self._browser.offer(items, [option.value for option in self._options].index(self._now))

    def action_choose(self) -> None:
        if option := self._browser.value:
            self.dismiss(option.value)

    def action_back(self) -> None:
        if self._browser.opened:
            self._browser.select(self._browser.cursor, opened=False)
        else:
            super().action_back()

    def _draw(self, option: Option, width: int) -> list[Spans]:
        portrait = self._introduce(option)
        return [[], *(draw_portrait(portrait, width) if portrait.card else wrap([Span(option.note)], width))]


class ChecklistScreen(ScrollPage):
    """The setup's orders, before the first turn takes the screen."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "page(1)", "Read on"),
        Binding("enter,escape", "ready", "The table is ready"),
    ]

    def __init__(self, orders: Sequence[Line]) -> None:
        super().__init__("Set up the table")
        self._orders = orders

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        unread = self.scroller.top < self.scroller.max_scroll_y
        return not unread if action == "ready" else unread or parameters != (1,)

    def action_ready(self) -> None:
        self.dismiss(None)

    def draw(self, width: int) -> list[Spans]:
        mark = [Span(" ▶ ", "accent")]
        rows = [row for line in self._orders for row in wrap([Span(line.text, "bold")], width - 1, mark)]
        return [[], *(over(fit(row, width), "on-order") for row in rows)]
