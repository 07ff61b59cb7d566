"""Effect, Correct and the rules look-up: the screens over a game that may change it as they close."""

from collections.abc import Callable
from functools import cache, partial

from rival.engine.asking import Asker
from rival.engine.cards.pickers import Picker
from rival.engine.errors import Refused
from rival.session import Session
from rival.ui.app.base import BaseApp
from rival.ui.app.screens.form import FormScreen
from rival.ui.app.screens.rules_search import LookupScreen
from rival.ui.correct import correction_form

Attempt = Callable[[Callable[[], None]], None]
"""Makes a change to the game, and shows either the new step or why there is none."""


def open_effect(app: BaseApp, session: Session, attempt: Attempt) -> None:
    @cache
    def applies(phrase: str) -> bool:
        try:
            session.automaton.effect_step(session.state, phrase)
        except Refused:
            return False
        return True

    def form(asker: Asker) -> str:
        return Picker(asker, session.automaton.language, learns=False).menu_effect(applies=applies)

    app.visit(lambda: FormScreen("Effect", form), lambda phrase: attempt(partial(session.effect, phrase)))


def open_correct(app: BaseApp, session: Session, attempt: Attempt) -> None:
    app.visit(lambda: FormScreen("Correct", correction_form(session)), attempt)


def open_rules(app: BaseApp, session: Session, attempt: Attempt) -> None:
    app.visit(lambda: LookupScreen(session), lambda phrase: attempt(partial(session.effect, phrase)))
