"""The rules look-up: it opens on what bears on this step, and searches as the player types."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Label

from rival import rules_search
from rival.engine.errors import Refused
from rival.engine.words import capital, count, quote
from rival.games.registry import GAMES
from rival.rules_search import Hit
from rival.session import Session
from rival.ui.app.drawing.buttons import Button, draw_key
from rival.ui.app.drawing.rulings import draw_ruling
from rival.ui.app.drawing.spans import Span, Spans, gap, wrap
from rival.ui.app.screens.page import Page
from rival.ui.app.taps import Do
from rival.ui.app.widgets.browser import Browser, Item
from rival.ui.app.widgets.text_field import TextField


class LookupScreen(Page[str]):
    """Dismisses with a ruling's effect, for the game to apply, or with None."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "read", "Read"),
        Binding("ctrl+u", "clear", "Clear"),
        # Not Enter, which people press out of habit after typing a search.
        Binding("tab,f3", "apply", "Apply"),
    ]

    def __init__(self, session: Session | None = None) -> None:
        super().__init__("Rules")
        self._session = session
        self._game = session.automaton.name if session else ""
        self._field = TextField(lambda text: self._search())
        self._browser = Browser(self._draw_hit)

    @property
    def field(self) -> TextField:
        return self._field

    def body(self) -> ComposeResult:
        yield Horizontal(Label(" › "), self._field, id="search")
        yield self._browser

    def on_mount(self) -> None:
        self._search()

    def restyle(self) -> None:
        self._field.placeholder = f"{'Tap' if self.rival.keyless else 'Type'} to search every rule"
        super().restyle()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        browser, effect = self._browser, self._effect(self._browser.value)
        allowed = {
            "read": bool(browser.items) and not browser.in_sight,
            "clear": bool(self._field.value),
            "apply": browser.in_sight and bool(effect) and not self._obstacle(effect),
        }
        return allowed.get(action, True)

    def action_read(self) -> None:
        self._browser.select(self._browser.cursor, opened=not self._browser.side_by_side)

    def action_clear(self) -> None:
        self._field.clear()

    def action_apply(self) -> None:
        self.dismiss(self._effect(self._browser.value))

    def action_back(self) -> None:
        if self._browser.opened and not self._browser.side_by_side:
            self._browser.select(self._browser.cursor, opened=False)
        else:
            super().action_back()

    def _effect(self, hit: Hit | None) -> str:
        playing = self._session and self._session.prompt
        return hit.ruling.effect if hit and playing and hit.game == self._game else ""

    def _obstacle(self, effect: str) -> str:
        """Why the game cannot take an effect now, if it cannot."""
        try:
            if self._session:
                self._session.automaton.effect_step(self._session.state, effect)
        except Refused as refusal:
            return str(refusal)
        return ""

    def _search(self) -> None:
        typed, session = self._field.value.strip(), self._session
        step = session.prompt.id if session and session.prompt else ""
        bearing = rules_search.bearing(self._game, step, session.said) if session and not typed else []
        hits = (
            rules_search.search(typed, self._game)
            if typed
            else bearing or rules_search.everything(self._game)
        )
        items = [Item(hit, self._label(hit), hit.ruling.source, GAMES[hit.game].title) for hit in hits]
        self._browser.offer(items, nothing=f"No ruling fits {quote(typed)}. Try fewer words, or others.")
        self.retitle("Rules for this step" if bearing else "Rules", count(len(hits), "ruling"))

    def _label(self, hit: Hit) -> str:
        """In a game, another game's ruling must not pass for one of its own."""
        foreign = self._game not in ("", hit.game)
        return f"{hit.game.capitalize()}: {hit.ruling.title}" if foreign else hit.ruling.title

    def _draw_hit(self, hit: Hit, width: int) -> list[Spans]:
        rows = [*draw_ruling(hit.ruling, width), [], [Span(GAMES[hit.game].title, "muted")]]
        if self._session and (effect := self._effect(hit)):
            words = capital(self._session.automaton.language.word(effect))
            if obstacle := self._obstacle(effect):
                return [*rows, [], *wrap([Span(f"{words}: not now. {obstacle}", "italic muted")], width)]
            key, *label = draw_key(
                Button("▸" if self.rival.keyless else "Tab", f"Apply: {words}", Do("apply"), lit=True)
            )
            rows += [
                [],
                *wrap([span._replace(text=span.text.strip()) for span in label], width, [key, gap(1)]),
            ]
        return rows
