"""The competing Ghost's Canoes, Ships and Patrols. The target is 20, plus the number under its disk."""

import pytest

from rival.engine.errors import Refused
from rival.games.wendake.automaton import AUTOMATON
from tests.games.wendake.games import CONTESTED, begun, contested

PUSHING = ", if you move one of the Ghost's away"
BLANK = ("Pick a Mask", "none")


def acting(temperament="trader", disk="french 3", **facts):
    """Just after the Ghost has taken a card that gives it an effect and leaves its disk alone."""
    card = ("Pick a Mask", "england" if disk.startswith("french") else "france")
    game = contested(card, BLANK, BLANK, secret=1, temperament=temperament, ghost_disk=disk, **facts)
    return game.answer("tile")


def test_it_starts_with_the_challenges_canoes_on_usable_lakes():
    assert (
        "Put 1 Ghost Canoe on each of Lake Superior and Lake Michigan."
        in begun(challenge="crosscurrents").orders
    )


def test_it_builds_where_it_has_fewest():
    game = contested(BLANK, BLANK, BLANK, ghost_canoes_on_superior=1, michigan_usable="no")
    assert game.answer("tile").orders == ["Put 1 Ghost Canoe on Lake Huron."]
    assert game.answer("tile").orders == []


def test_it_builds_where_you_last_traded():
    game = contested(BLANK, BLANK, BLANK).answer("alliance", "france", "ship", "erie", "1", "done")
    assert game.orders[-1] == "Put 1 Ghost Canoe on Lake Erie."


def test_with_all_five_built_it_shifts_one_from_its_fullest_lake():
    game = contested(BLANK, BLANK, BLANK, ghost_canoes_on_huron=3, ghost_canoes_on_ontario=2)
    game.answer("alliance", "france", "ship", "erie", "1", "done")
    assert game.orders[-1] == "Move 1 Ghost Canoe from Lake Huron to Lake Erie."


def test_its_ship_goes_to_its_fullest_open_lake_and_closes_it():
    game = acting(english_ship="huron", ghost_canoes_on_huron=3, ghost_canoes_on_erie=2)
    assert game.orders[-1] == "The Ghost sails: Put the French Ship on Lake Erie."
    assert game.answer("0", "alliance", "england", "ship").offered == ["superior", "michigan", "ontario"]


@pytest.mark.parametrize(
    ("yours", "orders", "target"),
    [
        ("1", [], 25),
        ("2", ["The Ghost pushes yours away: Move 1 Canoe from Lake Erie to Lake Superior."], 25),
        ("3", [], 23),
    ],
)
def test_it_trades_with_the_most_canoes_pushing_one_of_yours_away_if_it_must(yours, orders, target):
    game = acting(ghost_canoes_on_erie=2).answer(yours)
    assert (game.orders, game.facts["target"]) == (orders, target)


def test_a_trade_says_how_many_canoes_you_need_and_you_may_move_one_of_its():
    game = contested(ghost_canoes_on_erie=2).answer("alliance", "france", "ship", "erie")
    assert game.prompt.note == (
        "You need 3 Canoes on Erie: the Ghost has 2. One fewer will do if you first move one of its away."
    )
    assert game.answer("canoe", "huron", "ghost").orders == [
        "Move 1 Ghost Canoe from Lake Erie to Lake Huron."
    ]
    assert game.prompt.note == "You need 2 Canoes on Erie: the Ghost has 1."


def test_with_no_canoe_on_an_open_lake_it_patrols():
    assert acting(english_ship="erie", ghost_canoes_on_erie=1).prompt.id == "ghost.patrol"


def test_a_patrols_attack_scores_1_at_once():
    assert acting("sentinel", "english 2").answer("attack").facts["target"] == 23


def test_a_patrol_on_guard_scores_each_year_until_you_attack_it():
    def guarded():
        return acting("sentinel", "english 2").answer("guard")

    assert guarded().until_asked("restore.done").facts["target"] == 23
    beaten = guarded().answer("patrol")
    assert beaten.orders == ["Send the Ghost's Patrol, and your attacker, to their Homes."]
    assert beaten.until_asked("restore.done").facts["target"] == 22


@pytest.mark.parametrize(("you_first", "asked"), [("yes", "restore.done"), ("no", "ghost.patrol")])
def test_going_first_gives_a_ghost_that_does_not_grab_an_extra_effect(you_first, asked):
    game = contested(BLANK, BLANK, BLANK, secret=1, ghost_disk="french 1", ghost_grabs="no").answer("tile")
    game.set(you_go_first=you_first, ghost_canoes_on_superior=0).state.ghost.effects = 2
    game.state.ghost.tiles = 0 if you_first == "yes" else 1
    assert game.until(lambda game: game.prompt.id in ("restore.done", "ghost.patrol")).prompt.id == asked


def test_undo_puts_its_pieces_back():
    game = contested(("Pick a Mask", "france"), BLANK, BLANK, secret=1, ghost_canoes_on_erie=1)
    before = game.state
    assert sorted(line.text for line in AUTOMATON.table_orders(game.answer("tile", "1").state, before)) == [
        "Move 1 Canoe from Lake Superior to Lake Erie.",
        "Move the Ghost's Alliance disk to the centre.",
        "Take back your tile and its actions.",
        "Take the French Ship off Lake Erie.",
        "Take the Ghost's 2 French Patrols out of play.",
        "Take the Ghost's marker off Turn Order space 1.",
    ]


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ({"ghost_canoes_on_erie": 3, "ghost_canoes_on_huron": 3}, "only 5 Canoes"),
        ({"ghost_canoes_on_erie": 1, "erie_usable": "no"}, "hold a Ghost Canoe"),
        ({"ghost_guards": 1}, "no Patrols in play"),
        ({"ghost": "house", "ghost_disk": "french 1"}, "does not compete"),
    ],
)
def test_an_impossible_ghost_is_refused(facts, reason):
    with pytest.raises(Refused, match=reason):
        contested(**facts)


@pytest.mark.parametrize(
    ("tie", "notes"),
    [
        ("no", ["1 Canoe", f"1 Canoe{PUSHING}", f"2 Canoes{PUSHING}"]),
        ("yes", ["1 Canoe", "1 Canoe", f"1 Canoe{PUSHING}"]),
    ],
)
def test_the_lake_list_counts_on_your_moving_one_of_its_canoes_away(tie, notes):
    game = begun(challenge=CONTESTED, canoe_tie=tie).set(ghost_canoes_on_michigan=1, ghost_canoes_on_huron=2)
    prompt = game.answer("alliance", "france", "ship").prompt
    assert [option.note for option in prompt.options[:3]] == [f"you need {note}" for note in notes]
    assert prompt.panel.title == "Lakes"


@pytest.mark.parametrize(("answer", "words"), [("guard", "outside your Home"), ("advance", "never into it")])
def test_no_patrol_enters_your_home(answer, words):
    game = acting("sentinel", "english 2")
    assert "never enters your Home" in game.prompt.note
    assert words in game.answer(answer).orders[0]
