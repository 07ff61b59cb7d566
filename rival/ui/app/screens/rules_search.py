"""The rules look-up: it opens on what bears on this step, and searches as the player types."""

from typing import TYPE_CHECKING, ClassVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from rival import rules_search
from rival.engine.errors import Refused
from rival.engine.prompts import Text
from rival.engine.words import capital, count, quote
from rival.games.registry import GAMES
from rival.rules_search import Hit
from rival.ui.app.answering import Answering
from rival.ui.app.drawing.buttons import Button, draw_key
from rival.ui.app.drawing.rulings import draw_ruling
from rival.ui.app.drawing.spans import Span, Spans, fit, gap, over, wrap
from rival.ui.app.screens.page import Page
from rival.ui.app.widgets.browser import Browser, Item
from rival.ui.app.widgets.canvas import Canvas

if TYPE_CHECKING:
    from rival.session import Session


class LookupScreen(Page[str]):
    """Dismisses with a ruling's effect, for the game to apply, or with None."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "read", "Read"),
        Binding("ctrl+u", "clear", "Clear"),
        # Not Enter, which people press out of habit after typing a search.
        Binding("f3", "apply", "Apply"),
    ]

    def __init__(self, session: "Session | None" = None) -> None:
        super().__init__("Rules")
        self._session = session
        self._game = session.automaton.name if session else ""
        self._typing = Answering(Text("lookup", "Search the rules"))
        self._wants_keyboard = False
        self._field = Canvas(self._draw_field, self._tap_field)
        self._browser = Browser(self._draw_hit, self.refresh_bindings, lambda target: self.action_apply())

    @property
    def answering(self) -> Answering | None:
        return self._typing if self._wants_keyboard else None

    def body(self) -> ComposeResult:
        yield self._field
        yield self._browser

    def on_mount(self) -> None:
        self._search()

    def refresh_bindings(self) -> None:
        self._wants_keyboard &= not self._browser.opened
        super().refresh_bindings()

    def take_key(self, key: str) -> bool:
        actions = {"escape": self.action_back, "enter": self.action_read, "f3": self.action_apply}
        if key in actions:
            actions[key]()
        elif key in ("up", "down", "pageup", "pagedown"):
            self._browser.press(key)
        elif self._typing.wants(key):
            before = self._typing.typed
            self._typing.press(key)
            self._search() if self._typing.typed != before else self._field.redraw()
        else:
            return False
        return True

    def on_paste(self, event: events.Paste) -> None:
        self._typing.paste(event.text)
        self._search()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        browser, effect = self._browser, self._effect(self._browser.value)
        allowed = {
            "read": bool(browser.items) and not browser.in_sight and not self.rival.touch,
            "clear": bool(self._typing.typed),
            "apply": browser.in_sight and bool(effect) and not self._obstacle(effect),
        }
        return allowed.get(action, True)

    def action_read(self) -> None:
        self._browser.select(self._browser.cursor, opened=not self._browser.side_by_side)

    def action_clear(self) -> None:
        self._typing = Answering(self._typing.prompt)
        self._search()

    def action_apply(self) -> None:
        if self.check_action("apply", ()):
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
        typed, session = self._typing.typed.strip(), self._session
        bearing = []
        if session and not typed:
            bearing = rules_search.bearing(
                self._game, session.prompt.id if session.prompt else "", session.said
            )
        hits = (
            rules_search.search(typed, self._game)
            if typed
            else bearing or rules_search.everything(self._game)
        )
        items = [Item(hit, self._label(hit), hit.ruling.source, _title(hit.game)) for hit in hits]
        self._browser.offer(items, nothing=f"No ruling fits {quote(typed)}. Try fewer words, or others.")
        self.retitle("Rules for this step" if bearing else "Rules", count(len(hits), "ruling"))
        self._field.redraw()

    def _label(self, hit: Hit) -> str:
        """In a game, another game's ruling must not pass for one of its own."""
        foreign = self._game not in ("", hit.game)
        return f"{hit.game.capitalize()}: {hit.ruling.title}" if foreign else hit.ruling.title

    def _tap_field(self, target: str) -> None:
        self._browser.select(self._browser.cursor, opened=False)
        self._wants_keyboard = True
        self._field.redraw()

    def _draw_field(self, width: int, height: int) -> list[Spans]:
        typed, caret = self._typing.typed, self._typing.caret
        before = typed[:caret][-width:]
        while before and cell_len(before) > width - 5:
            before = before[1:]
        invitation = "tap to search" if self.rival.touch and not self._wants_keyboard else "type to search"
        row = [
            Span(" › ", "accent"),
            Span(before, "bold"),
            Span(typed[caret], "paper on-accent") if typed[caret:] else Span("▁", "accent"),
            Span(typed[caret + 1 :], "bold") if typed else Span(f" {invitation} every rule", "italic muted"),
        ]
        rows = [
            over(fit(row, width), "on-well", "field")
            for row in ([[], row, []] if self.rival.touch else [row])
        ]
        return rows if self.rival.touch else [*rows, []]

    def _draw_hit(self, hit: Hit, width: int) -> list[Spans]:
        rows = [*draw_ruling(hit.ruling, width), [], [Span(_title(hit.game), "muted")]]
        if self._session and (effect := self._effect(hit)):
            words = capital(self._session.automaton.language.word(effect))
            if obstacle := self._obstacle(effect):
                return [*rows, [], *wrap([Span(f"{words}: not now. {obstacle}", "italic muted")], width)]
            key, *label = draw_key(Button("F3", f"Apply: {words}", "apply", lit=True))
            rows += [
                [],
                *wrap([span._replace(text=span.text.strip()) for span in label], width, [key, gap(1)]),
            ]
        return rows


def _title(game: str) -> str:
    return GAMES[game].title
