"""Whole games through the real widgets at 80×24, counting every key. `-s` prints the counts."""

from collections import Counter
from statistics import median

import pytest

from rival.session import Session
from rival.ui.app.paging import ReadOn
from rival.ui.app.screens.play.screen import PlayScreen
from rival.ui.app.taps import Pick, Press
from tests.ui.app.driver import drive
from tests.ui.app.games import CHIPS_A_BATTLE, Regular

SET_E = {"setup.allies": "e"}


def played(player, seed, until=None):
    session = Session.new("wonderland", seed)
    while session.prompt and session.prompt.id != until:
        session.answer(player(session.prompt, session.state))
    return session


def assert_all_in_sight(app, session):
    """The question, the orders, both cards, Forged Power and the bag, with nothing to scroll or turn."""
    prompt, state = session.prompt, session.state
    wanted = [prompt.text, *(line.text for line in session.said if line.order)]
    if prompt.id.startswith(("tea.", "battle.", "round.")):
        wanted += [f"╔ {state.card.tactic if state.card else 'Tactics'} ", f"╔ {state.rival_card.name} "]
        wanted += [f"Forged Power {len(state.forged)}", f"Bag of {len(state.bag)}"]
    if prompt.id in ("battle.commit", "battle.chip"):
        wanted.append(f"Local Resistance {state.local_resistance}")
    assert ReadOn() not in app.targets(), app.text
    assert [words for words in wanted if not app.shows(words)] == [], app.text


@pytest.mark.sweep
async def test_a_whole_wonderland_game_takes_few_keys_and_needs_no_scrolling():
    played(Regular(fixed=SET_E), seed=0, until="round.first")  # A first game teaches the app the components.
    session, player = Session.new("wonderland", seed=2), Regular(seed=2, fixed=SET_E)
    turns, draws, turn = Counter(), [], None
    async with drive(session) as app:
        while session.prompt:
            while not isinstance(app.app.screen, PlayScreen):
                await app.press("escape")  # A card that it has gained is left for later.
            prompt = session.prompt
            assert_all_in_sight(app, session)
            state, before = session.state, app.keys
            if prompt.id in ("tea.head", "tea.icons"):
                turn = (state.round, state.party.taken)
            elif prompt.id in ("tea.leader", "tea.shards"):
                turn = None
            await app.answer(answer := player(prompt, state))
            if turn:
                turns[turn] += app.keys - before  # With the Enter that ends your own next turn.
            if prompt.id == "battle.commit" and answer == "draw":
                drawn_from = before
            elif prompt.id == "battle.chip":
                draws.append(app.keys - drawn_from)
        summary = session.head.summary
        assert app.shows(f"{summary.score} to {summary.opponent_score}")
    print(f"Keys: {app.keys} in all, {median(turns.values())} a Tea Party turn, {median(draws)} a draw")
    assert sum(chips >= CHIPS_A_BATTLE for chips in player.chips.values()) >= 8
    assert len(turns) == 15
    assert median(turns.values()) <= 5
    assert median(draws) == 2
    assert app.keys <= 450


@pytest.mark.parametrize("size", [(80, 24), (40, 30)])
async def test_a_tea_party_turn_by_mouse_alone(size):
    session = played(Regular(), seed=1, until="tea.yours")
    supply, turn = session.state.supply, session.state.party.taken
    icons = ("2 supporters", "quest")
    async with drive(session, size=size) as app:
        await app.tap(Pick("done"))
        for icon in icons:
            await app.reach(Pick(icon))
        await app.reach(Press("enter"))
        assert app.shows("▶ Place 2")
        assert (session.state.supply, session.state.party.taken) == (supply - 2, turn + 1)
        await app.tap("Undo")
        assert app.shows("▶ Take 2")
        assert app.keys == 0


async def test_the_icons_and_the_effect_groups_each_fit_one_phone_screen():
    session = played(Regular(), seed=1, until="tea.icons")
    async with drive(session, size=(40, 30)) as app:
        for opening in ((), ("f3",)):
            await app.read_on()
            await app.press(*opening)
            targets = app.targets()
            assert {targets[Pick(option.value)].height for option in app.prompt.options} <= {2, 3}
