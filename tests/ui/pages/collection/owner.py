"""Someone who owns the printed cards, at the collection's pages."""

from rival.games import registry
from rival.games.wonderland.cards.models import Tactic, TacticsCard
from rival.session.collection import Collection
from tests.ui.pages.user import User, words_of

registry.load("wonderland")  # Its cards are checked against its language.
LURK = Tactic(name="Lurk", halt=("lead >= 3", "units <= 1"), restrategize=("wins battle",))
CARD = TacticsCard(tactic="Lurk", move=2, half="top", region="Red Keep", ally="Rose")


def collection(game="wonderland"):
    return Collection(registry.load(game))


def owned(model, game="wonderland"):
    return collection(game).cards().all(model, own=True)


def browsing(kind=None, *entries, session=None, browser=None):
    """At the list of one kind of Wonderland's cards, with these in the collection."""
    collection().put_all(entries)
    user = User(session, browser)
    user.press("f8")
    return user.tap(kind) if kind else user


def new_tactic(name="Lurk"):
    """At its Halt lines."""
    return browsing("Tactics").tap("Add").enter(name)


def feedback(user):
    return " ".join(text for block in user.question.feedback for text in words_of(block))


def marked(user):
    field = user.sheet.field
    return [field.text[mark.start : mark.end] for mark in field.marks]


def answers(user):
    return [answer.label for answer in user.question.answers]
