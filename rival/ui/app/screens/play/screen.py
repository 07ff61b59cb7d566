"""The game itself: one drawing that shows a step, and the keys and taps that move it on."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from rival.engine.automaton import Automaton, Summary
from rival.engine.errors import Refused, RivalError
from rival.engine.panels import View
from rival.engine.prompts import Choice, Option
from rival.session import Session
from rival.session.timeline import undo_scene
from rival.ui.app import actions
from rival.ui.app.answering import Answering
from rival.ui.app.drawing.buttons import Button
from rival.ui.app.drawing.play.board import Board, ShowTab
from rival.ui.app.drawing.play.layout import Look, StepView, draw_play
from rival.ui.app.drawing.play.question import Frame
from rival.ui.app.drawing.room import WIDE, ask_for_room, too_small
from rival.ui.app.guard import DOUBLED, READING_TIME
from rival.ui.app.paging import Pager, ReadOn, told
from rival.ui.app.screens.page import Command, RivalScreen
from rival.ui.app.screens.play.overlays import open_correct, open_effect, open_rules
from rival.ui.app.screens.play.readers import HelpScreen, LogScreen, PanelsScreen, WhyScreen
from rival.ui.app.taps import Press, Tap
from rival.ui.app.widgets.prompt import PromptView
from rival.ui.app.widgets.text_field import TextField

_FOOT = "undo help palette redo why effect correct rules panels odds menu timeline log"
"""The keys along the foot, the most needed first."""
_LOG_LINES = 80
_RESULTS = {"won": "You win", "lost": "You lose", "tied": "A tie"}


class PlayScreen(RivalScreen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = actions.PLAY_BINDINGS

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.view = PromptView(None, self._answer, self._lay_out, id="play")
        self.view.tapped = self._tap
        self._tab = 0
        self._rewinding = False
        """A run of undos does not stop to type itself."""
        self._board = Board(View(heading=()))
        self._show_step()

    def compose(self) -> ComposeResult:
        yield self.view

    @property
    def answering(self) -> Answering | None:
        return self.view.answering if self.view.frame.next_page is None else None

    @property
    def field(self) -> TextField | None:
        return None if self._rewinding else self.view.field

    def restyle(self) -> None:
        if not self._catch_up():
            self.view.redraw()

    def take_key(self, key: str) -> bool:
        if self._catch_up():
            return True
        frame, reading = self.view.frame, self._reading
        self._rewinding = self._rewinding and key in ("u", "U")
        if key in ("tab", "shift+tab") and self.rival.narrow and frame.panel_shown:
            self._turn_tab(1 if key == "tab" else -1)
        elif key == "pageup" and reading.page_ends and not frame.page_starts:
            reading.turn_back()
            self.view.redraw()
        elif frame.next_page is not None and key in ("enter", " ", "pagedown"):
            self._tap(ReadOn())
        elif self.answering and self.answering.wants(key):
            self._tap(Press(key))
        else:
            return False
        return True

    def commands(self) -> Iterator[Command]:
        for action in actions.ACTIONS:
            if action.name != "palette":
                yield Command(action.label, self._key_for(action), actions.tap(action.name), action.help)

    def action_do(self, name: str) -> None:
        app, session, view = self.rival, self.session, self._board.view
        self._rewinding = name in ("undo", "redo")
        match name:
            case "undo":
                self.attempt(session.undo)
            case "redo":
                self.attempt(session.redo)
            case "undo_scene":
                self.attempt(lambda: undo_scene(session))
            case "effect" | "correct" if self.answering is None:
                self.tell("Read on to the question first.")
            case "effect" | "correct" | "rules":
                {"effect": open_effect, "correct": open_correct, "rules": open_rules}[name](
                    app, session, self.attempt
                )
            case "why":
                app.visit(lambda: WhyScreen(session))
            case "log":
                app.visit(lambda: LogScreen(session))
            case "help":
                app.visit(lambda: HelpScreen(session), self.action_do)
            case "panels":
                unseen_first = (
                    [*view.more, *view.panels] if self.view.frame.panel_shown else self._board.panels
                )
                app.visit(lambda: PanelsScreen(unseen_first))
            case "palette":
                app.action_palette()
            case _:
                app.action_open(name)

    def attempt(self, change: Callable[[], None]) -> None:
        """Change the game, and show either the new step or why there is none."""
        try:
            change()
        except RivalError as error:
            if self._revision != self.session.head.revision:
                self.session.notices.append(str(error))
            elif isinstance(error, Refused) and self.answering:
                self.answering.refuse(str(error))
            else:
                self._reading.warn(str(error))
        self.restyle()

    def _key_for(self, action: actions.Action) -> str:
        """While the player types, a character is no action."""
        typing = self.view.answering and self.view.answering.takes_letters
        if self._rewinding and action.name in ("undo", "redo"):
            typing = False
        return next((key for key in action.keys if len(key) > 1 or not typing), "")

    def _tap(self, target: Tap) -> None:
        self._rewinding = False
        if self._catch_up():
            return
        match target, self.view.frame.next_page:
            case ShowTab(place), _:
                self._tab = place
                self.view.redraw()
            case ReadOn(), int(next_page):
                self._reading.page_ends.append(next_page)
                self.view.redraw()
                self._moved_on()
            case _:
                self._reading.read = True
                self.view.tap(target)

    def _moved_on(self) -> None:
        """Orders outlast the key that brought them for longer than news does."""
        prompt, unread = self.session.prompt, self._reading.unread
        is_an_order = isinstance(prompt, Choice) and len(prompt.options) == 1
        if is_an_order or any(line.kind != "news" for line in unread):
            self.rival.guard.moved_on(READING_TIME)
        else:
            self.rival.guard.moved_on(DOUBLED if unread else 0)

    def _answer(self, answer: str) -> None:
        if self.session.prompt:
            self.attempt(lambda: self._give(answer))
        elif answer == "again":
            self.rival.action_new(self.session.automaton.name)
        else:
            self.action_do(answer)

    def _give(self, answer: str) -> None:
        hint = self._hint()[0] if self.view.frame.hint_shown else ""
        self.session.answer(answer)
        if hint:
            with suppress(OSError):  # At worst the hint is given again.
                self.rival.preferences.note_hint(hint)

    def _catch_up(self) -> bool:
        """Follow a change that was made elsewhere, such as on the timeline."""
        if self._revision != self.session.head.revision:
            self._show_step()
        elif self.session.notices:
            self._reading.warn(" ".join(self.session.notices))
            self.session.notices.clear()
            self.view.redraw()
        else:
            return False
        return True

    def _show_step(self) -> None:
        session = self.session
        self._revision = session.head.revision
        self._log = cache(lambda: list(map(told, session.log(_LOG_LINES))))
        self._board = Board(session.view(), self._board)
        # The reasons for a final score are its panels.
        said = session.said if session.prompt else [line._replace(why="") for line in session.said]
        self._reading = Pager(said, session.notices)
        session.notices.clear()
        self.view.ask(session.prompt or _ending(session.head.summary))
        self._moved_on()

    def _hint(self) -> tuple[str, str]:
        game, prompt = self.session.automaton.name, self.session.prompt
        return self.rival.preferences.due_hint(game, prompt.id) if prompt else ("", "")

    @property
    def _tab_place(self) -> int:
        return self._tab if self._tab < len(self._board.tabs) else 0

    def _turn_tab(self, step: int) -> None:
        """The last tab is the page of all the panels."""
        self._tab = self._tab_place + step
        if not 0 <= self._tab < len(self._board.tabs):
            self._tab = 0
            self.action_do("panels")
        self.view.redraw()

    def _foot(self) -> list[Button]:
        absent = {
            "redo": not self.session.can_redo,
            "odds": type(self.session.automaton).odds is Automaton.odds,
            "panels": self.rival.narrow or not self._board.panels,
        }
        shown = [actions.BY_NAME[name] for name in _FOOT.split() if not absent.get(name)]
        return [
            Button(
                actions.key_label(self._key_for(each)),
                "More" if each.name == "palette" else each.label,
                actions.tap(each.name),
            )
            for each in shown
        ]

    def _lay_out(self, width: int, height: int) -> Frame:
        session, last = self.session, self.session.position.step
        if too_small(width, height) or self.view.answering is None:
            return Frame(ask_for_room(width, height))
        answered = last.doing == "answer" and not session.head.said and last.answer != "done"
        step = StepView(
            self._board,
            self._reading,
            self.view.answering,
            echo=(last.question, last.shown) if answered else None,
            hint=self._hint()[1],
            result=None if session.prompt else session.head.summary,
        )
        log = self._log() if width >= WIDE else ()
        look = Look(self.rival.touch, self._foot(), self._tab_place, log, self.rival.guard.too_soon)
        return draw_play(step, look, width, height)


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
