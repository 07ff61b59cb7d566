"""The form on the play page, where the game's own rules ask."""

from rival.games.wonderland.cards.models import Tactic
from rival.session import Session
from tests.storage.packs.real_packs import against_alice
from tests.ui.pages.collection.owner import LURK, collection, owned
from tests.ui.pages.user import User


def offered():
    """The Rival has had its first turn, with a card that the app had not seen."""
    session = against_alice(parts="deck")
    for answer in ("done", "new", "2", "top", "Red Keep", "Rose", "Lurk", "2 supporters"):
        session.answer(answer)
    return User(session)


def test_a_new_tactic_is_offered_beside_the_turns_orders_and_then_kept():
    user = offered()
    assert any(line.text.startswith("Place 2") for line in user.sheet.step.said)
    user.press("enter").enter("Strength is 9 or more").press("enter", "enter").tap("It never does")
    assert user.question.id.startswith("tea.")
    assert owned(Tactic)[0].halt == user.session.state.tactic.halt == ("strength >= 9",)


def test_a_half_typed_line_survives_a_killed_app():
    user = offered().press("enter").enter("Strength is 9 or more").type("The Rival lea")
    again = User(Session.open(user.session.id))
    assert again.sheet.field.text == "The Rival lea"
    assert again.question.panel.rows[0].text == "Strength is 9 or more"


def test_a_tactic_entered_since_the_game_asked_is_taken_and_the_orders_stay():
    user = offered()
    orders = [line for line in user.session.said if line.order]
    collection().put(LURK)
    session = Session.open(user.session.id)
    assert (session.state.tactic, session.prompt.learns) == (LURK, False)
    assert [line for line in session.said if line.order] == orders != []
