"""The keys of whole simulated games, from the menu to the final score, on a screen of 80×24.

The game is the one that New game offers, without the table on screen. The collection holds the Forge
spaces, the strong chips and the Wonderlandians. Run with `-m sweep -s` to see the counts.
"""

from collections import Counter
from random import Random

import pytest

from rival import simulation
from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.cards.tea_cards import TeaCard
from rival.session import Session
from rival.session.collection import Collection
from tests.ui.app.driver import Screen

GAMES = 8


def keys_of_a_game(seed, decks_known):
    """By the id of the question."""
    materials = simulation.gather()
    simulator = simulation.simulator(materials)
    later = [card for card in simulator.cards.all(TeaCard) if card.round > 1 and decks_known]
    collection = Collection(AUTOMATON)
    for card in collection.own():
        collection.remove(card, insist=True)
    collection.put_all([card.model_copy(update={"source": "yours"}) for card in (*materials.entries, *later)])
    _, script = simulator.sit_down("Caterpillar", simulator.players[seed % 3], seed)
    screen, coin = Screen(Session.new("wonderland", seed)), Random(seed)
    session, keys = screen.shell.session, Counter(setup=2)  # New game, and Start.
    while prompt := session.prompt:
        script.state, before = session.state, screen.keys
        if prompt.id in ("setup.faction", "setup.rival", "setup.allies", "setup.parts"):
            screen.answer("")  # The New game page gives these.
            continue
        if prompt.id == "tea.yours":
            script.take_card(passes_head=coin.random() < 0.2)
        screen.answer(coin.choice(("yes", "no")) if prompt.id == "tea.head" else script.answer(prompt))
        keys[prompt.id] += screen.keys - before
    return keys


@pytest.mark.sweep
@pytest.mark.parametrize(("decks_known", "most"), [(False, 175), (True, 160)])
def test_a_whole_game_takes_few_keys(decks_known, most):
    games = [keys_of_a_game(seed, decks_known) for seed in range(GAMES)]
    total = sum(games, Counter())
    print(sorted(game.total() for game in games), {id: keys / GAMES for id, keys in total.most_common()})
    assert total.total() / GAMES <= most
