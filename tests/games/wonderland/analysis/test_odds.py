"""The odds, against arithmetic, against every order of a small bag, and against the engine's own play."""

import re
from collections import Counter
from itertools import islice, pairwise, permutations, product
from math import hypot

import pytest
from pytest import approx

from rival.games.wonderland.analysis import odds
from rival.games.wonderland.analysis.odds_tree import ENDLESS, Tree
from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.cards.models import AllyChip, Board, Rival, Tactic, TacticsCard
from rival.games.wonderland.components import REGIONS, chip
from rival.storage.content import builtin
from tests.games.wonderland.analysis import playouts
from tests.games.wonderland.positions import CARD, Position

ADDS = {"faction 1": 1, "faction 2": 2, "artifact": 3, "forge": 1, "madness": 0, "double madness": 0}
COSTS = {"madness": 1, "double madness": 2}
PLAY_OUT_MARGIN = 4
"""In percentage points, at 99%, of 1,000 play-outs. The benchmark plays 20,000."""
MIXED = ["faction 1", "faction 2", "artifact", "madness"]


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    """Enough for the small bags here. Where a test fills none, it reads only the next chip."""
    monkeypatch.setattr(odds, "BRANCHES", 150)


def battle(bag=MIXED, rival=2, you=4, supporters=1, drawn=1, **cards):
    return Position(**cards).fill(bag=bag).fight(rival, you, drawn, supporters=supporters)


def shown(game):
    """The last figures, by panel and by row."""
    *_, panels = AUTOMATON.odds(game.state)
    return {panel.title: {row.label: row.text for row in panel.rows} for panel in panels}


def left_out(game):
    *_, panels = AUTOMATON.odds(game.state)
    return " ".join(row.text for panel in panels if panel.title == "Left out" for row in panel.rows)


def final_strengths(game):
    last = playouts.final(Tree(game.state))
    assert last.margin == 0
    chances = Counter()
    for end, chance in last.chances.items():
        chances["bust" if end.bust else end.strength] += chance
    return dict(chances)


def brute_force(bag, strength, yours, units, halts_at, faction_bonus):
    """Round I by the rules alone, for every order of the bag. It holds too little Madness to refresh."""
    orders, ends = list(permutations(bag)), Counter()
    for order in orders:
        now, left = strength, units
        for name in order:
            if now >= halts_at:
                break
            now += ADDS[name] + faction_bonus * name.startswith(("faction", "artifact"))
            left -= COSTS.get(name, 0)
            if left <= 0 or now > max(yours, 3):
                break
        ends["bust" if left <= 0 else now] += 1
    return {end: number / len(orders) for end, number in ends.items()}


@pytest.mark.parametrize("units", [1, 2, 3])
@pytest.mark.parametrize(
    ("bag", "strength", "yours", "halts_at", "bonus"),
    [
        (MIXED, 0, 4, 99, 0),
        (MIXED, 6, 4, 99, 0),
        (MIXED, 6, 4, 5, 0),
        (
            ["faction 1", "faction 1", "forge", "artifact", "artifact", "madness", "double madness"],
            1,
            8,
            99,
            0,
        ),
        (["faction 1", "faction 2", "forge", "artifact", "madness", "madness", "double madness"], 0, 7, 6, 1),
    ],
)
def test_the_odds_equal_brute_force(bag, strength, yours, halts_at, bonus, units):
    ongoing = [{"when": "draws faction chip", "do": f"gain {bonus} strength"}]
    game = battle(
        bag, strength, yours, units, tactic={"halt": [f"strength >= {halts_at}"], "ongoing": ongoing}
    )
    assert final_strengths(game) == approx(brute_force(bag, strength, yours, units, halts_at, bonus))


def test_the_first_chip_is_madness_3_times_in_11():
    assert shown(Position())["Alice's next chip"]["Madness"] == "27%"


@pytest.mark.parametrize(("units", "busts"), [(1, "27%"), (2, "9%"), (3, "0%")])
def test_it_busts_on_the_chips_that_cost_all_its_units(units, busts):
    figures = shown(Position().fight(2, 4, drawn=1, supporters=units))["Alice's next chip"]
    assert (figures["Madness"], figures["She busts"]) == ("27%", busts)


def test_the_next_chip_is_given_even_when_a_halt_line_is_met():
    figures = shown(battle(tactic={"halt": ["strength >= 0"]}))
    assert figures["Alice's next chip"]["She busts"] == "25%"
    assert figures["If you Halt at 4"]["You win"] == "100% (she ends on 2)"


def test_an_ability_that_cancels_madness_saves_it_from_busting():
    game = battle(rival=2, tactic={"ongoing": [{"when": "draws madness", "do": "cancel the madness"}]})
    figures = shown(game)["Alice's next chip"]
    assert (figures["Madness"], figures["She busts"]) == ("25%", "0%")


@pytest.mark.parametrize("rival", builtin(AUTOMATON).all(Rival), ids=lambda card: card.name)
def test_it_could_bust_exactly_when_the_odds_give_that_a_chance(rival):
    lines = {part: getattr(rival, part) for part in ("abilities", "forged_power")}
    for units, bag in product((1, 2, 3), (["madness", "forge"], ["double madness", "forge"], ["poison"])):
        game = Position(rival=lines).fill(bag=["forge"]).fight(2, 4, drawn=1, supporters=units).fill(bag=bag)
        for _ in ("fresh", "spent"):
            busts = playouts.final(Tree(game.state, one_draw=True)).chance(lambda end: end.bust)
            assert AUTOMATON.language.holds("can bust", game.state) == (busts > 0), (units, bag)
            once = (f"Alice: ability {n}" for n, line in enumerate(rival.abilities, 1) if line.once)
            game.state.used = dict.fromkeys(once, "battle")


def test_choosing_from_two_plays_madness_only_if_both_are():
    wide = {"ongoing": [{"when": "is about to draw", "do": "choose its next chip from 2"}]}
    game = battle(["artifact", "faction 2", "madness", "madness"], tactic=wide)
    assert shown(game)["Alice's next chip"]["Madness"] == "17%"


def test_poison_can_bust_it_but_is_not_madness():
    figures = shown(battle(["artifact", "poison"]))["Alice's next chip"]
    assert (figures["Madness"], figures["She busts"]) == ("0%", "50%")


def test_an_empty_bag_is_refilled_first():
    game = battle([]).fill(exhausted=["artifact"] * 3, madness=["madness"])
    assert shown(game)["Alice's next chip"]["Madness"] == "25%"


def test_with_no_chips_at_all_it_halts():
    assert final_strengths(battle([])) == {2: 1}


def test_a_chip_put_on_top_is_known():
    assert final_strengths(battle().next_chip("artifact")) == {5: 1}


def test_the_card_that_restrategize_turns_up_is_part_of_the_odds():
    stop = Tactic(name="Stop", halt=["strength >= 0"], source="house")
    extra = [stop, TacticsCard(**CARD | {"tactic": "Stop", "copies": 1}, source="house")]
    game = Position(tactic={"restrategize": ["draws chip"]}, card={"copies": 3}, extra=extra)
    deck = game.state.deck
    deck.stock.sort(key=lambda id: game.state.card_with(id).tactic == "Plain")
    game.fill(bag=["faction 1"] * 9).fight(0, 3, drawn=1)
    # Stop is first, second or third of the three cards left.
    assert final_strengths(game) == approx({1: 1 / 3, 2: 1 / 3, 3: 1 / 3})


def test_win_tie_and_second_place_are_told_apart():
    figures = shown(battle(rival=3, you=5, tactic={"halt": ["draws >= 2"]}))["If you Halt at 5"]
    assert figures["You win"] == "50% (she busts or ends on 4)"
    assert (figures["You tie"], figures["Second"]) == ("25% (she ends on 5)", "25% (she ends on 6)")


def test_your_next_chip_is_tried_at_each_amount():
    # It draws one more chip, beside yours, and ends bust or on 4, 5 or 6. You are at 4.
    figures = shown(battle(rival=3, tactic={"halt": ["draws >= 2"]}))["If you draw once, then Halt"]
    wins = ["25%", "50%", "75%", "100%", "100%", "100%"]
    assert figures == {f"Adds {adds}": f"You win {chance}" for adds, chance in enumerate(wins)}


def test_the_compulsory_first_draw_has_those_odds_too():
    figures = shown(battle(["artifact"], rival=0, you=1, drawn=0))["If you draw once, then Halt"]
    assert (figures["Adds 2"], figures["Adds 3"]) == ("You win 0%", "You win 100%")


@pytest.mark.parametrize(
    "tactic",
    [
        {"halt": ["lead >= 2", "can bust and margin >= -1"]},
        {"ongoing": [{"when": "draws chip", "if": "your strength > strength", "do": "gain 1 strength"}]},
        {"ongoing": [{"when": "you halt", "do": "gain 1 strength per 3 your strength"}]},
        {"ongoing": [{"when": "draws faction chip", "do": "you lose 2 strength"}]},
        {"restrategize": ["lead <= -3"], "on_reveal": ["gain 1 strength"]},
    ],
)
@pytest.mark.parametrize(("rival", "you"), [(2, 1), (20, 22)])
def test_amounts_tried_together_have_the_odds_of_each_tried_alone(tactic, rival, you):
    state = battle(rival=rival, you=you, supporters=2, tactic=tactic, card={"copies": 2}).state
    together = Tree(state, odds.ADDS)
    playouts.final(together, 9999)
    for adds, case in zip(odds.ADDS, together.estimates, strict=True):
        assert case.margin == 0
        assert case.chances == approx(playouts.final(Tree(state, [adds]), 9999).chances)


def test_a_line_that_reads_the_order_of_chips_is_followed():
    # It stops at 2 only where the Forge chip would have come last.
    game = battle(["faction 1", "faction 1", "forge"], 0, 9, tactic={"halt": ["faction chips in a row >= 2"]})
    assert final_strengths(game) == approx({2: 1 / 3, 3: 2 / 3})


def test_what_the_app_has_not_asked_of_your_side_is_left_out_and_named():
    game = battle(tactic={"halt": ["your shards >= 3"]})
    game.state.you.shards = None
    assert final_strengths(game) == approx(final_strengths(battle()))
    assert "has not asked yet" in left_out(game)


def test_below_local_resistance_you_cannot_win():
    figures = shown(battle(you=2))["If you Halt at 2"]
    assert figures["You win"] == "0%"
    assert figures["No place"].startswith("100%")


def test_once_you_are_out_the_odds_are_the_rivals():
    figures = shown(battle(["artifact", "madness"], you="absent", parts="bag"))["If Alice plays on"]
    assert (figures["She wins"], figures["No place"]) == ("50% (she ends on 5)", "50% (she busts)")


def test_there_is_no_figure_for_a_halt_that_is_not_allowed():
    assert "compulsory" in shown(battle(drawn=0))["If you Halt"][""]
    assert "Finish this draw" in shown(battle(supporters=3).answer("draw"))["If you Halt"][""]


def test_a_real_bag_has_the_same_odds_even_while_its_chip_is_asked_for():
    game = battle(parts="bag")
    assert final_strengths(game) == final_strengths(battle())
    assert game.answer("halt").asks == "draw.chip"
    assert final_strengths(game) == final_strengths(battle())


def test_free_text_is_left_out_and_named():
    tactic = {
        "halt": [{"ask": "More castles?"}],
        "ongoing": [{"when": "draws chip", "do": {"say": "Dance."}}],
    }
    game = battle(tactic=tactic)
    assert final_strengths(game) == final_strengths(battle())
    assert "More castles?" in left_out(game) and "Dance." in left_out(game)
    assert left_out(battle()) == ""


def test_an_unread_wonderlandian_is_left_out_and_named():
    game = battle(rival=3).fill(bag=["wonderlandian carpenter"])
    game.state.wonderlandians.append("carpenter")
    assert final_strengths(game) == {5: 1}
    assert "Carpenter" in left_out(game)


def test_a_chip_of_unknown_strength_is_left_out_and_named():
    game = battle(["strong rose", "artifact"], rival=3, you=5)
    game.state.cards = game.state.cards.minus(game.state.cards.find(AllyChip, "strong rose"))
    assert final_strengths(game) == {6: 1}
    assert "strong Rose" in left_out(game)


def test_unseen_tactics_cards_are_said_to_be_left_out():
    game = battle(tactic={"restrategize": ["draws chip"]})
    for id in game.state.deck.stock:
        del game.state.deck.cards[id]
    assert final_strengths(game) == approx(final_strengths(battle()))
    assert "not read" in left_out(game)


@pytest.mark.parametrize(
    ("part", "effect"), [("upgrade", "gain an upgrade"), ("leader", "gain 1 leader strength")]
)
def test_an_unread_part_of_the_rival_card_is_left_out(part, effect):
    game = battle(tactic={"ongoing": [{"when": "draws chip", "do": effect}]})
    game.state.cards = game.state.cards.plus(game.state.rival_card.model_copy(update={part: None}))
    assert final_strengths(game) == approx(final_strengths(battle()))
    assert "Rival card that the app has not read" in left_out(game)


def test_a_battle_that_never_ends_is_cut_short():
    game = battle(["madness"], tactic={"ongoing": [{"when": "draws madness", "do": "return a madness chip"}]})
    assert left_out(game) == ENDLESS


def test_the_tea_party_gives_the_next_cards_region():
    *_, (regions, _) = AUTOMATON.odds(Position().state)
    assert {bar.label: bar.note for bar in regions.bars if bar.value} == {"Pool of Tears": "100%"}


def test_a_long_region_name_is_cut_to_a_word_that_tells_it_apart():
    board = Board(regions=(*REGIONS[:3], "The Great Pool of Tears", REGIONS[4]))
    state = Position().state
    state.cards = state.cards.plus(board)
    *_, (regions, _) = AUTOMATON.odds(state)
    assert [bar.label for bar in regions.bars if bar.value] == ["Great"]


@pytest.mark.parametrize(
    ("chance", "exact", "text"),
    [(0, True, "0%"), (0, False, "under 1%"), (0.001, True, "under 1%"), (0.999, True, "over 99%")],
)
def test_only_what_is_certain_is_0_or_100(chance, exact, text):
    assert odds.percent(chance, exact) == text


def open_battle(rival, allies, wanted):
    """From simulated games with the house cards: the Rival trails, and has units to draw with."""
    states = (state for seed in range(40) for state in playouts.decisions(rival, seed, allies))
    trailing = (it for it in states if it.fight.yours > it.fight.strength + 3 and it.units(it.here) > 1)
    return next(filter(wanted, trailing))


@pytest.fixture(scope="module")
def real():
    """A battle whose tree is too big to finish."""
    return open_battle("Alice", "A", lambda state: playouts.final(Tree(state), 500).margin)


@pytest.mark.sweep
def test_sampled_odds_are_refined_and_agree_with_the_engine():
    state = open_battle("Alice", "A", lambda state: playouts.final(Tree(state), 1200).margin)
    tree = Tree(state)
    (estimate,) = tree.estimates
    margins = [estimate.margin for _ in odds.refined([tree], 2000)]
    assert margins == sorted(margins, reverse=True) and margins[0] > margins[-1] <= 4
    gap = playouts.widest_gap(playouts.stated(estimate), playouts.played_out(state, 1000))
    assert gap < hypot(PLAY_OUT_MARGIN, estimate.margin)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("rival", "allies"),
    [
        ("Caterpillar", "A"),
        ("Cheshire Cat", "B"),
        ("Mad Hatter", "C"),
        ("Jabberwock", "D"),
        ("Red Queen", "E"),
        ("White Queen", "CABEA"),
    ],
)
def test_the_odds_agree_with_the_engine_on_every_ally_set(rival, allies):
    state = open_battle(rival, allies, lambda state: len({chip(id).ally for id in state.bag} - {""}) >= 4)
    last = playouts.final(Tree(state))
    gap = playouts.widest_gap(playouts.stated(last), playouts.played_out(state, 1000))
    assert gap < hypot(PLAY_OUT_MARGIN, last.margin)
    next_chip = playouts.final(Tree(state, one_draw=True))
    stated = next_chip.chance(lambda end: end.madness), next_chip.chance(lambda end: end.bust)
    assert stated == approx(playouts.next_chips(state, 600), abs=0.05)


@pytest.mark.sweep
def test_the_figures_come_often_and_the_work_has_an_end(real):
    trees = [Tree(real), Tree(real, odds.ADDS)]
    work = [sum(tree.grown for tree in trees) for _ in odds.refined(trees, 600)]
    assert 600 <= work[-1] < 800
    assert max(after - before for before, after in pairwise(work[1:])) < 150


def test_an_estimate_says_so_in_a_players_words(real):
    footer = next(AUTOMATON.odds(real))[0].footer
    assert re.fullmatch(r"estimate, give or take \d+%", footer)


def test_the_odds_do_not_depend_on_the_seed_and_change_nothing(real):
    before, other = real.model_dump_json(), playouts.reseeded(real, 987)
    other.chance.counters = {"bag": 5}
    assert list(islice(AUTOMATON.odds(real), 2)) == list(islice(AUTOMATON.odds(other), 2))
    assert real.model_dump_json() == before
