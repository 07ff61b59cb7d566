"""Stored lines that this release would take otherwise: the player decides for each."""

from functools import partial

from rival.engine.panels import Card, Row
from rival.engine.prompts import Choice, Option
from rival.session.collection import Collection, reread
from rival.ui.pages.collection.card_page import overruling
from rival.ui.pages.form import ask
from rival.ui.pages.shell import Shell

TITLE = "Check your cards"


def check_cards(shell: Shell, collection: Collection) -> None:
    """Ask about each line in turn."""
    if not (left := reread.differences(collection)):
        shell.tell("Every card has been checked. A saved game keeps the cards that it has.")
        return
    card, printed = left[0].card, left[0].printed

    def decide(answer: str, insist: bool) -> None:
        if answer == "keep":
            reread.note(collection, [left[0].mark])
        else:
            new = card.without_sentence(printed).with_sentence(printed.text, left[0].now[int(answer) - 1])
            collection.edit((card, new), insist=insist)
        check_cards(shell, collection)

    aside = f"{len(left)} left"
    ask(shell, TITLE, _question(left[0]), lambda answer: overruling(shell, partial(decide, answer)), aside)


def _question(difference: reread.Difference) -> Choice:
    now = "As it reads now" if difference.certain else "You resolve what is not read"
    options = [Option(str(n), each.wording, str(n), now) for n, each in enumerate(difference.now, 1)]
    options.append(Option("keep", difference.was, "k", "As it has played so far"))
    how = "now reads otherwise" if difference.certain else "is no longer read with certainty"
    default = "1" if difference.certain and len(difference.now) == 1 else None
    card = Card(title=difference.card.title, rows=[Row("", f"“{difference.printed.text}”")])
    text, note = f"This line {how}. Which rule does the card mean?", "It can wait, in the Collection."
    return Choice("collection.reread", text, options, default, note, panel=card)
