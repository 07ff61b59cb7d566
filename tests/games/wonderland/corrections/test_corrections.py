import pytest

from rival.engine import corrections
from rival.engine.errors import Refused
from rival.engine.play import intervene
from rival.games.wonderland.automaton import AUTOMATON
from tests.games.wonderland.positions import CARPENTER, GARDEN, Position


def move(game, piece, source, target):
    game.play = intervene(game.state, corrections.move_piece(AUTOMATON, piece, source, target))
    return game


def test_a_game_on_the_table_can_be_taken_up_in_mid_battle():
    game = Position().set(
        round=2, vp=14, shards=3, quests=2, forged=3, leader_space=2, first_battle="Tulgey Wood"
    )
    game.set(region="Garden of Live Flowers", leader_region="Garden of Live Flowers")
    game.set(supporters_in_garden_of_live_flowers=2, castle_in_garden_of_live_flowers="sideways")
    move(game, "t1", "deck", "active card")
    move(game, "artifact", "spare", "bag")
    assert game.play.prompt.text.startswith("Alice starts at 5.")
    move(game.answer(4), "artifact", "bag", "active")
    move(game.set(draws=1, your_draws=1), "madness", "bag", "madness")
    assert (game.state.here, game.battle.strength, game.play.prompt.accepts("halt")) == (GARDEN, 8, True)
    game.next_chip("faction 1").answer("halt")
    assert (game.state.vp, game.state.regions[GARDEN].castle) == (20, 2)


def test_a_correction_to_the_war_waits_for_the_rivals_units():
    game = Position().set(phase="war")
    assert (game.asks, game.set(supporters_in_red_keep=2).asks) == ("battle.alone", "battle.start")


@pytest.mark.parametrize(
    ("fact", "value", "reason"),
    [
        ("supporters in red keep", 15, "only 14 supporters"),
        ("supporters in wits end", 1, "Witzend is out"),
        ("leader space", 4, "has 3 spaces"),
        ("strength", 5, "No battle has begun"),
        ("rival chair", 3, "not keeping the Tea table"),
        ("lead", 1, "worked out"),
        ("round", 4, "from 1 to 3"),
    ],
)
def test_an_impossible_value_is_refused_with_the_reason(fact, value, reason):
    with pytest.raises(Refused, match=reason):
        Position().set(**{fact: value})


@pytest.mark.parametrize(
    ("piece", "target", "reason"),
    [
        ("forge", "madness", "Only Madness"),
        ("madness", "forged", "never"),
        ("forge", "active", "in a battle"),
    ],
)
def test_an_impossible_move_is_refused_with_the_reason(piece, target, reason):
    with pytest.raises(Refused, match=reason):
        move(Position(), piece, "bag", target)


def test_the_last_tactics_card_cannot_be_boxed():
    with pytest.raises(Refused, match="at least one"):
        move(Position(card={"copies": 1}), "t1", "deck", "box")


def test_any_chair_can_be_fixed():
    game = Position(parts="table").set(rival_chair=4, card_on_chair_5="no")
    assert game.answer(1).orders == ["Move Alice's Leader to chair 7."]


def test_undo_orders_read_as_table_words():
    game = Position().set(supporters_in_tulgey_wood=1, castle_in_tulgey_wood="sideways")
    before = game.state.model_copy(deep=True)
    game.set(supporters_in_tulgey_wood=3, castle_in_tulgey_wood="upright")
    assert [line.text for line in AUTOMATON.table_orders(game.state, before)] == [
        "Take 2 Alice supporters off Tulgey Wood.",
        "Lay Alice's castle sideways again in Tulgey Wood.",
    ]


def test_a_setting_puts_the_rivals_score_on_the_table():
    assert Position().effect("gain 2 vp").orders == []
    assert Position(settings={"score on table": "yes"}).effect("gain 2 vp").orders == [
        "Effect: Alice gains 2 VP, and has 2."
    ]


def test_reshuffling_the_deck_says_that_it_takes_the_discards():
    game = Position().rival_turn().answer("none").rival_turn()
    play = intervene(game.state, corrections.reshuffle(AUTOMATON, "deck"))
    assert play.lines[0].text == "Shuffling the Tactics deck takes its 1 discard back in."
    assert (len(game.state.deck.stock), game.state.deck.discards) == (14, [])


@pytest.mark.parametrize(
    "effect",
    ["exhaust an active chip", "return a madness chip", "lose 1 unit", "lose 1 vp", "you lose 1 strength"],
)
def test_an_effect_with_nothing_to_act_on_has_an_obstacle(effect):
    assert AUTOMATON.language.obstacle(Position().state, effect)
    game = Position().set(vp=1).fight(supporters=3).draw("artifact").draw("madness")
    assert not AUTOMATON.language.obstacle(game.state, effect)


def test_correct_offers_only_the_facts_that_this_game_has_now():
    def offered(game):
        return {name for name, fact in AUTOMATON.language.facts.items() if fact.applies(game.state)}

    at_tea, in_battle = offered(Position()), offered(Position().fight())
    assert {"cards taken", "supporters in red keep"} <= at_tea
    assert not {"strength", "supporters in wits end", "rival chair", "card rounds"} & at_tea
    assert ("strength" in in_battle, "cards taken" in in_battle) == (True, False)


def rename_carpenter(game):
    renamed = CARPENTER.model_copy(update={"name": "Joiner"})
    game.play = intervene(game.state, corrections.edit_cards(AUTOMATON, CARPENTER, renamed))
    return game


def with_carpenter(*others, **cards):
    game = Position(**cards).fight()
    game.state.wonderlandians.append("carpenter")
    return game.fill(bag=["wonderlandian carpenter", *others])


def test_a_chip_put_on_top_stays_there_when_its_card_is_renamed():
    game = with_carpenter(*["faction 1"] * 30).next_chip("wonderlandian carpenter")
    assert rename_carpenter(game).answer(0).chips("active") == ["wonderlandian joiner"]


def test_a_revealed_chip_can_still_be_played_when_its_card_is_renamed():
    game = with_carpenter("faction 2").effect("choose its next chip from 2").answer(0)
    assert rename_carpenter(game).play.prompt.answers() == ["faction 2", "wonderlandian joiner"]
