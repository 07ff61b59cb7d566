"""The game itself: a step, its question, and all else that can be done."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from rival.engine.errors import RivalError
from rival.engine.panels import Beat, Result
from rival.engine.prompts import Choice, Option
from rival.session import Session
from rival.ui.characters import Voice, portrait
from rival.ui.pages.answering import Typing
from rival.ui.pages.checklist import Checklist, setup_pauses
from rival.ui.pages.form import Asking
from rival.ui.pages.guard import DOUBLED, READING_TIME
from rival.ui.pages.play.actions import game_actions
from rival.ui.pages.sheet import Action, Question, Sheet, Step
from rival.ui.pages.shell import Shell

PACE = 1.0
"""Seconds between the chips that an opponent draws alone."""
_LOG_LINES = 80
_VERDICTS = {"won": "You win", "lost": "You lose", "tied": "A tie"}


class PlayPage(Asking):
    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self.session = session
        self._voice = Voice(session)
        self._beats: list[Beat] = []
        self._rewinding = False
        """A run of undos does not stop to type itself."""
        self._show_step()

    def shown(self) -> None:
        self._beats = []
        self.session.refresh()
        self._catch_up()

    def sheet(self) -> Sheet:
        step = self.step
        sheet = Sheet(title=self.session.automaton.title, step=step, actions=game_actions(self), back="Menu")
        if self._beats:
            lines, view = self._beats[0]
            sheet.step = replace(step, view=view, said=step.said[:lines], remark="", log=tuple)
            rest = Action("Show the rest", self._show_rest, lit=True)
            sheet.question = Question(id="pace", text=f"The {step.noun} plays on.", answers=[rest])
            sheet.wake = PACE
            return sheet
        sheet.question = replace(self.answering.question(), hint=self._hint()[1])
        if field := self.answering.field():
            sheet.field = field._replace(focused=not self._rewinding)
        return sheet

    def take(self, key: str) -> bool:
        if self._beats:
            self._show_rest()
            return True
        stops_rewinding = self._rewinding and key not in ("u", "U")
        self._rewinding = self._rewinding and not stops_rewinding
        if stops_rewinding and len(key) == 1 and isinstance(self.answering, Typing):
            self.answering.fill(key)
            return True
        return False

    def tick(self) -> None:
        if len(self._beats) == 1:
            self._show_rest()
        self._beats = self._beats[1:]

    def give(self, answer: str) -> None:
        if self.session.prompt:
            self.change(partial(self._answer, answer))
            self._offer_checklist()
        elif answer == "rematch":
            from rival.ui.pages.new_game.page import rematch

            rematch(self.shell, self.session)
        elif answer == "new":
            self.shell.visit("new", self.session.automaton.name)
        elif answer == "log_play":
            self.shell.visit(answer, self.session)
        elif answer == "record":
            self.shell.visit(answer)
        else:
            self.back()

    def change(self, change: Callable[[], object], rewinding: bool = False) -> None:
        """Change the game and show its new step. After a failure, too, the game may be at another."""
        self._rewinding, self._beats = rewinding, []
        try:
            change()
            self.shell.return_to(self)
        finally:
            self._catch_up()

    def apply(self, effect: str) -> None:
        self.change(partial(self.session.effect, effect))

    def _answer(self, answer: str) -> None:
        hint = self._hint()[0]
        self.session.answer(answer)
        if self.shell.preferences.pace == "on":
            self._beats = list(self.session.position.beats)
        if hint:
            with suppress(OSError):  # At worst the hint is given again.
                self.shell.preferences.note_hint(hint)

    def _offer_checklist(self) -> None:
        """A terminal has the setup's orders on one screen, but a phone scrolls through them."""
        prompt, game = self.session.prompt, self.session.automaton.name
        if self.shell.browser and prompt and prompt.id in setup_pauses(game):
            self.shell.open(Checklist(self.shell, self.step.said, partial(self.give, "")))

    def _catch_up(self) -> None:
        session = self.session
        if self._revision != session.head.revision:
            self._show_step()
        for notice in session.notices:
            self.shell.complain(notice)
        session.notices.clear()

    def _show_step(self) -> None:
        session, last = self.session, self.session.position.step
        self._revision = session.head.revision
        view, said, remark = session.view(), session.said, self._voice.remark()
        if not (session.prompt or session.rewound) and any(
            isinstance(panel, Result) for panel in view.panels
        ):
            said = [line for line in said if line.order]  # The panel tells the result.
        # With lines of its own, the head stands for an undo, or for answers that a page gave.
        answered = last.doing == "answer" and last.answer != "done" and not session.head.said
        self.step = Step(
            view=view,
            opponent=portrait(session.automaton.name, session.head.summary.opponent),
            noun=session.automaton.opponent_noun,
            said=said,
            rewound=session.rewound,
            echo=(last.question, last.shown) if answered else None,
            remark=remark if self.shell.preferences.voice == "on" else "",
            log=cache(partial(session.log, _LOG_LINES)),
        )
        self.ask(session.prompt or _ending(session))
        self._hold()

    def _show_rest(self) -> None:
        self._beats = []
        self.shell.moved_on(READING_TIME)

    def _hold(self) -> None:
        """Orders outlast the key that brought them for longer than news does. Undo may be held down."""
        prompt, said = self.session.prompt, self.step.said
        is_a_pause = isinstance(prompt, Choice) and len(prompt.options) == 1
        if self._rewinding:
            self.shell.moved_on(0)
        elif is_a_pause or any(line.order for line in said):
            self.shell.moved_on(READING_TIME)
        else:
            self.shell.moved_on(DOUBLED if said else 0)

    def _hint(self) -> tuple[str, str]:
        game, prompt = self.session.automaton.name, self.session.prompt
        return self.shell.preferences.due_hint(game, prompt.id) if prompt else ("", "")


def _ending(session: Session) -> Choice:
    """It has no default, so a last Enter does not leave the score."""
    from rival.session.codes import code_of

    summary = session.head.summary
    scores = [str(score) for score in (summary.score, summary.opponent_score) if score is not None]
    verdict = ", ".join(filter(None, (_VERDICTS.get(summary.result or "", "The end"), " to ".join(scores))))
    options = (
        Option("rematch", "Rematch", "p"),
        Option("new", "New game", "n"),
        Option("log_play", "Note and BG Stats", "b"),
        Option("record", "Record", "r"),
        Option("menu", "Menu", "m"),
    )
    note = ""
    with suppress(RivalError):  # A save that cannot be read still shows its score.
        if code := code_of(session):
            note = f"Challenge code: {code}"
    return Choice("over", f"{verdict}.", options, note=note)
