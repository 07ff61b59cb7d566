"""Effect and Correct: the forms over a game that close with a change to make."""

from collections.abc import Callable
from functools import cache

from rival.engine.asking import Asker
from rival.engine.cards.pickers import Picker
from rival.engine.errors import Refused
from rival.session import Session
from rival.ui.app.screens.form import FormScreen
from rival.ui.correct import correction_form


def effect_screen(session: Session) -> FormScreen[str]:
    @cache
    def applies(phrase: str) -> bool:
        try:
            session.automaton.effect_step(session.state, phrase)
        except Refused:
            return False
        return True

    def form(asker: Asker) -> str:
        return Picker(asker, session.automaton.language, learns=False).menu_effect(applies=applies)

    return FormScreen("Effect", form)


def correct_screen(session: Session) -> FormScreen[Callable[[], None]]:
    return FormScreen("Correct", correction_form(session))
