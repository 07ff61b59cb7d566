"""The app numbers a Wonderlandian that has no name, so two games may give one number to different cards."""

import pytest

from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.cards.models import Wonderlandian
from rival.session import Session
from rival.storage.packs.collection import Collection
from tests.session.playing import play

TEXT = "When the Rival halts, it gains 1 VP"
FIGURE, CHIPS = ("figure", "3"), ("chips", "1")


def gaining(seed):
    """A game that asks which Wonderlandian its Rival gains."""
    session = Session.new("wonderland", seed)
    while session.prompt.id != "tea.yours":
        session.answer(session.prompt.default or session.prompt.answers()[0])
    session.effect("gain wonderlandian")
    return session


def to_its_text(session, *answers):
    """Answers on to the first battle. Gives whether the card's text was asked for on the way."""
    play(session, *answers)
    while session.prompt.id != "learn.now" and session.state.phase == "tea":
        plain = "1 supporter" if session.prompt.id == "tea.icons" else session.prompt.answers()[0]
        session.answer(session.prompt.default or plain)
    return session.prompt.id == "learn.now"


def typed(session, *answers):
    assert to_its_text(session, *answers)
    play(session, "now", TEXT, "done")


def texts():
    cards = Collection(AUTOMATON).cards().all(Wonderlandian, own=True)
    return {(card.piece, card.strength): card.abilities and card.printed[0].text for card in cards}


@pytest.mark.parametrize("way", [(), ("new", "")])
@pytest.mark.parametrize("pieces", [FIGURE, CHIPS])
def test_a_nameless_card_takes_no_text_from_another_games(way, pieces):
    one, other = gaining(1), gaining(2)
    typed(one, *way, *FIGURE)
    assert to_its_text(other, *way, *pieces)
    held = other.state.wonderlandian(other.state.wonderlandians[0])
    assert (held.piece, str(held.strength), held.abilities) == (*pieces, None)
    assert texts() == {(pieces[0], int(pieces[1])): None, ("figure", 3): TEXT}


def test_a_named_card_is_typed_once_for_both_games():
    one, other = gaining(1), gaining(2)
    typed(one, "new", "Walrus", *FIGURE)
    assert not to_its_text(other, "new", "Walrus", *FIGURE)
    assert other.state.wonderlandian("walrus").printed[0].text == TEXT


def test_a_nameless_card_keeps_its_text_when_its_strength_is_mended():
    session = gaining(1)
    before = session.step + 1
    typed(session, *FIGURE)
    session.jump(before)
    play(session, "2", "Tulgey Wood")
    assert texts() == {("figure", 2): TEXT}
