"""Setup, the turns, the Ghost, the Restore and the result."""

from collections import Counter
from fractions import Fraction

import pytest

from rival.engine.errors import Refused
from rival.engine.play import advance
from rival.games.wendake.analysis import odds
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards.models import Challenge
from rival.games.wendake.state import Secret
from rival.session import Session
from tests.games.wendake.games import Game, begun
from tests.games.wendake.players import Pilot

HAUNTED = Challenge(name="Haunted", target=40)


def haunted(turn, token, **settings):
    game = begun(challenge=HAUNTED, **settings)
    game.state.secret = Secret(turn=turn, token=token)
    return game


def test_setup_says_what_is_house():
    game = Game()
    assert "not the publisher's" in game.prompt.note
    assert "house levels and flags" in game.answer("standard").prompt.options[0].note
    assert "not the publisher's" in game.answer("house").prompt.options[0].note


def test_random_pairs_split_the_four_tracks_in_every_way():
    games = (Game(seed=seed).answer("gentle", "house", "house", "done", "random") for seed in range(30))
    assert len({game.facts["french_tracks"] for game in games}) == 6


def test_at_most_two_lakes_are_covered_and_they_are_offered_next_time():
    game = Game().answer("gentle", "house", "house", "done", "random")
    with pytest.raises(Refused, match="only 2 Unusable Lake tiles"):
        game.answer("erie, huron, ontario")
    assert "Put an Unusable Lake tile on Lake Erie." in game.answer("erie").orders
    assert Game(*game.learned).answer("gentle", "house", "house", "done", "random").prompt.default == "erie"


def test_change_turn_order_comes_only_once():
    game = begun().answer("order", "2", "skip")
    assert "move" not in game.offered
    for _ in range(3):
        assert "order" not in game.answer("done").offered
        game.answer("move")
    assert game.answer("done").state.phase == "restore"


def test_a_tile_cannot_become_a_change_of_turn_order():
    assert "order" not in begun().answer("move").offered


def test_the_restore_is_in_order():
    game = haunted(4, 3).hold("Pick a Mask").answer("use pick a mask").lay(1).until_asked("restore.done")
    assert game.said[-4:] == [
        "Restore of year 1. Next year you go first.",
        "Restore your action tiles. You may swap one for an Advanced tile.",
        "Restore the Masks, then your Progress tiles.",
        "Pick a Mask is face up again.",
    ]
    assert "Move the Year marker to year 2." in game.answer("done").orders


def test_year_7_has_no_restore():
    game = begun().set(year=7).until_asked("score.economic")
    assert not any("Restore the" in order or "Year marker" in order for order in game.orders)


def test_in_year_1_the_ghost_moves_after_you_and_discards_its_card():
    game = haunted(2, 3).answer("move", "done", "move")
    card = game.state.row[2]
    assert game.state.ghost_space == 0
    assert game.answer("done").orders == ["Put the Ghost's marker on Turn Order space 3."]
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
    assert game.answer("move", "done").state.ghost_space == 2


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

    first, *others = (shown(haunted(t, n).answer("move", "done")) for t in (2, 3, 4) for n in (1, 2, 3))
    assert all(other == first for other in others)


@pytest.mark.parametrize(("you_first", "chances"), [("yes", (4, 3, 2)), ("no", (3, 2, 1))])
def test_the_odds_of_the_ghost_getting_there_first(you_first, chances):
    game = haunted(4, 1).set(you_go_first=you_first)
    for turns_left in chances:
        assert odds.ghost_chance(game.state) == Fraction(1, turns_left)
        game.answer("move", "done")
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


@pytest.mark.parametrize(("mask", "result"), [("20", "won"), ("19", "lost")])
def test_reaching_the_target_wins(mask, result):
    game = begun().set(year=7).until_asked("score.economic").answer("20", "30", "25", mask)
    assert AUTOMATON.summary(game.state).result == result


def test_the_players_best_is_shown_beside_the_target():
    session, pilot = Session.new("wendake", 1), Pilot()
    while session.prompt:
        session.answer(pilot(session.prompt, session.state))
    assert pilot.alliances == pilot.cards_used == set(range(1, 8))
    best = session.facts()["score"]
    again = Session.new("wendake", 2)
    assert f"your best {best}" in again.prompt.options[1].note
    while again.state.phase == "setup":
        again.answer("")
    assert again.view().stats == [("Target", 40), ("Best", best)]


def test_the_ladder_is_the_three_challenges():
    assert [name for _, name in AUTOMATON.ladder(Game().state.cards)] == ["Gentle", "Standard", "Harsh"]
