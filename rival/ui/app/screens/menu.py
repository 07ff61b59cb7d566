"""The menu: back to the open game, a new one, and everything outside a game."""

from collections.abc import Iterator
from itertools import groupby

from textual.app import ComposeResult

from rival import __version__
from rival.engine.prompts import Choice, Option, keyed
from rival.games import registry
from rival.ui.app.answering import Answering
from rival.ui.app.drawing.buttons import Button, draw_key, draw_key_bar, draw_noted_target, draw_targets
from rival.ui.app.drawing.lettering import draw_name
from rival.ui.app.drawing.play.lines import draw_line
from rival.ui.app.drawing.room import ask_for_room, too_small
from rival.ui.app.drawing.spans import Span, Spans, centre, fill, fit, gap, over, wrap
from rival.ui.app.paging import Message
from rival.ui.app.screens.page import Command, RivalScreen
from rival.ui.app.widgets.canvas import Canvas

_PLACES = (
    Option("games", "Saved games", "g", "Open, name or delete one"),
    Option("collection", "Collection", "k", "Your cards and house rules"),
    Option("rules", "Rules", "r", "Look up a rule or a ruling"),
    Option("record", "Record", "e", "Plays, wins and scores"),
    Option("manual", "Manual", "m", "How everything works"),
    Option("settings", "Settings", "s", "Theme, hints, ASCII and touch"),
    Option("quit", "Quit", "q", "Every step is already saved"),
)
_SHORTCUTS = {"/": "rules", "?": "manual", "f1": "manual", "f8": "collection", "f9": "settings"}
_LIST_WIDTH = 70


class MenuScreen(RivalScreen[None]):
    AUTO_FOCUS = ""

    def __init__(self, notice: str = "") -> None:
        super().__init__()
        self._notice = notice
        self._canvas = Canvas(self._draw, self._tap, id="play")
        self._choice = self._offer()

    def compose(self) -> ComposeResult:
        yield self._canvas

    @property
    def answering(self) -> Answering:
        return self._choice

    def restyle(self) -> None:
        offer = self._offer()
        if offer.options != self._choice.options:
            self._choice = offer
        self._canvas.redraw()

    def commands(self) -> Iterator[Command]:
        if self.rival.session:
            yield Command("Continue", "c", "app.resume", "Back to the open game")

    def take_key(self, key: str) -> bool:
        if key in _SHORTCUTS:
            self._choose(_SHORTCUTS[key])
        elif key == "escape" and self.rival.session:
            self._choose("continue")
        elif self._choice.wants(key):
            self._choose(self._choice.press(key))
        else:
            return False
        return True

    def _tap(self, target: str) -> None:
        self._choose(target.removeprefix("option:"))

    def _choose(self, value: str | None) -> None:
        app = self.rival
        self._canvas.redraw()
        if value == "continue":
            app.action_resume()
        elif value == "quit":
            app.exit()
        elif value == "palette":
            app.action_palette()
        elif value and value.startswith("new "):
            app.action_new(value.removeprefix("new "))
        elif value:
            app.action_open(value)

    def _offer(self) -> Answering:
        games = [
            Option(f"new {name}", game.title, str(number) if number < 10 else "", "Start a new game")
            for number, (name, game) in enumerate(registry.GAMES.items(), 1)
        ]
        if session := self.rival.session:
            summary = session.head.summary
            where = " · ".join(
                filter(None, (session.head.name or summary.opponent, summary.chapter, summary.scene))
            )
            games.insert(0, Option("continue", "Continue" if session.prompt else "Last game", "c", where))
        return Answering(Choice("menu", "", keyed([*games, *_PLACES]), games[0].value))

    def _draw(self, width: int, height: int) -> list[Spans]:
        if too_small(width, height):
            return ask_for_room(width, height)
        inner = min(width, _LIST_WIDTH)
        keys = [Button("?", "Manual", "manual"), Button("^P", "Commands", "palette")]
        foot = [] if self.rival.touch else draw_key_bar(keys, width, False)
        notice = draw_line(Message("notice", self._notice), inner) if self._notice else []
        notice = [[span._replace(tap="") for span in row] for row in notice]
        room = height - len(foot) - len(notice)
        items = self._targets(inner) if self.rival.touch else self._list(inner, spaced=room >= 20)
        if len(items) > room:
            items = self._list(inner, spaced=False)
        tagline = wrap([Span("Your opponent, when you play alone", "italic muted")], inner)
        title = [*draw_name(inner), [], *(centre(row, inner) for row in tagline), []]
        if len(title) + len(items) > room:
            title = [centre([Span("R I V A L", "bold accent")], inner)][: room - len(items)]
        rows = [[gap((width - inner) // 2), *row] for row in title + notice + items]
        rows = fill(fill([], (height - len(foot) - len(rows)) // 2) + rows, height - len(foot))
        version = [Span(f"{__version__} ", "line")]
        return rows + [
            [*row[:-1], *fit([], len(row[-1].text) - len(version[0].text)), *version] for row in foot
        ]

    def _buttons(self) -> list[list[Button]]:
        """The open game, the new games and the rest, as three groups."""
        choice = self._choice
        buttons = [
            Button(option.key, option.label, f"option:{option.value}", place == choice.cursor, option.note)
            for place, option in enumerate(choice.options)
        ]
        groups = groupby(buttons, lambda b: (b.tap == "option:continue", b.tap.startswith("option:new ")))
        return [list(group) for _, group in groups]

    def _list(self, width: int, spaced: bool) -> list[Spans]:
        rows: list[Spans] = []
        for group in self._buttons():
            rows += [[]] * (spaced and bool(rows))
            for button in group:
                row = [Span(" ▸ " if button.lit else "   ", "accent"), *fit(draw_key(button), 26)]
                row += [Span(button.note, "muted")] * (width >= 56)
                rows.append(over(fit(row, width), "on-well" if button.lit else "", button.tap))
        return rows

    def _targets(self, width: int) -> list[Spans]:
        *games, places = self._buttons()
        plain = [button._replace(key="", note="") for button in places]
        rows = [row for group in games for button in group for row in draw_noted_target(button, width)]
        return rows + [
            row for band in (plain[:2], plain[2:5], plain[5:]) for row in draw_targets(band, width)
        ]
