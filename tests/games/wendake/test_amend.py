"""After an Amend, a kept answer means what it meant. Where it could mean something else, it is not kept."""

import pytest

from rival.session import Session, amend
from tests.games.wendake.games import begun, contested, own


def test_an_amended_lake_never_moves_your_canoe_in_place_of_the_ghosts():
    session = Session.new("wendake", 1)
    for answer in ("crosscurrents", "trader", "house", "house", "done", "random", "none"):
        session.answer(answer)
    for answer in ("alliance", "france", "ship"):
        session.answer(answer)
    sailed = session.step
    for answer in ("michigan", "canoe", "huron", "ghost", "1"):
        session.answer(answer)
    elsewhere = amend.plan(session, sailed, "erie").steps[-1].state
    assert (elsewhere.told.canoes, elsewhere.ghost.canoes) == ({}, {"superior": 1, "michigan": 1})
    assert elsewhere.told.goods == {"leather": -1, "rifle": 1}
    alike = amend.plan(session, sailed, "superior")
    assert (alike.stopped, alike.steps[-1].state.ghost.canoes) == (False, {"michigan": 1, "huron": 1})


def sailed(lake, *answers):
    return contested(ghost_canoes_on_erie=1).answer("alliance", "france", "ship", lake, *answers)


def discarding(*held):
    return begun().hold(*held).effect("discard 1 turn card")


def ghost_trades(*moved):
    game = (
        contested(("Pick a Mask", "france"), secret=1, ghost_canoes_on_erie=2)
        .lay(2, flags="none")
        .lay(3, flags="none")
    )
    game.state.told.canoes = dict(moved)
    return game.answer("tile")


OTHER_MEANINGS = {
    "turn.choose": lambda: (begun(), begun().face("Early Frost")),
    "ship.lake": lambda: (begun().answer("alliance", flag, "ship") for flag in ("france", "england")),
    "ship.trade": lambda: (sailed("erie"), sailed("huron")),
    "ship.canoe": lambda: (sailed("erie", "canoe"), sailed("huron", "canoe")),
    "ghost.canoes": lambda: (ghost_trades(), ghost_trades(("erie", 1))),
    "adversity.remedy": lambda: (
        begun().face(card).answer("overcome") for card in ("Thin Ice", "Early Frost")
    ),
    "card.lose": lambda: (
        discarding("Pick a Mask", "Sell a Rifle"),
        discarding("Sell a Rifle", "Pick a Mask"),
    ),
    "card.amount": lambda: (begun().hold(card).answer("1") for card in ("Fish from Lakes", "Forest Leather")),
    "pay.resources": lambda: (begun().hold(card).answer("1") for card in ("Buy a Rifle", "Reuse Progress")),
    "pay.lose": lambda: (own(penalty=f"owe {n} fish").until_asked("pay.lose") for n in (2, 3)),
    "points.track": lambda: (
        begun().effect(phrase)
        for phrase in ("score 1 point on any track", "lose 1 point on your lowest track")
    ),
}


@pytest.mark.parametrize("id", OTHER_MEANINGS)
def test_where_one_answer_has_two_meanings_the_question_has_two_subjects(id):
    one, other = (game.prompt for game in OTHER_MEANINGS[id]())
    assert one.id == other.id == id
    assert one.subject != other.subject
