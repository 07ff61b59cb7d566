"""Every ally card, with the app's bag and with the real one.

The weak Card Soldier, Flamingo, Rose, Red Rook and Creature are 1, 1, 2, 3 and 1. Every strong one is 4.
"""

import pytest

from rival.games.wonderland.cards.models import Ally, Wonderlandian
from rival.games.wonderland.components import ALLIES, SETS
from tests.games.wonderland.positions import POOL, Position

HALTS_AT_ONCE = {"halt": ["strength >= 0"]}
BOOSTS_CHIPS = {"ongoing": [{"when": "draws playable chip", "do": "gain 1 strength"}]}


@pytest.fixture(params=["none", "bag"], ids=["app's bag", "real bag"])
def on_set(request):
    return lambda letter, **cards: Position(allies=letter, parts=request.param, **cards)


def adds(game, *names):
    """What each of these draws moves its tracker by."""
    moves = []
    for name in names:
        before = game.battle.strength
        moves.append(game.draw(name).battle.strength - before)
    return moves


def ended(game):
    """It stops where it is, and you are at 0."""
    game.battle.rival = "halted"
    return game.answer("halt") if game.run().asks == "battle.commit" else game


@pytest.mark.parametrize("letter", SETS)
def test_every_set_is_built_in(letter):
    state = Position(allies=letter).state
    assert all(state.ally(name) for name in ALLIES)
    assert letter == "E" or {state.ally(name).source for name in ALLIES} == {"reported"}


@pytest.mark.parametrize("letter", "AB")
def test_card_soldiers_a_and_b_double(on_set, letter):
    assert adds(on_set(letter).fight(), "weak card soldier", "strong card soldier") == [2, 8]


def test_flamingo_a_doubles_the_next_active_chip_once(on_set):
    draws = ("weak flamingo", "madness", "weak card soldier", "faction 2")
    assert adds(on_set("A").fight(), *draws) == [1, 0, 4, 2]
    assert adds(on_set("A").fight(), "weak flamingo", "weak flamingo", "artifact") == [1, 2, 6]


def test_flamingo_a_doubles_a_chips_bonus_and_lapses_with_the_battle(on_set):
    assert adds(on_set("A", tactic=BOOSTS_CHIPS).fight(), "weak flamingo", "artifact") == [2, 8]
    game = ended(on_set("A").set(supporters_in_tulgey_wood=1).fight().draw("weak flamingo"))
    assert adds(game.answer("done", 0), "artifact") == [3]


def test_rose_a_pays_for_each_active_one_unless_it_busts(on_set):
    assert ended(on_set("A").fight(round=2).draw("weak rose").draw("weak rose")).state.vp == 2
    game = on_set("A").fight(supporters=1).draw("weak rose").draw("weak rose").draw("madness", 9)
    assert (game.asks, game.state.vp) == ("battle.result", 0)


def test_rose_a_pays_two_when_forged_in_a_battle(on_set):
    assert on_set("A").fight().draw("weak rose").draw("weak rose").effect("forge its rose").state.vp == 2
    assert on_set("A").fill(exhausted=["weak rose"]).effect("forge its rose").state.vp == 0


def test_red_rook_a_is_untouched_by_chips_but_not_by_cards(on_set):
    assert adds(on_set("A").fight(), "weak flamingo", "weak red rook", "faction 1") == [1, 3, 1]
    assert adds(on_set("A", tactic=BOOSTS_CHIPS).fight(), "weak red rook") == [4]
    assert adds(on_set("A").set(flamingo_set="B").fight(), "weak flamingo", "weak red rook") == [1, 3]


def test_creature_a_changes_grade_whenever_it_is_exhausted(on_set):
    game = ended(on_set("A").fight().draw("weak creature").draw("weak creature").draw("strong creature"))
    assert game.answer("done").chips("exhausted") == ["strong creature", "strong creature", "weak creature"]
    bust = on_set("A").fight(supporters=1).draw("weak creature").draw("madness")
    assert bust.chips("exhausted") == ["strong creature"]
    snuffed = on_set("A", faction="Caterpillar").fight().draw("strong creature", "snuff")
    assert snuffed.chips("exhausted") == ["weak creature"]


def test_creature_a_is_swapped_before_a_bust_refreshes_it(on_set):
    game = on_set("A").fight(supporters=1).fill(madness=["madness"] * 3).draw("weak creature").draw("madness")
    assert (game.chips("exhausted"), game.chips("bag").count("strong creature")) == ([], 1)


def test_flamingo_b_raises_later_allies_and_forge_chips_by_one_in_all(on_set):
    draws = ("weak rose", "weak flamingo", "weak flamingo", "forge", "artifact", "weak card soldier")
    assert adds(on_set("B").fight(), *draws) == [2, 1, 2, 2, 3, 3]


def test_rose_b_goes_back_to_the_bag(on_set):
    game = ended(on_set("B").fight().draw("weak rose").draw("strong rose").draw("faction 2")).answer("done")
    assert (game.chips("exhausted"), game.state.results[0].strength) == (["faction 2"], 8)
    assert [name for name in game.chips("bag") if "rose" in name] == ["strong rose", "weak rose"]


def test_red_rook_b_is_worth_one_after_the_first_and_bonuses_follow(on_set):
    assert adds(on_set("B").fight(), "weak red rook", "strong red rook") == [3, 1]
    assert adds(on_set("B").fight(), "weak flamingo", "weak red rook", "weak red rook") == [1, 4, 2]


@pytest.mark.parametrize(("yours", "placed"), [(0, 1), (1, 1), (2, 0), (3, 0)])
def test_creature_b_places_one_supporter_for_having_most(on_set, yours, placed):
    game = ended(on_set("B").fight().draw("weak creature").draw("weak creature"))
    assert game.asks == "you.creatures"
    assert game.answer(yours).state.regions[POOL].supporters == placed


def test_your_creatures_are_not_asked_where_they_cannot_matter(on_set):
    assert ended(on_set("B").fight().draw("faction 1")).asks == "battle.result"
    game = on_set("B").fight(4).draw("weak creature", "bust")
    assert (game.asks, game.state.regions[POOL].supporters) == ("battle.result", 1)


def reveal(game, *names):
    """Its next draw, from a bag of just these."""
    game.fill(bag=names).answer(0)
    return game.answer(*names) if game.asks == "draw.chip" else game


def test_card_soldier_c_widens_the_next_draw_by_its_strength(on_set):
    game = reveal(on_set("C").fight().draw("weak card soldier"), "madness", "artifact")
    assert (game.battle.strength, game.chips("bag"), game.battle.extra) == (4, ["madness"], 0)
    assert on_set("C").fight().draw("strong card soldier").battle.extra == 4


def test_you_break_card_soldier_cs_tie(on_set):
    game = reveal(on_set("C").fight().draw("weak card soldier"), "faction 1", "forge")
    assert game.play.prompt.answers() == ["faction 1", "forge"]


def test_card_soldier_c_draws_nothing_once_the_battle_is_won(on_set):
    game = on_set("C").fight(3).draw("weak card soldier", "bust")
    assert (game.battle.outcome, game.battle.strength, len(game.battle.drawn)) == ("won", 4, 1)


@pytest.mark.parametrize(("forge", "strength"), [([1, 6], 6), ([3, 6], 4), ([2, 6], 6), ([4, 5], 4), ([], 4)])
def test_flamingo_c_goes_to_the_nearest_symbol_after_adding_if_that_is_ahead(on_set, forge, strength):
    assert on_set("C", forge=forge).fight().draw("strong flamingo").battle.strength == strength


@pytest.mark.parametrize(("roses", "feats"), [(1, 0), (2, 1), (4, 1)])
def test_rose_c_completes_one_feat_for_two_or_more(on_set, roses, feats):
    game = on_set("C").fight()
    adds(game, *["weak rose"] * roses)
    assert (ended(game).state.feats, game.state.quests) == (feats, 1 + feats)


def test_red_rook_c_is_only_its_strength(on_set):
    game = on_set("C").fight().draw("weak red rook").effect("complete a feat")
    assert (game.battle.strength, game.chips("active")) == (3, ["weak red rook"])


def test_creature_c_counts_the_other_active_ones(on_set):
    draws = ("weak creature", "strong creature", "weak creature", "strong creature")
    assert adds(on_set("C").fight(), *draws) == [1, 2, 5, 0]


@pytest.mark.parametrize(("castle", "strength"), [(0, 12), (1, 4), (2, 4)])
def test_card_soldier_d_triples_without_a_castle(on_set, castle, strength):
    assert adds(on_set("D").fight(castle=castle), "strong card soldier") == [strength]


@pytest.mark.parametrize(("start", "yours", "shards"), [(3, 0, 1), (3, "halt", 1), (2, 5, 0), (3, "bust", 0)])
def test_flamingo_d_gives_you_a_shard_if_you_were_stronger(on_set, start, yours, shards):
    game = on_set("D", tactic={"halt": ["draws >= 2"]}).fight(2, start, drawn=1).draw("weak flamingo", yours)
    assert game.state.told.get("shards", 0) == shards


@pytest.mark.parametrize(
    ("start", "chip", "shards"), [(3, "faction 1", 1), (2, "artifact", 0), (3, "madness", 0)]
)
def test_your_flamingo_d_gives_a_stronger_rival_a_shard(on_set, start, chip, shards):
    game = on_set("D").fight(start, 2, supporters=1).draw(chip, "flamingo").answer(4)
    assert (game.state.shards, game.battle.yours) == (1 + shards, 6)


@pytest.mark.parametrize("letter", "ABCE")
def test_only_set_d_offers_your_flamingo(letter):
    assert not Position(allies=letter).fight(5).play.prompt.accepts("flamingo")


def test_rose_d_places_a_supporter_when_forged(on_set):
    game = on_set("D").turn_up().fill(exhausted=["weak rose", "forge"]).effect("forge its forge chip")
    assert game.state.regions[POOL].supporters == 0
    assert game.effect("forge its rose").state.regions[POOL].supporters == 1


@pytest.mark.parametrize(("yours", "shards"), [(6, 3), (7, 0), (8, 0)])
def test_red_rook_d_costs_shards_for_a_win_and_a_tie_is_none(on_set, yours, shards):
    game = ended(on_set("D").fight(0, yours).draw("weak red rook").draw("strong red rook"))
    assert (game.answer("vp") if yours == 7 else game).state.shards == 1 + shards


@pytest.mark.parametrize(("had", "has"), [(3, 4), (4, 4), (5, 4), (9, 8)])
def test_creature_d_moves_its_shards_towards_the_printed_strength(on_set, had, has):
    game = on_set("D", tactic=BOOSTS_CHIPS).set(shards=had).fight()
    assert game.draw("strong creature").state.shards == has


def test_card_soldier_e_counts_other_active_and_forged_soldiers(on_set):
    game = on_set("E").fill(forged=["weak card soldier", "forge"]).fight()
    assert adds(game, "weak card soldier", "weak card soldier") == [2, 3]


def test_flamingo_e_gains_two_once_and_a_pair_scores_a_quest(on_set):
    game = on_set("E").fight()
    assert adds(game, "weak flamingo", "weak flamingo") == [3, 1]
    assert ended(game).answer("done").state.quests == 2
    game = on_set("E").fight().draw("weak flamingo").draw("weak flamingo").draw("weak flamingo", "bust")
    assert game.state.quests == 1


def test_rose_e_pays_for_a_feat(on_set):
    game = on_set("E").fill(forged=["strong rose"]).fight().draw("weak rose").draw("weak rose")
    assert game.effect("complete a feat").state.vp == 3


def test_rose_e_may_add_a_weak_rose_for_a_strong_one_forged_and_that_is_the_default(on_set):
    game = on_set("E").fill(exhausted=["strong rose"]).effect("forge its rose").answer("")
    assert game.chips("bag").count("weak rose") == 1
    assert on_set("E").fill(exhausted=["weak rose"]).effect("forge its rose").asks == "tea.yours"


def test_madness_does_not_free_red_rook_e(on_set):
    game = on_set("E", tactic=HALTS_AT_ONCE).fight().draw("weak red rook").draw("madness").draw("faction 1")
    assert game.battle.strength == 4
    assert game.answer(0).battle.rival == "halted"


def test_red_rook_e_keeps_a_lone_rival_drawing():
    game = Position().war(leader=True).fill(bag=["faction 1"] * 3).next_chip("weak red rook").answer("absent")
    assert (game.battle.draws, game.battle.strength) == (2, 6)
    game = Position().war(leader=True).fill(bag=["madness"] * 3).next_chip("weak red rook").answer("absent")
    assert game.battle.rival == "bust"


def test_your_red_rook_e_binds_you_too():
    game = Position(tactic=HALTS_AT_ONCE).fight(1, 2, drawn=1).answer("red rook", 3)
    assert not game.play.prompt.accepts("halt")
    assert not game.answer("madness").play.prompt.accepts("halt")
    assert game.answer(1).asks == "battle.result"


@pytest.mark.parametrize(("name", "feats", "more"), [("weak", 2, 3), ("strong", 2, 2), ("strong", 9, 0)])
def test_creature_e(on_set, name, feats, more):
    assert adds(on_set("E").set(feats=feats).fight(5), f"{name} creature") == [more]


def typed(name, letter, *abilities):
    return [Ally(name=name, set=letter, abilities=abilities)]


@pytest.mark.parametrize(("answer", "vp"), [("", 6), ("built in", 2)])
def test_a_typed_card_is_kept_and_the_built_in_one_offered_once(answer, vp):
    rose = typed("Rose", "A", {"when": "battle ends", "do": "gain 3 vp"})
    game = Position(allies="A", extra=rose).set(supporters_in_tulgey_wood=1).war(round=2)
    assert (game.asks, "Rose A" in game.play.prompt.text) == ("learn.allies", True)
    assert ended(game.answer(answer, 0).draw("weak rose").draw("weak rose")).state.vp == vp
    assert game.answer("done").asks == "battle.start"
    assert game.state.cards.find(Ally, "Rose A", own=True) == rose[0]


def test_a_typed_card_of_another_set_is_no_question():
    assert Position(allies="B", extra=typed("Rose", "A")).war().asks == "battle.start"


def test_the_printed_solo_rulings_hold_for_typed_cards():
    either = {"choice": True, "do": "return an exhausted chip", "otherwise": "multiply this chip by 2"}
    soldier = typed("Card Soldier", "A", {"when": "draws this chip", "do": either})
    game = Position(allies="A", extra=soldier, settings={"typed allies": "mine"}).fill(exhausted=["forge"])
    assert adds(game.fight(), "strong card soldier") == [8]
    rook = typed("Red Rook", "C", {"when": "completes feat", "do": "exhaust an active chip"})
    game = Position(allies="C", extra=rook, settings={"typed allies": "mine"}).fight().draw("weak red rook")
    assert game.effect("complete a feat").chips("active") == ["weak red rook"]


def holding(card, **cards):
    game = Position(extra=[card], **cards)
    game.state.wonderlandians.append(card.key)
    return game.fight()


def test_a_line_on_a_wonderlandians_chips_acts_once_for_each():
    tarts = Wonderlandian(
        name="Tarts", piece="chips", strength=1, abilities=[{"when": "halts", "do": "gain 1 vp"}]
    )
    game = (
        holding(tarts, tactic={"halt": ["draws >= 2"]})
        .draw("wonderlandian tarts")
        .draw("wonderlandian tarts")
    )
    assert game.answer(0).state.vp == 2


def test_the_chips_and_figures_that_a_bust_takes_away_still_hear_of_it():
    lines = [{"when": "busts", "do": "gain 1 shard"}]
    game = holding(Wonderlandian(name="Tarts", piece="chips", strength=1, abilities=lines))
    assert (
        game.draw("wonderlandian tarts").draw("wonderlandian tarts").draw("double madness").state.shards == 3
    )
    game = Position(extra=[Wonderlandian(name="Cook", piece="figure", strength=1, abilities=lines)])
    assert game.fight(supporters=0, figures=["cook"]).draw("madness").state.shards == 2


@pytest.mark.parametrize(("yours", "shards"), [(0, 1), ("bust", 0)])
def test_a_chip_touches_you_only_while_you_have_units_there(yours, shards):
    line = {"when": "draws this chip", "do": "you gain 1 shard"}
    game = holding(Wonderlandian(name="Tarts", piece="chips", strength=4, abilities=[line]))
    assert game.draw("wonderlandian tarts", yours).state.told.get("shards", 0) == shards


@pytest.mark.parametrize(("answer", "strength"), [("", 2), (2, 2), (5, 5), (0, 0)])
def test_the_number_for_an_unread_chip_is_all_that_it_adds(answer, strength):
    game = holding(Wonderlandian(name="Tarts", piece="chips", strength=2)).draw("wonderlandian tarts")
    assert (game.asks, "Tarts" in game.play.prompt.text) == ("battle.text", True)
    assert game.answer(answer).battle.strength == strength


def test_an_unread_chip_may_forge_itself_and_still_adds():
    game = holding(Wonderlandian(name="Saw", piece="chips", strength=2)).draw("wonderlandian saw")
    game.effect("forge this chip")
    assert (game.chips("forged"), game.battle.strength) == (["wonderlandian saw"], 2)


def test_a_card_typed_as_its_chip_is_drawn_runs_at_once():
    game = holding(Wonderlandian(name="Tarts", piece="chips", strength=2)).draw("wonderlandian tarts")
    assert game.answer("teach", "When played, gain 1 VP.", "done").state.vp == 1


def test_unread_cards_are_recalled_at_their_moments():
    assert "Read her Walrus" in Position().war(figures=["walrus"]).answer(0).said[-1]
    game = (
        holding(Wonderlandian(name="Tarts", piece="chips", strength=2)).draw("wonderlandian tarts").answer("")
    )
    assert "Read her Tarts" in ended(game).said[-1]


def test_drawing_two_quests_to_keep_one_scores_one_and_is_no_feat():
    state = Position().effect("draw 2 quests and keep one").state
    assert (state.quests, state.feats) == (2, 0)
