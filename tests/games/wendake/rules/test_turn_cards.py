"""Each lower effect: when it is offered, what it costs and gives, and what becomes of the card."""

import pytest

from rival.engine.errors import Refused
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards.models import TurnEffect
from rival.storage.content import builtin
from tests.games.wendake.games import begun, watched

MASKS = "Restore the Masks, then your Progress tiles."
RIFLE = "Return 1 Rifle to the supply."
ROUTES = {
    "first tile": [],
    "third tile": ["tile", "tile"],
    "after the third tile": ["tile", "tile", "move"],
    "military": ["military"],
    "after military": ["military", "move"],
    "trade": ["trade"],
    "mask ceremony": ["mask ceremony"],
    "ritual": ["ritual"],
    "change turn order": ["order", "1"],
    "restore": ["tile", "tile", "tile", "order", "1", "skip", "done"],
}
ANY_TIME = [moment for moment in ROUTES if moment not in ("change turn order", "restore")]
# Name: the moments at which it is offered, the answers, the orders, and the card's fate.
EFFECTS = {
    "Fish from Lakes": (ANY_TIME, ["3"], ["Take 3 Fish from the supply."], "discard"),
    "More Turtles": (
        ["military"],
        ["fish, corn, rifle"],
        [
            "Return 1 Fish, 1 Corn and 1 Rifle to the supply.",
            "Look at 3 more Turtles of the pile. Choose one, and shuffle the others in.",
        ],
        "discard",
    ),
    "More Advanced tiles": (
        ["restore"],
        ["bean"],
        [
            "Return 1 Bean to the supply.",
            "Look at 1 more Advanced tile. Choose one, and shuffle the others in.",
        ],
        "discard",
    ),
    "Canoe majority": (ANY_TIME, ["yes"], [RIFLE, "Score 2 points on the Military track."], "discard"),
    "Harvest one crop": (
        ANY_TIME,
        [],
        ["Harvest one kind of Vegetable, with every Woman of yours on a field of that kind."],
        "discard",
    ),
    "Copy a card": (
        ANY_TIME,
        ["pick a mask"],
        [RIFLE, "Search the Mask deck or its discards, take one card, then shuffle that pile."],
        "discard",
    ),
    "Extra Tan Pelts": (ANY_TIME, [], ["Take your Tan Pelts action."], "discard"),
    "Other flag": (["change turn order"], [], [RIFLE], "flip"),
    "Sell a Rifle": (ANY_TIME, [], [RIFLE, "Take 2 Resources of your choice, but no Rifle."], "flip"),
    "Pay in Beavers": (
        ["trade"],
        [],
        [RIFLE, "In step b of this Trade, pay with Beavers in place of Resources."],
        "flip",
    ),
    "Buy a Rifle": (
        ANY_TIME,
        ["leather, pumpkin"],
        ["Return 1 Leather and 1 Pumpkin to the supply.", "Take 1 Rifle from the supply."],
        "flip",
    ),
    "Ceremony return": (["mask ceremony"], [], [RIFLE, "Bring 1 Native Home from your Long House."], "flip"),
    "Ritual return": (
        ["ritual"],
        ["3"],
        [
            "Return 3 Rifles to the supply.",
            "Bring 3 Natives Home from your Long House, each of a different kind.",
        ],
        "flip",
    ),
    "Work a territory": (
        ANY_TIME,
        [],
        [
            RIFLE,
            "Pick one territory, not your Home: your Women and Hunters there produce, "
            "and each Warrior may move 1 step.",
        ],
        "flip",
    ),
    "Forest Leather": (ANY_TIME, ["4"], [RIFLE, "Take 4 Leather from the supply."], "flip"),
    "Tile out of line": (["third tile"], ["fish"], ["Return 1 Rifle and 1 Fish to the supply."], "flip"),
    "Reuse Progress": (
        ANY_TIME,
        ["fish, bean"],
        ["Return 1 Fish and 1 Bean to the supply.", "Restore one used Progress tile of level 2."],
        "flip",
    ),
    "Raise the disk": (ANY_TIME, [], [RIFLE, "Move your Alliance disk to French 3."], "flip"),
    "Pick a Mask": (
        ANY_TIME,
        [],
        [RIFLE, "Search the Mask deck or its discards, take one card, then shuffle that pile."],
        "flip",
    ),
}


def holding(name, moment):
    game = watched().set(year=2, disk="french 2").lay(1).lay(2).lay(3).hold(name)
    return game.answer(*ROUTES[moment])


def test_these_are_the_19_printed_effects():
    effects = builtin(AUTOMATON).all(TurnEffect)
    assert sorted(effect.name for effect in effects) == sorted(EFFECTS)
    assert [effect.fate for effect in effects] == ["discard"] * 7 + ["flip"] * 12
    assert {effect.source for effect in effects} == {"printed"}


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_offered_only_at_its_moment(name):
    offered = [moment for moment in ROUTES if f"use {name.lower()}" in holding(name, moment).offered]
    assert offered == EFFECTS[name][0]


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_paid_for_and_then_flipped_or_discarded(name):
    moments, answers, orders, fate = EFFECTS[name]
    game = holding(name, moments[0])
    card = next(iter(game.state.held))
    said = game.answer(f"use {name.lower()}", *answers).orders
    assert [order for order in said if order != MASKS] == [
        f"{'Pick a Mask' if 'Mask deck' in order else name}: {order}" for order in orders
    ]
    assert f"use {name.lower()}" not in game.offered
    assert (card in game.state.flipped, card in game.state.turn_deck.discards) == (
        fate == "flip",
        fate == "discard",
    )
    assert (card in game.until_year(3).state.face_up) == (fate == "flip")


@pytest.mark.parametrize(
    ("name", "moment", "answer", "reason"),
    [
        ("More Turtles", "military", "l, f, c, b, p, r", "1 to 5 Resources"),
        ("More Advanced tiles", "restore", "corn, corn", "different"),
        ("Buy a Rifle", "first tile", "fish", "2 Resources, not 1"),
        ("Buy a Rifle", "first tile", "fish, beaver", "not one of"),
        ("Tile out of line", "third tile", "rifle", "not one of"),
        ("Ritual return", "ritual", "4", "1 to 3"),
        ("Fish from Lakes", "first tile", "6", "1 to 5"),
        ("Reuse Progress", "first tile", "l, f, c, b", "1 to 3 Resources"),
        ("Forest Leather", "first tile", "8", "1 to 7"),
    ],
)
def test_a_wrong_amount_is_refused(name, moment, answer, reason):
    game = holding(name, moment).answer(f"use {name.lower()}")
    with pytest.raises(Refused, match=reason):
        game.answer(answer)


@pytest.mark.parametrize(("name", "answer"), [("Canoe majority", "no"), ("Buy a Rifle", "none")])
def test_backing_out_costs_nothing(name, answer):
    game = holding(name, "first tile").answer(f"use {name.lower()}", answer)
    assert (game.orders, game.names(game.state.face_up)) == ([], [name])


def test_a_saved_games_own_reuse_progress_stops_at_level_3_too():
    old = TurnEffect(name="Old", varies="resources", most=6, do="refresh a level 1 progress tile per amount")
    with pytest.raises(Refused, match="1 to 3 Resources"):
        begun(old).hold("Old").answer("use old", "l, f, c, b, p")


def test_a_cards_moment_is_pointed_out():
    game = begun().hold("Pay in Beavers", "Tile out of line").answer("trade")
    assert game.said[-1].startswith("You may use Pay in Beavers now.")
    assert game.answer("done", "tile").said[-1].startswith("You may use Tile out of line now.")


def test_the_third_tile_may_come_on_the_fourth_turn():
    game = begun().lay(1).hold("Tile out of line").answer("tile", "order", "1", "skip", "done")
    assert "use tile out of line" not in game.offered
    assert "use tile out of line" in game.answer("tile").offered


def test_paying_for_a_tile_out_of_line_commits_you_to_a_tile():
    game = holding("Tile out of line", "third tile")
    assert "order" in game.offered
    assert "order" not in game.answer("use tile out of line", "fish").offered


def test_raising_the_disk_needs_an_ally_and_scores_on_5():
    game = begun().hold("Raise the disk")
    assert "use raise the disk" not in game.offered
    game.set(disk="english 5").answer("use raise the disk")
    assert game.offered == ["military", "mask"]
    assert game.answer("mask").orders == ["Raise the disk: Score 1 point on the Mask track."]
    assert game.prompt.id == "turn.choose"


@pytest.mark.parametrize(("shown", "gained"), [("france", ["england"]), ("none", ["france", "england"])])
def test_the_other_flag_replaces_the_cards_own(shown, gained):
    game = begun().hold("Other flag", "Other flag").lay(1, flags=shown).answer("order", "1", "use other flag")
    assert game.offered == [*gained, "skip"]
    assert game.answer("england", "none").prompt.id == "turn.more"


def test_the_other_flag_is_not_for_a_card_with_both_or_for_its_own_card():
    both = begun().hold("Other flag").lay(1, flags="both").answer("order", "1")
    assert both.offered == ["france", "england", "skip"]
    assert begun().lay(1, "Other flag").answer("order", "1").offered == ["france", "skip"]


def test_a_copy_takes_only_unused_cards_whose_moment_it_is():
    game = begun().lay(1, "Sell a Rifle").lay(2, "Pay in Beavers").lay(3, "Copy a card")
    game.hold("Copy a card", "Pick a Mask", "Extra Tan Pelts").answer("use pick a mask", "trade")
    assert game.said[-1] == "You may use Copy a card now, for Pay in Beavers."
    row = list(game.state.row)
    assert game.answer("use copy a card").offered == ["extra tan pelts", "sell a rifle", "pay in beavers"]
    assert game.answer("extra tan pelts").names(game.state.face_up) == ["Extra Tan Pelts"]
    assert game.state.row == row


def test_a_copy_is_not_offered_with_nothing_to_copy():
    game = begun().lay(1, "Ritual return").lay(2, "Ritual return").lay(3, "Copy a card").hold("Copy a card")
    assert "use copy a card" not in game.offered


def test_with_your_own_deck_you_name_the_card_that_you_copy():
    game = begun(turn_cards="by hand").hold("Copy a card").answer("use copy a card")
    assert "fish from lakes" in game.offered
    assert "pay in beavers" not in game.offered


def test_a_card_keeps_its_key_when_another_is_discarded():
    game = begun().hold("Harvest one crop", "Pick a Mask").answer("1").hold("Sell a Rifle")
    keys = {option.key: option.label for option in game.prompt.options}
    assert (keys["1"], keys["2"]) == ("Sell a Rifle", "Pick a Mask")


def test_each_of_two_alike_answers_to_its_own_key():
    game = begun().hold("Pick a Mask", "Pick a Mask").answer("2")
    assert [game.state.held[card] for card in game.state.flipped] == [2]


def test_the_alliance_action_is_lost_but_the_lower_effect_works_at_once():
    game = begun().lay(2, "Pick a Mask", "france").answer("order", "2", "skip")
    assert game.offered == ["done", "use pick a mask"]
    assert f"Pick a Mask: {RIFLE}" in game.answer("use pick a mask").orders
    assert game.facts["turn"] == 2
    assert game.until_year(2).facts["disk"] == "centre"


def test_two_of_one_resource_are_refused():
    game = begun().hold("Buy a Rifle").answer("use buy a rifle")
    with pytest.raises(Refused, match="must all be different"):
        game.answer("fish, fish")
    assert game.names(game.state.face_up) == ["Buy a Rifle"]
    assert game.state.told.goods == {}


def test_a_copied_card_is_paid_for_and_stays_face_up():
    game = begun().hold("Copy a card", "Buy a Rifle").answer("use copy a card", "buy a rifle", "fish, corn")
    assert game.orders == [
        "Copy a card: Return 1 Fish and 1 Corn to the supply.",
        "Buy a Rifle: Take 1 Rifle from the supply.",
    ]
    assert game.names(game.state.face_up) == ["Buy a Rifle"]
    assert game.names(game.state.turn_deck.discards) == ["Copy a card"]


def test_a_card_for_the_move_action_can_be_used_in_a_progress_tiles_move():
    game = begun(TurnEffect(name="Swift", when="move", do="gain 1 fish")).hold("Swift")
    assert "use swift" not in game.offered
    assert game.answer("progress move", "use swift").orders == ["Swift: Take 1 Fish from the supply."]
