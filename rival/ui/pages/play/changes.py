"""Effect, Correct and Reminder: the forms over a game that end with a change to it."""

from functools import cache

from rival.engine.asking import Asker
from rival.engine.cards.pickers import Picker
from rival.engine.errors import Refused
from rival.engine.prompts import Choice, Option
from rival.ui.correct import correction_form
from rival.ui.pages.form import Form, ask
from rival.ui.pages.play.page import PlayPage


def open_effect(page: PlayPage) -> None:
    applies = cache(lambda phrase: not obstacle(page, phrase))

    def form(asker: Asker) -> str:
        return Picker(asker, page.session.automaton.language).menu_effect(applies=applies)

    page.shell.open(Form(page.shell, "Effect", form, page.apply))


def open_correct(page: PlayPage) -> None:
    page.shell.open(Form(page.shell, "Correct", correction_form(page.session), page.change))


def open_remind(page: PlayPage) -> None:
    reminders = page.step.view.reminders
    if len(reminders) == 1:
        page.apply(reminders[0].effect)
    else:
        options = [
            Option(each.effect, each.text, str(n) if n < 10 else "") for n, each in enumerate(reminders, 1)
        ]
        ask(page.shell, "Reminder", Choice("remind", "Which line applies now?", options), page.apply)


def obstacle(page: PlayPage, effect: str) -> str:
    """Why the game cannot take an effect now, if it cannot."""
    try:
        page.session.automaton.effect_step(page.session.state, effect)
    except Refused as refusal:
        return str(refusal)
    return ""
