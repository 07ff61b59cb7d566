"""The game itself: one canvas that shows a step, and the keys and taps that move it on."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult

from rival.engine.automaton import Automaton, Summary
from rival.engine.errors import Refused, RivalError
from rival.engine.prompts import Choice, Option
from rival.ui.app.actions import ACTIONS, BY_KEY, BY_NAME, Action, key_label
from rival.ui.app.answering import Answering
from rival.ui.app.drawing.buttons import Button
from rival.ui.app.drawing.play.board import Board
from rival.ui.app.drawing.play.layout import Look, StepView, draw_play
from rival.ui.app.drawing.room import WIDE, ask_for_room, too_small
from rival.ui.app.drawing.spans import Spans
from rival.ui.app.paging import READING_TIME, TAP, Guard, Message, Pager, told
from rival.ui.app.screens.page import Command, RivalScreen
from rival.ui.app.widgets.canvas import Canvas

if TYPE_CHECKING:
    from rival.session import Session

_FOOT = "undo help palette redo why effect correct rules panels odds menu timeline log"
"""The keys along the foot, the most needed first."""
_LOG_LINES = 80
_RESULTS = {"won": "You win", "lost": "You lose", "tied": "A tie"}


class PlayScreen(RivalScreen[None]):
    AUTO_FOCUS = ""

    def __init__(self, session: "Session") -> None:
        super().__init__()
        self.session = session
        self._canvas = Canvas(self._draw, self._tap, id="play")
        self._guard = Guard()
        self._tab = 0
        self._log: list[Message] | None = None
        self._rewinding = self._too_soon = False
        self._pad = False
        self._board: Board | None = None
        self._set_scene()

    def compose(self) -> ComposeResult:
        yield self._canvas

    @property
    def answering(self) -> Answering | None:
        return self.scene.answering if self.scene.reading.next_page is None else None

    def restyle(self) -> None:
        self._catch_up()
        self.scene.hint = self._hint()[1]
        self._canvas.redraw()

    def take_key(self, key: str) -> bool:
        if self._catch_up():
            return True
        if not self._canvas.rows:
            self._draw(*self.app.size)  # A key typed ahead of the first frame must still find the pages.
        self._too_soon = False
        action, reading = BY_KEY.get(key), self.scene.reading
        if key in ("tab", "shift+tab") and self.rival.narrow and self.scene.panel_shown:
            self._turn_tab(1 if key == "tab" else -1)
        elif action and not self._types(key):
            self._rewinding = action.name in ("undo", "redo")
            self.perform(action.name)
            self._canvas.redraw()
            return True
        elif key == "pageup" and reading.page_ends and not self.scene.answering.page_starts:
            reading.turn_back()
        elif reading.next_page is not None and key in ("enter", " ", "pagedown"):
            self._read_on(key)
        elif self.answering and self.answering.wants(key):
            self._respond(key, lambda: self.scene.answering.press(key))
        else:
            return False
        self._rewinding = False
        self._canvas.redraw()
        return True

    def on_paste(self, event: events.Paste) -> None:
        if self.answering:
            self.answering.paste(event.text)
            self._canvas.redraw()

    def commands(self) -> Iterator[Command]:
        for action in ACTIONS:
            if action.name != "palette":
                yield Command(action.label, self._key_for(action), f"do('{action.name}')", action.help)

    def action_do(self, name: str) -> None:
        self.perform(name)

    def perform(self, name: str) -> None:
        session = self.session
        if name == "undo":
            self.attempt(session.undo)
        elif name == "redo":
            self.attempt(session.redo)
        elif name == "undo_scene":
            from rival.session.timeline import undo_scene

            self.attempt(lambda: undo_scene(session))
        elif name in ("effect", "correct") and self.scene.reading.next_page is not None:
            self.tell("Read on to the question first.")
        else:
            from rival.ui.app.screens.play.overlays import open_overlay

            open_overlay(self, name)

    def attempt(self, change: Callable[[], None]) -> None:
        """Change the game, and show either the new step or why there is none."""
        try:
            change()
        except RivalError as error:
            self._fail(error)
        self._catch_up()
        self._canvas.redraw()

    def _fail(self, error: RivalError) -> None:
        if self._revision != self.session.head.revision:
            self.session.notices.append(str(error))
        elif isinstance(error, Refused) and self.answering:
            self.scene.answering.refuse(str(error))
        else:
            self.scene.answering.refuse("")
            self.scene.reading.warn(str(error))

    def _types(self, key: str) -> bool:
        """Whether a global key is a letter just now. A run of undos does not stop to type itself."""
        return bool(self.answering and self.answering.wants(key)) and not (self._rewinding and key in "uU")

    def _key_for(self, action: Action) -> str:
        return key_label(next(key for key in action.keys if not self._types(key)))

    def _tap(self, target: str) -> None:
        kind, _, name = target.partition(":")
        self._rewinding = self._too_soon = False
        if self._catch_up():
            return
        if kind == "do":
            # The second half of a double tap may land on whatever has taken the target's place.
            if name in ("undo", "redo") or not self._guard.blocks(TAP, self.rival.clock(), 0):
                self.perform(name)
        elif kind == "tab":
            self._tab = int(name)
        elif kind == "more":
            self._read_on(TAP)
        else:
            self._respond(TAP, lambda: self.scene.answering.tap(target))
        self._canvas.redraw()

    def _read_on(self, key: str) -> None:
        if not self._blocks(key):
            self.scene.reading.turn()
            self._moved_on()

    def _moved_on(self) -> None:
        self._guard.moved_on(self.rival.last_press, self.rival.clock())

    def _blocks(self, key: str) -> bool:
        prompt = self.scene.answering.prompt
        is_an_order = isinstance(prompt, Choice) and len(prompt.options) == 1
        seconds = READING_TIME if is_an_order else self.scene.reading.seconds
        self._too_soon = self._guard.blocks(key, self.rival.clock(), seconds)
        return self._too_soon

    def _respond(self, key: str, respond: Callable[[], str | None]) -> None:
        scene = self.scene
        if self._blocks(key):
            return
        answer = respond()
        self._pad = scene.answering.pad
        if answer is None:
            return
        if scene.result:
            self._go_on(answer)
        else:
            self._answer(answer)

    def _answer(self, answer: str) -> None:
        hint, log = self._hint()[0] if self.scene.hint_shown else "", self._log
        try:
            self.session.answer(answer)
        except RivalError as error:
            self._fail(error)
            self._catch_up()
            return
        if hint:
            with suppress(OSError):  # At worst the hint is given again.
                self.rival.preferences.note_hint(hint)
        self._set_scene()
        if log is not None:
            self._log = [*log, *map(told, self.session.said)][-_LOG_LINES:]

    def _go_on(self, choice: str) -> None:
        if choice == "again":
            self.rival.action_new(self.session.automaton.name)
        else:
            self.perform(choice)

    def _catch_up(self) -> bool:
        """Follow a change that was made elsewhere, such as on the timeline."""
        if self._revision != self.session.head.revision:
            self._set_scene()
        elif self.session.notices:
            self.scene.reading.warn(" ".join(self.session.notices))
            self.session.notices.clear()
        else:
            return False
        self._canvas.redraw()
        return True

    def _set_scene(self) -> None:
        session = self.session
        prompt, record, summary = session.prompt, session.position.step, session.head.summary
        self._revision, self._log = session.head.revision, None
        answered = record.doing == "answer" and not session.head.said and record.answer != "done"
        self._board = Board(session.view(), self._board)
        # The reasons for a final score are its panels.
        said = session.said if prompt else [line._replace(why="") for line in session.said]
        self.scene = StepView(
            self._board,
            Pager(said, session.notices),
            Answering(prompt or _ending(summary), self._pad),
            echo=(record.question, record.shown) if answered else None,
            hint=self._hint()[1],
            result=None if prompt else summary,
        )
        session.notices.clear()
        self._moved_on()

    def _hint(self) -> tuple[str, str]:
        game, prompt = self.session.automaton.name, self.session.prompt
        return self.rival.preferences.due_hint(game, prompt.id) if prompt else ("", "")

    @property
    def _tab_place(self) -> int:
        return self._tab if self._tab < len(self.scene.board.tabs) else 0

    def _turn_tab(self, step: int) -> None:
        """The last tab is the page of all the panels."""
        self._tab = self._tab_place + step
        if not 0 <= self._tab < len(self.scene.board.tabs):
            self._tab = 0
            self.perform("panels")

    def _foot(self) -> list[Button]:
        absent = {
            "redo": not self.session.can_redo,
            "odds": type(self.session.automaton).odds is Automaton.odds,
            "panels": self.rival.narrow or not self.scene.board.panels,
        }
        shown = [BY_NAME[name] for name in _FOOT.split() if not absent.get(name)]
        return [
            Button(
                self._key_for(action),
                "More" if action.name == "palette" else action.label,
                f"do:{action.name}",
            )
            for action in shown
        ]

    def _draw(self, width: int, height: int) -> list[Spans]:
        if too_small(width, height):
            return ask_for_room(width, height)
        if width >= WIDE and self._log is None:
            self._log = list(map(told, self.session.log(_LOG_LINES)))
        look = Look(self.rival.touch, self._foot(), self._tab_place, self._log or (), self._too_soon)
        return draw_play(self.scene, look, width, height)


def _ending(summary: Summary) -> Choice:
    """What stands in the question's place once the game is over. It has no default, so Enter stays here."""
    scores = [str(score) for score in (summary.score, summary.opponent_score) if score is not None]
    verdict = ", ".join(filter(None, (_RESULTS.get(summary.result or "", "The end"), " to ".join(scores))))
    options = (
        Option("again", "Play again", "p"),
        Option("record", "Record", "r"),
        Option("menu", "Menu", "m"),
    )
    return Choice("over", f"{verdict}.", options)
