"""A clause that the app could not read, at its moment: the player resolves it with a key."""

from rival.engine.cards.examples import DONE, ask_unread
from rival.engine.prompts import AnyPrompt, Choice
from rival.engine.words import capital
from rival.games.wonderland.answers import strength_question
from rival.games.wonderland.cards.vocabulary import GAINS_STRENGTH, LANGUAGE
from rival.games.wonderland.state import Game


def ask(play: Game, name: str, text: str) -> list[str]:
    """The effects that the player says it has. In a battle, a digit is that much strength."""
    asked, who = f"{name}: {capital(text)}", play.state.who
    question: AnyPrompt
    if LANGUAGE.obstacle(play.state, "gain 1 strength"):
        note = f"Effect has anything else that it does to {who}."
        question = Choice("card.say", asked, [DONE], DONE.value, note, subject=text)
    else:
        note = f"A number adds that strength to {who}. Effect has anything else."
        question = strength_question("card.say", asked, [DONE], DONE.value, note, text, "rival")
    answers = ask_unread(play, LANGUAGE, name, text, lambda effect: effect.text != GAINS_STRENGTH, question)
    return [f"gain {answer} strength" if isinstance(answer, int) else answer for answer in answers]
