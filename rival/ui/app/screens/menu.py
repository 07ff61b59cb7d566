"""The menu: back to the open game, a new one, and everything outside a game."""

from contextlib import suppress
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from rival import __version__
from rival.engine.errors import RivalError
from rival.engine.prompts import Choice, Option
from rival.games import registry
from rival.session import library
from rival.ui.app.actions import PLACES
from rival.ui.app.dispatch import perform
from rival.ui.app.drawing.buttons import Button, draw_key, draw_key_bar, draw_noted_target, draw_targets
from rival.ui.app.drawing.lettering import draw_name
from rival.ui.app.drawing.room import ask_for_room, too_small
from rival.ui.app.drawing.spans import Span, Spans, centre, fill, fit, gap, over, spread, wrap
from rival.ui.app.screens.form import FormScreen
from rival.ui.app.screens.page import RivalScreen, on_demand
from rival.ui.app.taps import Do
from rival.ui.app.widgets.canvas import Canvas

_LIST_WIDTH = 70
_FOOT = (Button("?", "Manual", Do("open", ("manual",))), Button(":", "Commands", Do("palette")))


class MenuScreen(RivalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("c,escape", "resume", "Continue", tooltip="Back to the open game"),
        *(Binding(str(key), f"new({name!r})") for key, name in enumerate(registry.GAMES, 1)),
        *(Binding(place.key, f"open({place.value!r})") for place in PLACES),
        Binding("y", "cards"),
        Binding("q", "quit"),
        Binding("slash", "open('rules')"),
        Binding("question_mark,f1", "open('manual')"),
        Binding("f8", "open('collection')"),
        Binding("f9", "open('settings')"),
        Binding("enter", "choose"),
        Binding("up,left", "move(-1)"),
        Binding("down,right", "move(1)"),
    ]
    REPEATS = frozenset({"move"})

    def __init__(self, notice: str = "") -> None:
        super().__init__()
        self._notice, self._cursor, self._game_name = notice, 0, ""
        self._canvas = Canvas(self._draw, id="play")

    def restyle(self) -> None:
        """The open game may have been renamed meanwhile."""
        with suppress(RivalError):
            self._game_name = library.saved_game(self.rival.session.id).name if self.rival.session else ""
        super().restyle()

    def compose(self) -> ComposeResult:
        yield self._canvas

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "resume" or self.rival.session is not None

    def action_cards(self) -> None:
        games = [
            Option(name, game.title, str(key)) for key, (name, game) in enumerate(registry.GAMES.items(), 1)
        ]
        prompt = Choice("cards.game", "The cards of which game?", games)
        self.rival.visit(
            lambda: FormScreen("Enter my cards", lambda asker: asker.ask(prompt)),
            lambda game: self.rival.visit(on_demand("collection.sitting:SittingScreen", registry.load(game))),
        )

    async def action_choose(self) -> None:
        tap = next(button.tap for group in self._buttons() for button in group if button.lit)
        if isinstance(tap, Do):
            await perform(self.rival, tap)

    def action_move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % sum(map(len, self._buttons()))
        self._canvas.redraw()

    def _buttons(self) -> list[list[Button]]:
        """The open game, the new games and the rest, as groups."""
        groups = [
            [
                Button(str(key), game.title, Do("new", (name,)), note="Start a new game")
                for key, (name, game) in enumerate(registry.GAMES.items(), 1)
            ],
            [Button(place.key, place.label, Do("open", (place.value,)), note=place.note) for place in PLACES],
        ]
        groups[-1].append(Button("q", "Quit", Do("quit"), note="Every step is already saved"))
        if session := self.rival.session:
            summary, name = session.head.summary, self._game_name
            where = filter(None, (name or summary.opponent, summary.chapter, summary.scene))
            label = "Continue" if session.prompt else "Last game"
            groups.insert(0, [Button("c", label, Do("resume"), note=" · ".join(where))])
        else:
            groups[0].append(
                Button("y", "Enter my cards", Do("cards"), note="If you own the printed solo cards")
            )
        lit = [button for group in groups for button in group][self._cursor]
        return [[button._replace(lit=button is lit) for button in group] for group in groups]

    def _draw(self, width: int, height: int) -> list[Spans]:
        if too_small(width, height):
            return ask_for_room(width, height)
        inner, version = min(width, _LIST_WIDTH), Span(f"{__version__} ", "muted")
        keys = [] if self.rival.touch else draw_key_bar(_FOOT, width - len(version.text), False)
        foot = [spread(row, [version], width) for row in keys]
        notice = wrap([Span(self._notice, "bold bad")], inner, [Span(" ! ", "bad")]) if self._notice else []
        room = height - len(foot) - len(notice)
        items = self._targets(inner) if self.rival.touch else self._list(inner, spaced=room >= 20)
        if len(items) > room:
            items = self._list(inner, spaced=False)
        tagline = wrap([Span("Your opponent, when you play alone", "italic muted")], inner)
        title = [*draw_name(inner), [], *(centre(row, inner) for row in tagline), []]
        if len(title) + len(items) > room:
            title = [centre([Span("R I V A L", "bold accent")], inner)][: room - len(items)]
        rows = [[gap((width - inner) // 2), *row] for row in title + notice + items]
        return fill(fill([], (height - len(foot) - len(rows)) // 2) + rows, height - len(foot)) + foot

    def _list(self, width: int, spaced: bool) -> list[Spans]:
        rows: list[Spans] = []
        for group in self._buttons():
            if spaced and rows:
                rows.append([])
            for button in group:
                row = [Span(" ▸ " if button.lit else "   ", "accent"), *fit(draw_key(button), 26)]
                if width >= 56:
                    row.append(Span(button.note, "muted"))
                rows.append(over(fit(row, width), "on-raised" if button.lit else "", button.tap))
        return rows

    def _targets(self, width: int) -> list[Spans]:
        *games, places = self._buttons()
        plain = [button._replace(key="", note="") for button in places]
        rows = [row for group in games for button in group for row in draw_noted_target(button, width)]
        return rows + [
            row for band in (plain[:2], plain[2:5], plain[5:]) for row in draw_targets(band, width)
        ]
