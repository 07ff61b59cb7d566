import pytest

from rival.engine.errors import Refused
from rival.games.wonderland.tea_state import TeaTable
from tests.games.wonderland.positions import GARDEN, KEEP, POOL, WOOD, Position

ASIDE = "Set Alice's Tea Party card aside."
GRAY_CARD = "1 supporter, wonderlandian, gray, wild ally"
TAKES_WALRUS = [
    "Give Alice the Walrus card. Discard the Wonderlandian queue and refill it.",
    "Place Alice's Walrus figure in the Pool of Tears.",
]


def test_the_rulebooks_example():
    game = Position().rival_turn()
    assert game.orders == ["Move Alice 2 cards clockwise, skipping gaps and your chair."]
    assert game.answer(GRAY_CARD).orders == [ASIDE, "Place 1 Alice supporter in the Pool of Tears."]
    assert game.said[1] == "Alice's card: 1 unit, Wonderlandian; gray: wild ally. She leaves the extra."
    assert game.answer("Walrus").orders == TAKES_WALRUS
    assert (game.state.shards, len(game.state.bag), game.answer("later").asks) == (1, 11, "tea.yours")


def test_the_bottom_half_rolls_for_the_extra():
    game = Position(card={"half": "bottom", "ally": "Rose"}).next_roll(2).rival_turn()
    assert game.answer(GRAY_CARD).orders == [ASIDE, "Place 1 Alice supporter in the Pool of Tears."]
    assert game.answer("Walrus").orders == TAKES_WALRUS
    assert game.state.shards == 3
    assert game.chips("bag").count("weak rose") == 1


def test_the_die_beside_a_gray_extra_is_rolled_once():
    game = Position(card={"half": "bottom"}).next_roll(3).rival_turn().answer("gray, die, forge")
    assert (game.state.shards, game.chips("bag").count("forge")) == (4, 3)


def test_missing_supporters_become_vp():
    game = Position().set(supporters_in_red_keep=13).rival_turn().answer("3 supporters")
    assert game.orders == [ASIDE, "Place 1 Alice supporter in the Pool of Tears."]
    assert game.state.vp == 2
    assert game.rules[-1] == "rival.no-supporters"
    assert game.state.regions[KEEP].supporters == 13


def test_passing_the_head_of_the_table():
    game = Position(parts="table").next_roll(2)
    game.state.tea_table = TeaTable(cards=[2, 5, 10, 11], rival=9, you=7)
    game.resume().answer(10)
    assert game.orders == [
        "Put a Tea Party card on chairs 1, 3, 4, 6, 7, 8 and 9.",
        "Move Alice's Leader to chair 1.",
    ]
    assert game.state.shards == 3
    assert game.state.tea_table.cards == [2, 3, 4, 5, 6, 7, 8, 9, 11]


def test_the_move_skips_empty_chairs_and_yours():
    game = Position(parts="table")
    game.state.tea_table = TeaTable(cards=[3, 4, 7, 9], rival=2, you=1)
    assert game.resume().answer(4).orders == ["Move Alice's Leader to chair 7."]
    assert game.state.shards == 1


def test_you_refill_when_you_pass_the_head():
    game = Position(parts="table")
    game.state.tea_table = TeaTable(cards=[2, 5, 6, 7, 8, 10, 11], rival=4, you=9)
    assert game.resume().answer(1).orders[0] == "Put a Tea Party card on chairs 1, 3 and 9."


def test_alice_may_move_backwards_without_a_refill():
    game = Position(faction="Alice", against="Red Queen", parts="table")
    game.state.tea_table = TeaTable(cards=[2, 5, 6], rival=4, you=3)
    assert game.resume().answer(2).orders == ["Move the Red Queen's Leader to chair 6."]
    assert game.state.tea_table.cards == [5]


def test_alice_refills_the_table_when_she_passes_the_head_backwards():
    game = Position(faction="Alice", against="Red Queen", parts="table")
    game.state.tea_table = TeaTable(cards=[1, 5, 6, 7, 8, 9, 10], rival=4, you=2)
    assert game.resume().answer(10).orders[0] == "Put a Tea Party card on chairs 2, 3 and 11."


def test_alice_leaves_the_head_backwards_with_no_refill():
    game = Position(faction="Alice", against="Red Queen", parts="table")
    assert game.answer(11).orders == ["Move the Red Queen's Leader to chair 2."]


def test_the_chairs_can_be_put_right():
    game = Position(parts="table")
    game.state.tea_table = TeaTable(cards=[8, 9], rival=4, you=3)
    game.resume().answer("fix", "5, 6, 7, 8, 9", 5)
    assert game.orders == ["Move Alice's Leader to chair 7."]


def test_the_head_is_asked_about_only_once_it_can_be_reached():
    game, asked = Position(card={"move": 3}), []
    for _ in range(3):
        asked.append(game.rival_turn().asks)
        if game.asks == "tea.icons":
            game.answer("none")
    assert asked == ["tea.icons", "tea.icons", "tea.head"]
    game.next_roll(3).answer("yes")
    assert game.orders == ["Refill the empty chairs, then finish her move."]
    assert (game.state.shards, game.asks) == (4, "tea.icons")


@pytest.mark.parametrize(
    ("icons", "told", "rule"),
    [
        ("quest", "Quest icon: Alice scores 1 Quest, and has 2.", "rival.quests"),
        ("upgrade", "Upgrade: Alice gains 2 VP, and has 2.", "rival.upgrades"),
        ("shield", "Shield icon: Alice has no Shield.", "rival.shields"),
        ("wild ally", "Wild ally icon: Alice adds 1 weak Flamingo chip to her bag.", "tactics.ally"),
        ("strong, red rook", "Rook icon: Alice adds 1 strong Red Rook chip to her bag.", "tea.icons"),
        ("K", "Rook icon: Alice adds 1 strong Red Rook chip to her bag.", "tea.icons"),
        ("strong red rook", "Rook icon: Alice adds 1 strong Red Rook chip to her bag.", "tea.icons"),
        ("forge", "Forge icon: Alice adds 1 Forge chip to her bag.", "tea.icons"),
        ("castle", "Castle icon: Place Alice's castle sideways in the Pool of Tears.", "castle.card"),
        ("leader", "Leader icon: Alice's Leader goes from strength 2 to 3.", "rival.card"),
        ("shard", "Shard icon: Alice gains 1 Shard, and has 2.", "tea.icons"),
        ("discard shard", "Drop Shard icon: Alice discards 1 Shard, and has 0.", "tea.icons"),
        ("m", "Drop Madness icon: Alice discards 1 Madness chip from her bag.", "tea.discard-madness"),
    ],
)
def test_each_icon_is_told_with_its_cause(icons, told, rule):
    game = Position().rival_turn().answer(icons)
    assert (game.said[-1], game.rules[-1]) == (told, rule)


@pytest.mark.parametrize(
    "icons",
    ["strong", "s, o", "gray", "g, o, g, q", "2, split, quest", "2, quest, split", "q, v, l, g, p"],
)
def test_a_marker_with_nothing_to_mark_is_refused(icons):
    with pytest.raises(Refused):
        Position().rival_turn().answer(icons)


def test_poison_is_an_icon_only_against_a_human_jabberwock():
    assert "poison" not in Position().rival_turn().play.prompt.answers()
    game = Position(faction="Jabberwock").rival_turn().answer("gray, forge, poison")
    assert game.chips("bag").count("poison") == 1


def test_a_leader_at_the_top_discards_a_shard():
    game = Position().rival_turn().answer("leader, leader, leader")
    assert (game.state.leader_strength, game.state.shards) == (4, 0)


def test_discarding_madness_takes_only_a_single_one_from_the_bag():
    game = Position().fill(bag=["double madness", "madness"], madness=["madness"]).effect("discard 3 madness")
    assert (game.chips("bag"), game.chips("madness")) == (["double madness"], ["madness"])


def test_a_wonderlandians_chips_join_the_bag():
    game = Position().rival_turn().answer("wonderlandian", "Carpenter")
    assert game.chips("bag").count("wonderlandian carpenter") == 2


def test_a_faction_wonderlandian_names_its_piece():
    game = Position().rival_turn().answer("wonderlandian", "new", "Red Queen", "figure", 2)
    assert game.said[-1] == "For it, use the Red Queen faction's Leader figure."


def test_a_card_naming_the_missing_region_uses_the_next_clockwise():
    game = Position(card={"region": "Wits End"}).rival_turn().answer("1 supporter")
    assert (game.said[-1], game.rules[-1]) == (
        "Place 1 Alice supporter in the Red Keep.",
        "tactics.missing-region",
    )


def test_a_setting_asks_for_the_missing_regions_stand_in():
    game = Position(card={"region": "Wits End"}, settings={"missing region": "ask"})
    game.rival_turn().answer("1 supporter", "Tulgey Woods")
    assert game.state.regions[WOOD].supporters == 1


def test_you_pick_the_region_of_a_castle_that_already_stands():
    game = Position().set(castle_in_pool_of_tears="upright").rival_turn().answer("castle")
    assert "Pool of Tears" not in game.play.prompt.answers()
    assert game.answer("Garden of Live Flowers").state.regions[GARDEN].castle == 1


@pytest.mark.parametrize(("setting", "figures", "supporters"), [("first", ["walrus"], 0), ("last", [], 1)])
def test_the_strongest_lost_figure_comes_back(setting, figures, supporters):
    game = Position(settings={"lost figures": setting})
    game.state.wonderlandians, game.state.waiting_figures = ["dodo", "walrus"], ["dodo", "walrus"]
    there = game.rival_turn().answer("later", "later").answer("1 supporter").state.regions[POOL]
    assert (there.figures, there.supporters) == (figures, supporters)


def party_end(shards, **cards):
    return Position(**cards).turn_up().set(shards=shards, cards_taken=5, your_cards_taken=5)


@pytest.mark.parametrize("first", ["you", "rival"])
def test_the_leaders_are_placed_in_turn_order_with_no_new_card_and_no_stop(first):
    game = Position().turn_up()
    party = game.state.party
    party.first, party.taken, party.yours = first, 5, 5
    yours, its = "Place your Leader in a region.", "Place Alice's Leader in the Pool of Tears."
    assert game.resume().orders == ([yours, its] if first == "you" else [its, yours])
    assert (len(game.state.deck.stock), game.asks) == (14, "tea.shards")


def test_your_last_turn_is_no_stop_once_the_rival_has_its_cards():
    game = Position(faction="Red Queen").turn_up().set(your_cards_taken=4, cards_taken=5)
    assert "Your turn: take card 5 of 5." in game.orders and game.asks == "tea.shards"


def test_cards_may_act_as_it_passes_the_head_and_places_its_leader_and_around_the_war():
    moments = {"passes the head": 1, "places its leader": 2, "war starts": 4, "war ends": 8}
    moments["takes tea party card"] = 16
    lines = [{"when": when, "do": f"gain {worth} vp"} for when, worth in moments.items()]
    game = Position(rival={"abilities": lines})
    game.state.party.reach = 11
    assert game.rival_turn().answer("yes").state.vp == 1
    assert game.answer("none").set(cards_taken=5, your_cards_taken=5).state.vp == 19
    assert game.answer(0).state.vp == 23
    game.state.battle, game.state.fought = None, 4
    assert game.resume().state.vp == 31


def test_most_shards_adds_madness_and_discards_half():
    game = party_end(7).answer(4)
    assert (game.chips("bag").count("madness"), game.state.shards) == (4, 3)
    assert game.orders[:2] == ["Add 1 Madness to your bag.", "Place the Local Resistance marker on space 3."]


def test_you_have_most_shards():
    game = party_end(2).answer(5)
    assert (game.chips("bag").count("madness"), game.state.shards) == (3, 2)
    assert game.orders[:2] == [
        "For most Shards: Add 2 Madness to your bag.",
        "Discard 3 of your Shards.",
    ]


@pytest.mark.parametrize(
    ("settings", "madness", "shards"),
    [({}, 4, 2), ({"shard half": "down"}, 4, 3), ({"shard tie": "neither"}, 3, 5)],
)
def test_tied_shards(settings, madness, shards):
    game = party_end(5, settings=settings).answer(5)
    assert ("a tie for most Shards" in game.said[0]) == (madness == 4)
    assert (game.chips("bag").count("madness"), game.state.shards) == (madness, shards)


def test_a_tactic_does_nothing_at_the_tea_party():
    tactic = {"on_reveal": ["gain 5 vp"], "ongoing": [{"when": "forges chip", "do": "gain 5 vp"}]}
    game = Position(tactic=tactic | {"restrategize": ["forges chip"]}).rival_turn().effect("forge 1 chip")
    assert (game.state.vp, len(game.state.deck.stock)) == (0, 14)


def test_the_outgoing_card_stays_out_of_the_reshuffle():
    game = Position(card={"copies": 2})
    seen = [game.rival_turn().answer("none").state.deck.active[0] for _ in range(3)]
    assert seen[0] == seen[2] != seen[1]


def test_a_deck_of_one_card_plays_on():
    game = Position(card={"copies": 1}).rival_turn().answer("none").rival_turn()
    assert (game.state.deck.active, game.asks) == (["t1"], "tea.icons")
