from collections import Counter
from fractions import Fraction

import pytest

from rival.engine.play import advance
from rival.games.wendake.analysis import odds
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards.models import Challenge
from rival.games.wendake.state import Secret
from tests.games.wendake.games import HAUNTED, begun, haunted


def test_in_year_1_the_ghost_moves_after_you_and_discards_its_card():
    game = haunted(2, 3).answer("tile")
    card = game.state.row[2]
    assert game.state.ghost_space == 0
    assert game.answer("tile").orders == ["Put the Ghost's marker on Turn Order space 3."]
    assert game.state.turn_deck.discards == [card]
    assert game.answer("order").offered == ["1", "2"]


@pytest.mark.parametrize(("yours", "ghosts"), [(1, 2), (2, 3), (3, 1)])
def test_the_ghost_takes_the_next_space_if_you_are_on_its_own(yours, ghosts):
    game = haunted(1, yours).lay(yours).answer("order", str(yours), "skip", "done")
    assert game.state.ghost_space == ghosts


def test_the_ghost_goes_first_next_year_if_it_is_further_left():
    game = haunted(1, 1).until_year(2)
    assert not game.state.you_first
    game.set(ghost_space=0).state.secret = Secret(turn=2, token=2)
    assert game.answer("tile").state.ghost_space == 2


def test_the_ghost_takes_one_space_a_year_on_any_turn():
    plans = Counter()
    for seed in range(12):
        game = begun(challenge=HAUNTED, seed=seed)
        while game.state.year < 5:
            plans[game.state.secret.turn, game.state.secret.token] += 1
            assert game.until_asked("restore.done").state.ghost_space
            game.answer("done")
    assert {turn for turn, _ in plans} == {1, 2, 3, 4}
    assert {token for _, token in plans} == {1, 2, 3}


def test_nothing_shown_depends_on_the_ghosts_plan():
    def shown(game):
        state, prompt = game.state, advance(game.state).prompt
        seen = (AUTOMATON.view, AUTOMATON.facts, AUTOMATON.piles, AUTOMATON.table, AUTOMATON.summary)
        return [look(state) for look in seen], list(AUTOMATON.odds(state)), vars(prompt), game.lines

    first, *others = (shown(haunted(t, n).answer("tile")) for t in (2, 3, 4) for n in (1, 2, 3))
    assert all(other == first for other in others)


@pytest.mark.parametrize(("you_first", "chances"), [("yes", (4, 3, 2)), ("no", (3, 2, 1))])
def test_the_odds_of_the_ghost_getting_there_first(you_first, chances):
    game = haunted(4, 1).set(you_go_first=you_first)
    for turns_left in chances:
        assert odds.ghost_chance(game.state) == Fraction(1, turns_left)
        game.answer("tile")
    assert odds.ghost_chance(game.state) is None


def test_a_told_ghost_moves_when_you_say_and_at_the_latest_in_the_restore():
    told = Challenge(name="Told", target=40, ghost="told")
    game = begun(challenge=told).answer("ghost", "1")
    assert "ghost" not in game.offered
    assert game.answer("order").offered == ["2", "3"]
    assert game.until_year(2).until_asked("ghost.space").state.phase == "restore"


def test_the_map_reminder_is_a_setting():
    reminder = "Play the Ghost's turn on the map, from your booklet."
    assert haunted(4, 1, ghost_reminder="on").until_asked("restore.done").orders.count(reminder) == 4
    assert reminder not in haunted(4, 1).until_asked("restore.done").orders
