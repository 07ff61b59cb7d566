"""The 30 cards of the round I deck, as they are reported, under both halves."""

from collections import Counter

import pytest

from rival.games.wonderland.components import ALLIES
from tests.games.wonderland.positions import POOL, Position

ROLL = 2
ROUND_ONE = [
    # What it always gives; its top and bottom halves; a gray card's extra.
    *((f"1 supporter, {ally}, quest", "", "", "") for ally in map(str.lower, ALLIES)),
    *((f"2 supporters, die, {ally}, {ally}", "", "", "") for ally in map(str.lower, ALLIES)),
    *((f"3 supporters, {ally}, discard shard", "", "", "") for ally in map(str.lower, ALLIES)),
    ("wonderlandian, wild ally", "", "", ""),
    ("die, upgrade, wild ally", "", "", ""),
    ("2 supporters, upgrade", "", "", ""),
    ("1 supporter, forge, leader", "", "", ""),
    ("forge, leader, discard shard", "", "", ""),
    ("1 supporter, forge, wild ally", "", "", ""),
    ("3 supporters, die, forge, leader", "", "", ""),
    ("2 supporters", "leader, quest", "upgrade", ""),
    ("1 supporter, discard shard", "upgrade", "wonderlandian", ""),
    ("2 supporters", "wonderlandian", "upgrade", ""),
    ("2 supporters", "wonderlandian", "upgrade", ""),
    ("3 supporters", "forge, discard shard", "wonderlandian", ""),
    ("1 supporter, wonderlandian", "", "", "wild ally"),
    ("2 supporters, upgrade", "", "", "2 supporters"),
    ("2 supporters, wild ally", "", "", "quest"),
]


def keyed(card, half):
    always, top, bottom, extra = card
    rest = [top] if half == "top" else [bottom, extra and f"gray, {extra}"]
    return ", ".join(filter(None, (always, *rest))).split(", ")


def expected(icons):
    """For a Rival with 1 Shard and 1 Quest, whose Upgrade is 2 VP and whose card shows the Flamingo."""
    shown = Counter("flamingo" if icon == "wild ally" else icon for icon in icons)
    return {
        "supporters": sum(int(icon[0]) for icon in icons if icon[0].isdigit()),
        "figures": shown["wonderlandian"],
        "shards": 1 + ROLL * (shown["die"] + shown["gray"]) - shown["discard shard"],
        "quests": 1 + shown["quest"],
        "vp": 2 * shown["upgrade"],
        "leader": 2 + shown["leader"],
        "chips": +Counter(
            {"forge": shown["forge"]} | {f"weak {a}": shown[a] for a in map(str.lower, ALLIES)}
        ),
    }


def outcome(state, chips_before):
    there = state.regions[POOL]
    gained = Counter(id.partition("#")[0] for id in state.bag if id not in chips_before)
    counters = {
        "shards": state.shards,
        "quests": state.quests,
        "vp": state.vp,
        "leader": state.leader_strength,
    }
    return counters | {"supporters": there.supporters, "figures": len(there.figures), "chips": gained}


@pytest.mark.parametrize("half", ["top", "bottom"])
def test_every_round_one_card(half):
    assert len(ROUND_ONE) == 30
    for card in ROUND_ONE:
        game, icons = Position(card={"half": half}).next_roll(ROLL).rival_turn(), keyed(card, half)
        before = list(game.state.bag)
        game.answer(", ".join(icons), *(["Walrus"] if "wonderlandian" in icons else []))
        assert (game.asks, outcome(game.state, before)) == ("tea.yours", expected(icons)), card


@pytest.mark.parametrize(
    "icons", ["die, gray, forge", "gray, die, forge", "die, gray, forge, die", "gray, forge"]
)
def test_a_gray_cards_die_is_rolled_once_however_it_is_keyed(icons):
    game = Position(card={"half": "bottom"}).next_roll(3).rival_turn().answer(icons)
    assert (game.state.shards, len(game.play.draws), game.chips("bag").count("forge")) == (4, 1, 3)
    assert Position().rival_turn().answer(icons).state.shards == 1


def test_the_pad_is_the_same_under_both_halves_but_for_an_idle_gray():
    top, bottom = (Position(card={"half": half}).rival_turn().play.prompt for half in ("top", "bottom"))
    assert [option._replace(idle="") for option in top.options] == list(bottom.options)
    assert [option.value for option in top.options if option.idle] == ["gray"]
    assert list(dict.fromkeys(option.group for option in top.options)) == [
        "Units",
        "Allies",
        "Gains",
        "Costs",
    ]
    assert top.if_empty


def test_a_shard_icon_gives_a_shard():
    assert Position().rival_turn().answer("shard").state.shards == 2


def test_two_like_icons_are_one_line():
    game = Position().rival_turn().answer("flamingo, flamingo, strong, flamingo")
    assert game.said[1:] == [
        "Alice adds 2 weak Flamingo chips to her bag.",
        "Alice adds 1 strong Flamingo chip to her bag.",
    ]


def test_an_effect_that_says_supporter_brings_no_figure_back():
    game = Position().turn_up()
    game.state.wonderlandians, game.state.waiting_figures = ["walrus"], ["walrus"]
    there = game.effect("place 1 supporter").state.regions[POOL]
    assert (there.figures, there.supporters) == ([], 1)


def test_a_wonderlandian_needs_no_name():
    game = Position().rival_turn().answer("wonderlandian, wonderlandian", "figure", 3, "chips", 2)
    assert game.state.regions[POOL].figures == ["wonderlandian 1"]
    assert game.chips("bag").count("wonderlandian wonderlandian 2") == 2
