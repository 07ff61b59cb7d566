"""The 30 cards of the round I deck, as they are reported, under both halves."""

from collections import Counter

import pytest

from rival.engine.asking import Dialogue
from rival.games.wonderland.cards.tea_cards import KIND, TeaCard
from rival.games.wonderland.components import ALLIES
from rival.session import Session
from rival.session.collection import Collection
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
    ("1 supporter", "upgrade, discard shard", "wonderlandian, discard shard", ""),
    ("2 supporters", "wonderlandian", "upgrade", ""),
    ("2 supporters", "wonderlandian", "upgrade", ""),
    ("3 supporters", "forge, discard shard", "wonderlandian", ""),
    ("1 supporter, wonderlandian", "", "", "wild ally"),
    ("2 supporters, upgrade", "", "", "2 supporters"),
    ("2 supporters, wild ally", "", "", "quest"),
]


def whole(card):
    """As a player keys it on the pad."""
    always, top, bottom, extra = card
    return ", ".join(filter(None, (always, top, bottom and f"split, {bottom}", extra and f"gray, {extra}")))


def taken(card, half):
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


def result(answer, half):
    game = Position(card={"half": half}).next_roll(ROLL).rival_turn()
    before, said = list(game.state.bag), game.answer(answer).said
    assert not game.play.learned
    if game.asks == "draw.wonderlandian":
        game.answer("Walrus", "later")
    assert game.asks == "tea.yours"
    return outcome(game.state, before), said


def offered(game):
    return {(option.group, option.key): option for option in game.play.prompt.known}


PRESSES = "1c 1f 1r 1k 1t 2c 2f 2r 2k 2t 3c 3f 3r 3k 3t 0a 0p 2p 1o 0o 1a 3o 2l 1p 2w 2w 3x 1w 2a 2q"


@pytest.mark.parametrize("half", ["top", "bottom"])
def test_every_round_one_card_gives_the_same_by_list_and_by_pad(half):
    listed = offered(Position().rival_turn())
    assert (len(ROUND_ONE), len(listed)) == (30, 29)
    for card, presses in zip(ROUND_ONE, PRESSES.split(), strict=True):
        by_pad = result(whole(card), half)
        assert by_pad == result(listed[tuple(presses)].value, half), card
        assert by_pad[0] == expected(taken(card, half)), card


def test_a_listed_card_is_worded_as_short_as_a_button():
    listed = offered(Position().rival_turn())
    assert (listed["2", "r"].label, listed["2", "r"].tone) == ("2 Roses, die", "red")
    assert (listed["2", "l"].label, listed["2", "l"].note) == ("Leader, Quest", "Upgrade")
    assert listed["2", "a"].label == "Upgrade; gray: 2 units"


def test_a_card_leaves_the_list_with_its_last_copy_and_the_others_keep_their_keys():
    game = Position(card={"move": 1, "half": "bottom"}).rival_turn()
    before = offered(game)
    twin = before["2", "w"].value
    assert offered(game.answer(twin).rival_turn()) == before
    del before["2", "w"]
    assert offered(game.answer(twin).rival_turn()) == before


def test_a_gray_extra_keyed_on_a_top_half_turn_is_left():
    game = Position(card={"half": "top"}).rival_turn()
    assert not any(option.idle for option in game.play.prompt.options)
    game.answer("1 w g a", "Walrus")
    assert (len(game.state.bag), game.state.shards) == (11, 1)


def test_the_order_of_keying_changes_nothing():
    one, other = (Position().next_roll(3).set(shards=0).rival_turn().answer(k) for k in ("x d 1", "1 d x"))
    assert one.said == other.said and one.state.shards == 2


def test_a_split_card_gives_its_units_and_die_with_either_half():
    game = Position(card={"half": "bottom"}).next_roll(3).rival_turn().answer("2 d l v q")
    assert game.said[1].endswith("She takes the bottom half.")
    state = game.state
    assert (state.regions[POOL].supporters, state.shards, state.quests, state.leader_strength) == (2, 4, 2, 2)


def test_units_within_a_half_go_with_that_half_alone():
    game = Position(card={"half": "bottom"}).rival_turn().answer("0 3 v q")
    assert (game.state.regions[POOL].supporters, game.state.quests) == (0, 2)


def test_a_card_keyed_twice_in_a_round_is_two_copies():
    game = Position().set(round=2).rival_turn()
    assert not game.play.prompt.known
    game.answer("2 s r").rival_turn().answer("s r 2")
    assert game.state.cards.all(TeaCard, own=True) == [TeaCard(round=2, icons="2, strong rose", copies=2)]


def at_round_two():
    session = Session.new("wonderland", 1)
    while session.prompt.id != "tea.yours":
        session.answer(session.prompt.default or session.prompt.answers()[0])
    session.set_fact("round", "2")
    session.answer("done")
    return session


def mine(session):
    return [card.title for card in Collection(session.automaton).cards().all(TeaCard, own=True)]


def test_a_new_card_is_listed_in_later_games_and_an_undo_mends_a_slip():
    session = at_round_two()
    session.answer("2 l")
    session.undo()
    session.answer("3 q g l")
    assert mine(session) == ["Round II: 3 units, Quest; gray: Leader"]
    (known,) = at_round_two().prompt.known
    assert (known.group, known.key, known.label) == ("3", "q", "Quest; gray: Leader")


def test_the_form_starts_from_the_whole_card_and_mends_it():
    card = TeaCard(round=3, icons="2 supporters, castle, split, strong, wild ally")
    form = Dialogue(lambda asker: KIND.form(asker, None, card))
    form.answer("")
    assert form.prompt.show(form.prompt.parse("")) == "2 units; top: castle; bottom: strong wild ally"
    form.answer("3 b v s a")
    form.answer("")
    assert form.result == TeaCard(round=3, icons=["3 units", "castle", "split", "strong wild ally"])


@pytest.mark.parametrize(
    "icons", ["die, gray, forge", "gray, die, forge", "die, gray, forge, die", "gray, forge"]
)
def test_a_gray_cards_die_is_rolled_once_however_it_is_keyed(icons):
    game = Position(card={"half": "bottom"}).next_roll(3).rival_turn().answer(icons)
    assert (game.state.shards, len(game.play.draws), game.chips("bag").count("forge")) == (4, 1, 3)
    assert Position().rival_turn().answer(icons).state.shards == 1


def test_two_like_icons_are_one_line():
    game = Position().rival_turn().answer("flamingo, flamingo, strong, flamingo")
    assert game.said[-2:] == [
        "Flamingo icon: Alice adds 2 weak Flamingo chips to her bag.",
        "Flamingo icon: Alice adds 1 strong Flamingo chip to her bag.",
    ]


def test_an_effect_that_says_supporter_brings_no_figure_back():
    game = Position().turn_up()
    game.state.wonderlandians, game.state.waiting_figures = ["walrus"], ["walrus"]
    there = game.effect("place 1 supporter").state.regions[POOL]
    assert (there.figures, there.supporters) == ([], 1)
