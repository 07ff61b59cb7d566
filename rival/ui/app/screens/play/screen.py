"""The game itself: one drawing that shows a step, and the keys and taps that move it on."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from rival.engine.automaton import Automaton
from rival.engine.errors import Refused, RivalError
from rival.engine.lines import Line
from rival.engine.panels import Reminder, Result, Score, View
from rival.engine.prompts import AnyPrompt, Choice, Number, Option
from rival.session import Session
from rival.session.timeline import undo_scene
from rival.ui.app import actions
from rival.ui.app.answering import Answering
from rival.ui.app.dispatch import perform
from rival.ui.app.drawing.play.layout import Look, StepView, draw_play
from rival.ui.app.drawing.play.lines import Persona
from rival.ui.app.drawing.play.panel_area import PanelArea
from rival.ui.app.drawing.play.question import Frame
from rival.ui.app.drawing.room import WIDE, ask_for_room, too_small
from rival.ui.app.guard import DOUBLED, READING_TIME
from rival.ui.app.outline import Control, Outline
from rival.ui.app.paging import Pager, ReadBack, ReadOn, told
from rival.ui.app.screens.collection.due import due_screen
from rival.ui.app.screens.page import RivalScreen, ScreenAction, on_demand
from rival.ui.app.screens.play.ending import ending
from rival.ui.app.screens.play.foot import foot
from rival.ui.app.taps import Press, Tap
from rival.ui.app.widgets.prompt import PromptView
from rival.ui.app.widgets.text_field import TextField
from rival.ui.characters import Voice, character

_LOG_LINES = 80
_MOST_POINTS = 999


class PlayScreen(RivalScreen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = actions.PLAY_BINDINGS

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        session.use_shortcuts()
        self.view = PromptView(None, self._answer, self._lay_out, id="play")
        self.view.tapped = self._tap
        self._rewinding = False
        """A run of undos does not stop to type itself."""
        self._voice, self._opened_at = Voice(session), session.head.revision
        self._area = PanelArea(View(heading=()))
        self._show_step()

    def compose(self) -> ComposeResult:
        yield self.view

    def on_mount(self) -> None:
        if not self._ask_for_card():
            self._catch_up()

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
        if key == "pageup" and (reading.page_ends or reading.read) and not frame.page_starts:
            self._tap(ReadBack())
        elif frame.next_page is not None and key in ("enter", " ", "pagedown"):
            self._tap(ReadOn())
        elif self.answering and self.answering.wants(key):
            self._tap(Press(key))
        else:
            return False
        return True

    def commands(self) -> Iterator[ScreenAction]:
        return (command for command in self._commands() if command.do != actions.tap("palette"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view = self._area.view
        possible: dict[object, object] = {
            ("odds",): type(self.session.automaton).odds is not Automaton.odds,
            ("score",): self.session.prompt and any(score.fact for score in view.scores),
            ("remind",): self.session.prompt and view.reminders,
        }
        return bool(possible.get(parameters, True))

    def outline(self) -> Outline:
        view, frame, reading = self._area.view, self.view.frame, self._reading
        scores = [f"{score.name} {score.value} {score.unit}".strip() for score in view.scores]
        lines = [Line(line.text, line.kind == "order") for line in reading.lines]
        outline = self.view.outline(self._tap)
        if frame.next_page is not None or (reading.page_ends and not outline.pages):
            outline = outline._replace(pages=(bool(reading.page_ends), frame.next_page is not None))
        return outline._replace(
            title=", ".join([*view.heading, *scores]),
            lines=[Line(view.event.text), *lines] if view.event and not reading.rewound else lines,
            actions=[Control(each.label, partial(perform, self.rival, each.do)) for each in self.commands()],
        )

    def action_do(self, name: str) -> None:
        app, session, view = self.rival, self.session, self._area.view
        self._rewinding = name in ("undo", "redo")
        match name:
            case "undo":
                self.attempt(session.undo)
            case "redo":
                self.attempt(session.redo)
            case "undo_scene":
                self.attempt(lambda: undo_scene(session))
            case "effect" | "correct" | "score" | "remind" if self.answering is None:
                self.tell("Read on to the question first.")
            case "effect":
                app.visit(on_demand("play.changes:effect_screen", session), self._apply)
            case "correct":
                app.visit(on_demand("play.changes:correct_screen", session), self.attempt)
            case "rules":
                app.visit(on_demand("rules_search:LookupScreen", session), self._apply)
            case "why":
                app.visit(on_demand("play.readers:WhyScreen", session))
            case "log":
                app.visit(on_demand("play.readers:LogScreen", session))
            case "help":
                app.visit(on_demand("play.readers:HelpScreen", session), self.action_do)
            case "panels":
                # What was out of sight comes first.
                panels = self._area.panels if app.narrow else [*view.more, *view.panels]
                app.visit(on_demand("play.readers:PanelsScreen", panels))
            case "score":
                self._adjust(next(score for score in view.scores if score.fact))
            case "remind":
                self._remind(view.reminders)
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
        if self._revision == self.session.head.revision or not self._ask_for_card():
            self.restyle()

    def _apply(self, effect: str) -> None:
        self.attempt(partial(self.session.effect, effect))

    def _ask_for_card(self) -> bool:
        """A card that has just come up is entered on a form of its own, before this step is shown."""
        if form := due_screen(self.session, ahead=not self.session.rewound):
            self.app.push_screen(form)
        return form is not None

    def _commands(self) -> Iterator[ScreenAction]:
        """Each by the key that works now: while the player types, a character is no action."""
        typing = self.view.answering and self.view.answering.takes_letters
        for action in actions.ACTIONS:
            keys = action.keys
            if typing and not (self._rewinding and action.name in ("undo", "redo")):
                keys = tuple(key for key in keys if len(key) > 1)
            if self.check_action("do", (action.name,)):
                yield ScreenAction(action.label, next(iter(keys), ""), actions.tap(action.name), action.help)

    def _adjust(self, score: Score) -> None:
        note = "The app counts what it has ordered. Your total on the table is the authority."
        prompt = Number(
            "adjust",
            f"How many {score.unit or 'points'} have you?",
            (),
            str(score.value),
            note,
            high=_MOST_POINTS,
            whose="you",
        )
        self._ask("My score", prompt, lambda total: self.session.set_fact(score.fact, total))

    def _remind(self, reminders: Sequence[Reminder]) -> None:
        if len(reminders) == 1:
            self._apply(reminders[0].effect)
        else:
            options = [
                Option(each.effect, each.text, str(n) if n < 10 else "")
                for n, each in enumerate(reminders, 1)
            ]
            self._ask("Reminder", Choice("remind", "Which line applies now?", options), self.session.effect)

    def _ask(self, title: str, prompt: AnyPrompt, change: Callable[[str], None]) -> None:
        self.rival.visit(
            on_demand("form:FormScreen", title, lambda asker: str(asker.ask(prompt))),
            lambda answer: self.attempt(partial(change, answer)),
        )

    def _tap(self, target: Tap) -> None:
        self._rewinding = False
        if self._catch_up():
            return
        match target, self.view.frame.next_page:
            case ReadBack(), _:
                self._reading.turn_back()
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
        elif answer == "rematch":
            self.rival.action_rematch()
        elif answer == "new":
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
        name = session.head.summary.opponent
        known = character(session.automaton.name, name)
        looks = (known.tone, known.emblem) if known else ()
        self._opponent = Persona(name, session.automaton.opponent_noun, *looks)
        self._remark = self._voice.remark()
        self._area = PanelArea(session.view(), self._area, self._opponent.emblem)
        said = session.said
        if not (session.prompt or session.rewound) and any(
            isinstance(panel, Result) for panel in self._area.view.top
        ):
            said = [line for line in said if line.order]  # The panel tells the result.
        self._reading = Pager(said, session.notices, session.rewound)
        session.notices.clear()
        self.view.ask(session.prompt or ending(session))
        self._moved_on()

    def _hint(self) -> tuple[str, str]:
        game, prompt = self.session.automaton.name, self.session.prompt
        return self.rival.preferences.due_hint(game, prompt.id) if prompt else ("", "")

    def _lay_out(self, width: int, height: int) -> Frame:
        session, app, last = self.session, self.rival, self.session.position.step
        if too_small(width, height) or self.view.answering is None:
            return Frame(ask_for_room(width, height))
        # With lines of its own, the head stands for an undo, a form, or answers that the app gave itself.
        answered = (
            last.doing == "answer" and not (session.rewound or session.head.said) and last.answer != "done"
        )
        if self._revision == self._opened_at and not last.scene:
            answered = False  # The new-game page gave that answer.
        step = StepView(
            self._area,
            self._reading,
            self.view.answering,
            echo=(last.question, last.shown) if answered else None,
            hint=self._hint()[1],
            opponent=self._opponent,
            voice=self._remark if app.preferences.voice == "on" else "",
        )
        keys = foot(self._commands(), session.can_redo, width, app.touch)
        look = Look(app.touch, keys, self._log() if width >= WIDE else (), app.guard.too_soon)
        return draw_play(step, look, width, height)
