import pytest

from rival.engine import corrections
from rival.engine.errors import Refused
from rival.engine.play import advance, intervene
from tests.engine.marbles import GAME, Trick, started


def said(play):
    return [line.text for line in play.lines]


def test_an_effect_applies_in_the_middle_of_a_step_and_the_same_question_returns():
    play = intervene(started("yes"), corrections.apply_effect(GAME, "Gain 2 VP"))
    assert (play.state.vp, play.prompt.id) == (2, "points")


@pytest.mark.parametrize(
    ("name", "typed", "line"),
    [
        ("VP", "7", "You have corrected VP to 7."),
        ("wet", "true", "You have corrected wet to yes."),
        ("colour", "SEA_green", "You have corrected colour to sea green."),
    ],
)
def test_a_fact_is_set_and_logged(name, typed, line):
    play = intervene(started(), corrections.set_fact(GAME, name, typed))
    assert said(play) == [line]
    assert play.state != started()


@pytest.mark.parametrize(
    ("name", "typed", "reason"),
    [
        ("vp", "-1", "from 0 to 99"),
        ("vp", "51", "Nobody scores over 50"),
        ("marbles", "1", "worked out from other facts"),
        ("color", "red", 'Did you mean "colour"'),
        ("wet", "damp", "neither yes nor no"),
    ],
)
def test_an_impossible_value_is_refused_with_the_reason(name, typed, reason):
    with pytest.raises(Refused, match=reason):
        intervene(started(), corrections.set_fact(GAME, name, typed))


def test_moving_a_piece_says_how_the_table_must_change():
    play = intervene(started(), corrections.move_piece(GAME, "Marble 2", "bag", "ring"))
    assert play.state.ring == ["m2"]
    assert said(play) == ["Marble 2 goes from the bag to the ring.", "Put m2 on the ring."]


@pytest.mark.parametrize(
    ("piece", "source", "target", "reason"),
    [
        ("m1", "bag", "hand", "cannot go to your hand"),
        ("m1", "bag", "bag", "already"),
        ("m1", "ring", "bag", "not a known marble in the ring"),
        ("m1", "bga", "ring", 'Did you mean "bag"'),
    ],
)
def test_an_impossible_move_is_refused(piece, source, target, reason):
    with pytest.raises(Refused, match=reason):
        intervene(started(), corrections.move_piece(GAME, piece, source, target))


@pytest.mark.parametrize("marble", ["m1", "m2", "m3"])
def test_a_piece_put_on_top_is_drawn_next(marble):
    state = started("yes")
    intervene(state, corrections.put_on_top(GAME, marble, "bag"))
    assert advance(state, "0").state.ring == [marble]


def test_only_a_pile_that_is_drawn_from_can_be_shuffled():
    assert intervene(started(), corrections.reshuffle(GAME, "bag")).state.chance.counters == {"bag": 1}
    with pytest.raises(Refused, match="Nothing is drawn from the ring"):
        intervene(started(), corrections.reshuffle(GAME, "ring"))


def test_a_card_is_added_renamed_and_deleted():
    state, flick, flip = started(), Trick(name="Flick"), Trick(name="Flip")
    for old, new, left in [(None, flick, [flick]), (flick, flip, [flip]), (flip, None, [])]:
        intervene(state, corrections.edit_cards(GAME, old, new))
        assert list(state.cards) == left


def test_a_game_may_refuse_a_card_edit():
    with pytest.raises(Refused, match="not allowed"):
        intervene(started(), corrections.edit_cards(GAME, None, Trick(name="Cheat")))
