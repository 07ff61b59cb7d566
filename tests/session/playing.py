"""Players for tests that know no game: they answer from what each prompt offers."""

from contextlib import suppress

from rival.engine.asking import Dialogue
from rival.engine.cards.pickers import Picker
from rival.engine.errors import Refused
from rival.engine.play import advance
from rival.engine.prompts import Icons
from rival.games import registry
from rival.session import Session
from rival.session.backup import import_any
from rival.ui.correct import correction_form

GAMES = tuple(registry.GAMES)
LONGEST_GAME = 5000
SETUP = ("", "", "")
"""The toy's three setup questions, taken as they come."""
FIRST_TURN = ("left", "3", "")
"""With seed 1: a twig on the left bank, and a red pebble that is learned to be worth 3."""


def duel(*answers, seed=1):
    """A game of the toy automaton, after these answers."""
    return play(Session.new("toy", seed), *answers)


def play(session, *answers):
    for answer in answers:
        session.answer(answer)
    return session


def imported(path):
    """The number of the game in an export, once it is imported."""
    return import_any(path).game


def said(session):
    return [line.text for line in session.said]


def orders(session):
    return [line.text for line in session.said if line.order]


def random_answer(prompt, chance, by_default=0.4):
    if prompt.default is not None and chance.random() < by_default and prompt.accepts(prompt.default):
        return prompt.default
    answers = prompt.answers()
    if isinstance(prompt, Icons):
        several = ", ".join(chance.choices(answers, k=chance.randint(2, 4)))
        answers += [several] * len(answers) * prompt.accepts(several)
    return chance.choice(answers)


def play_on(session, chance, steps=LONGEST_GAME, by_default=0.4):
    for _ in range(steps):
        if session.prompt is None:
            break
        session.answer(random_answer(session.prompt, chance, by_default))
    return session


def finish(automaton, state, chance):
    """Play a state to its end on the engine alone, which is many times quicker than saving each step."""
    prompt = advance(state).prompt
    for _ in range(LONGEST_GAME):
        if prompt is None:
            assert automaton.faults(state) == []
            return automaton.summary(state)
        prompt = advance(state, random_answer(prompt, chance)).prompt
    raise AssertionError(f"the game never ends: it is at {prompt.id}")


def fill_in(form, chance):
    dialogue = Dialogue(form)
    while dialogue.prompt:
        dialogue.answer(random_answer(dialogue.prompt, chance, by_default=0))
    return dialogue.result


def random_effect(automaton, chance):
    return fill_in(lambda asker: Picker(asker, automaton.language).menu_effect(), chance)


def meddle(session, chance):
    """Try a correction or an effect from the menus, and say whether it was possible."""
    with suppress(Refused):
        if chance.random() < 0.7:
            fill_in(correction_form(session), chance)()
        else:
            session.effect(random_effect(session.automaton, chance))
        return True
    return False
