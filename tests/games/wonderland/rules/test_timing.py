"""After every event or change: a bust, Restrategize and the end of the battle."""

import pytest

from rival.games.wonderland.cards.models import Tactic, TacticsCard
from tests.games.wonderland.positions import CARD, KEEP, POOL, WOOD, Position

PAYS_FOR_FORGING = {"ongoing": [{"when": "forges chip", "do": "gain 5 vp"}]}


def turned(game):
    return len(game.state.deck.discards)


def test_a_new_cards_bonus_can_end_the_battle():
    game = Position(tactic={"on_reveal": ["gain 1 strength"], "restrategize": ["draws madness"]})
    battle = game.fight(3).draw("madness", "bust").battle
    assert (battle.strength, battle.draws, battle.outcome) == (4, 1, "won")


def test_a_bonus_that_busts_it_ends_the_battle_before_your_draw():
    tactic = {"on_reveal": ["lose 2 units"], "restrategize": ["draws artifact"]}
    game = Position(tactic=tactic).fight().draw("artifact", 5)
    assert (game.battle.rival, game.battle.your_draws, game.asks) == ("bust", 1, "battle.result")


@pytest.mark.parametrize(
    "change", [lambda game: game.effect("lose 1 unit"), lambda game: game.set(supporters_in_red_keep=2)]
)
def test_your_effect_or_correction_turns_the_card_at_once(change):
    tactic = {"halt": ["units <= 2"], "restrategize": ["units <= 2"]}
    game = Position(tactic=tactic).fight(1, supporters=3, drawn=1)
    assert (turned(game), turned(change(game))) == (0, 1)


def test_a_change_in_the_middle_of_a_draw_is_reviewed_before_your_chip():
    game = Position().fight(5).next_chip("artifact").answer("draw").set(supporters_in_red_keep=0)
    assert (game.battle.rival, game.asks) == ("bust", "battle.chip")


def test_the_outgoing_card_does_nothing_after_the_event_that_turned_it():
    game = Position(tactic=PAYS_FOR_FORGING | {"restrategize": ["wins battle"]})
    game.fight(5).draw("forge", "bust")
    assert (game.chips("forged"), game.state.vp) == (["forge"], 4)
    assert Position(tactic=PAYS_FOR_FORGING).fight(5).draw("forge", "bust").state.vp == 4 + 5


def test_the_outgoing_card_still_acts_on_the_event_that_turned_it():
    tactic = {"ongoing": [{"when": "loses unit", "do": "gain 1 vp"}], "restrategize": ["loses unit"]}
    game = Position(tactic=tactic).fight(supporters=3).draw("double madness")
    assert (game.state.vp, turned(game)) == (2, 1)


def test_your_halt_and_its_chip_are_one_moment():
    tactic = {"ongoing": [{"when": "you halt", "do": "gain 2 strength"}], "restrategize": ["draws artifact"]}
    game = Position(tactic=tactic).fight(0, 4, drawn=1).draw("artifact", "halt")
    assert (game.battle.strength, turned(game)) == (5, 1)


def test_a_turned_card_does_nothing_in_the_rest_of_the_draw():
    tactic = {"ongoing": [{"when": "loses unit", "do": "gain 1 vp"}], "restrategize": ["draws madness"]}
    assert Position(tactic=tactic).fight().draw("madness").state.vp == 0


def test_a_lead_is_judged_once_both_chips_are_known():
    tactic = {"restrategize": ["lead over you >= 3"]}
    assert turned(Position(tactic=tactic).fight().draw("artifact", 2)) == 0
    assert turned(Position(tactic=tactic).fight().draw("artifact", 0)) == 1


@pytest.mark.parametrize("setting", ["waits", "at once"])
def test_a_condition_that_stays_true_turns_one_card_a_draw(setting):
    game = Position(tactic={"restrategize": ["strength >= 3"]}, settings={"new card": setting}).fight()
    assert [turned(game.draw("artifact")) for _ in range(3)] == [1, 2, 3]


def test_a_cards_own_bonus_does_not_turn_it():
    tactic = {"on_reveal": ["forge 1 chip"], "restrategize": ["forges chip"]}
    game = Position(tactic=tactic).fight().effect("restrategize").draw("faction 1")
    assert (len(game.state.forged), game.asks) == (1, "battle.commit")


def own_deck(**cards):
    other = TacticsCard(**CARD | {"region": "Tulgey Wood"})
    mine = [Tactic(name="Plain", halt=[], restrategize=["draws madness"]), other, TacticsCard(**CARD)]
    game = Position(parts="deck", extra=mine, **cards)
    game.state.deck.stock.sort(key=lambda id: game.state.card_with(id) == mine[-1])
    return game.fight().next_chip("madness").answer("draw"), other.key


def test_a_real_card_is_named_once_your_hand_is_out_of_the_bag():
    game, _ = own_deck()
    assert (game.asks, game.answer(1).asks) == ("battle.chip", "draw.card")


def test_an_ability_after_the_turn_uses_the_new_cards_region():
    game, other = own_deck(rival={"abilities": [{"when": "loses unit", "do": "place 1 supporter"}]})
    regions = game.answer(1, other).state.regions
    assert [regions[index].supporters for index in (KEEP, WOOD, POOL)] == [1, 1, 0]


def test_a_once_a_game_line_of_a_tactic_comes_back_with_the_card():
    tactic = {"ongoing": [{"when": "draws chip", "do": "gain 1 vp", "once": "game"}]}
    game = Position(tactic=tactic).fight().draw("forge").draw("forge")
    assert (game.state.vp, game.effect("restrategize").draw("forge").state.vp) == (1, 2)


def test_free_text_lines_are_asked_at_their_moments():
    halt, turn = {"ask": "Enough?", "at": "draws artifact"}, {"ask": "Change?", "at": "draws forge chip"}
    game = (
        Position(tactic={"halt": [halt], "restrategize": [turn]}).fight().draw("faction 1").draw("artifact")
    )
    assert game.next_chip("forge").answer(0).play.prompt.subject == "Enough?"
    assert (game.answer("no").play.prompt.subject, turned(game.answer("yes"))) == ("Change?", 1)


@pytest.mark.parametrize(("chip", "units", "escaped"), [("double madness", 2, True), ("madness", 1, False)])
def test_an_ability_can_wait_for_the_madness_that_would_bust_it(chip, units, escaped):
    line = {"when": "draws madness", "if": "can bust", "do": "cancel the madness", "once": "round"}
    state = Position(rival={"abilities": [line]}).fight().draw(chip).state
    assert (state.units(KEEP), bool(state.used)) == (units, escaped)


@pytest.mark.parametrize(("start", "feats", "end"), [(23, 2, 25), (23, 3, 24), (20, 2, 22)])
def test_the_cap_of_25_falls_on_what_a_chip_finally_adds(start, feats, end):
    assert Position().set(feats=feats).fight(start).draw("strong creature").battle.strength == end


def test_a_chip_that_you_exhaust_as_it_is_revealed_adds_nothing_and_does_nothing():
    game = Position().fight(5).next_chip("weak flamingo").answer("draw")
    assert game.effect("exhaust an active chip").answer(0).battle.strength == 5


def test_forging_an_active_chip_leaves_the_tracker_alone():
    game = Position().fight(2).draw("artifact").effect("forge this chip")
    assert (game.chips("forged"), game.battle.strength) == (["artifact"], 5)
