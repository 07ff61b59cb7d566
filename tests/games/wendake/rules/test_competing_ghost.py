"""The competing Ghost's card and disk. The Trader wants France and Sell a Rifle; the target starts at 20."""

import pytest

from rival.engine.play import advance
from rival.games.wendake.analysis import odds
from rival.games.wendake.automaton import AUTOMATON
from tests.games.wendake.games import begun, contested

WANTED, OTHER = "Sell a Rifle", "Pick a Mask"
FRENCH, ENGLISH, BLANK = (OTHER, "france"), (OTHER, "england"), (OTHER, "none")


@pytest.mark.parametrize(
    ("row", "space"),
    [
        ((FRENCH, ENGLISH, (WANTED, "both")), 3),
        (((WANTED, "england"), FRENCH, FRENCH), 2),
        ((ENGLISH, BLANK, (WANTED, "none")), 3),
        ((BLANK, ENGLISH, ENGLISH), 2),
        ((BLANK, BLANK, BLANK), 1),
    ],
)
def test_it_shows_and_takes_its_flag_then_its_effect_then_any_flag(row, space):
    game = contested(*row, secret=1)
    assert game.facts["ghost_favourite"] == space
    assert f"the Ghost wants {space}" in AUTOMATON.view(game.state).right[0].title
    assert game.answer("tile").state.ghost_space == space


def test_taking_its_favourite_leaves_it_the_next():
    game = contested(BLANK, FRENCH, BLANK, secret=2).answer("order", "2", "skip", "done", "tile")
    assert (game.state.ghost_space, game.facts["ghost_disk"], game.facts["target"]) == (1, "centre", 20)


def test_once_it_sees_your_marker_it_goes_left_of_you():
    game = contested(FRENCH, FRENCH, (WANTED, "france"))
    assert game.facts["ghost_favourite"] == 3
    assert game.answer("order", "2", "skip").facts["ghost_favourite"] == 1


def test_a_wanted_card_and_a_step_up_raise_the_target_in_one_line():
    game = contested((WANTED, "france"), BLANK, BLANK, secret=1).answer("tile")
    assert game.said[:4] == [
        "The Ghost takes Sell a Rifle, for its French flag and for its effect: the target rises by 2, to 22.",
        "Put the Ghost's marker on Turn Order space 1.",
        "Move the Ghost's Alliance disk to French 1.",
        "Put the Ghost's 2 French Patrols in its Home.",
    ]
    assert game.facts["target"] == 22


def test_on_space_5_its_disk_stays_and_scores_1():
    game = contested(FRENCH, BLANK, BLANK, secret=1, ghost_disk="french 5").answer("tile")
    assert (game.facts["ghost_disk"], game.facts["target"]) == ("french 5", 26)


def test_the_diplomat_changes_sides_from_3_and_scores_the_old_space():
    row = (FRENCH, ("Sell a Rifle", "england"), BLANK)
    game = contested(*row, secret=1, temperament="diplomat", ghost_disk="french 3", ghost_guards=1).answer(
        "tile"
    )
    assert [game.facts[fact] for fact in ("ghost_disk", "ghost_guards", "target")] == ["english 1", 0, 24]


def test_with_the_wrong_flag_it_stays_and_takes_its_allys_effect():
    game = contested(ENGLISH, BLANK, BLANK, secret=1, ghost_disk="french 2", ghost_canoes_on_erie=1)
    assert game.answer("tile").orders[-1] == "The Ghost sails: Put the French Ship on Lake Erie."
    assert game.facts["ghost_disk"] == "french 2"


def test_nothing_shown_depends_on_its_secret_turn():
    def shown(turn):
        game = contested(FRENCH, ENGLISH, BLANK, secret=turn).answer("tile")
        seen = (AUTOMATON.view, AUTOMATON.facts, AUTOMATON.piles, AUTOMATON.table, odds.panels)
        return [look(game.state) for look in seen], vars(advance(game.state).prompt), game.lines

    assert shown(2) == shown(3) == shown(4)


def test_with_your_own_deck_you_name_each_card_as_it_is_dealt():
    game = begun(challenge="open water", turn_cards="by hand")
    game.answer("pick", "england", "sell", "france", "fish", "none")
    assert game.until_asked("turn.choose").facts["ghost_favourite"] == 2


def test_left_off_it_only_takes_a_card_and_the_target_starts_higher():
    game = begun(challenge="open water", temperament="off")
    assert (game.facts["ghost"], game.facts["target"]) == ("house", 12 + 20)
    orders = game.until(lambda game: game.prompt is None).orders
    assert {order[:22] for order in orders if "Ghost" in order} == {"Put the Ghost's marker"}


def test_a_win_must_reach_the_raised_target():
    game = contested(BLANK, BLANK, BLANK, year=7, ghost_disk="french 3").effect("raise the target 2 points")
    game.set(ghost_space=1).until_asked("score.economic").answer("12", "12", "12", "12", "0")
    assert AUTOMATON.summary(game.state)[-3:] == ("lost", 24, 25)


def test_in_year_7_it_no_longer_cares_to_go_first():
    game = contested(year=7).lay(1, *FRENCH).lay(2, *FRENCH).lay(3, WANTED, "france")
    assert game.answer("order", "2", "skip").facts["ghost_favourite"] == 3


def test_a_change_of_sides_leaves_its_new_patrols_at_home():
    game = contested(ENGLISH, BLANK, BLANK, secret=1, ghost_disk="french 1").answer("tile", "advance")
    after = game.set(ghost_disk="english 1").state
    undone = AUTOMATON.table_orders(game.set(ghost_disk="centre").state, after)
    assert "Put the Ghost's 2 English Patrols in its Home." in [line.text for line in undone]
