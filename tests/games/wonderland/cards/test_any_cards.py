"""Whole games with cards made at random from the whole language."""

import random

import pytest

from rival.engine.errors import Runaway
from rival.engine.play import advance
from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.cards.abilities import is_own
from rival.games.wonderland.cards.models import Wonderlandian
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from tests.games.wonderland.players import new_game, random_player
from tests.games.wonderland.positions import plain_cards
from tests.games.wonderland.test_whole_games import reloaded

FACTS = [fact for fact in LANGUAGE.facts.values() if fact.on_cards]
YOURS = [fact for fact in FACTS if fact.group == "Your side"]
LONGEST_GAME = 3000


def phrase(rng, templates):
    template = rng.choice([template for template in templates if template.on_cards])
    return template.fill(
        [rng.randint(1, 2) if slot == "n" else rng.choice(LANGUAGE.words[slot]) for slot in template.slots]
    )


def condition(rng):
    fact = rng.choice(YOURS if rng.random() < 0.3 else FACTS)
    if fact.numeric:
        return f"{fact.name} {rng.choice(('>=', '<='))} {rng.choice((1, 2, 4, '2/4/6'))}"
    return f"{fact.name} = {rng.choice(fact.words)}" if fact.words else fact.name


def trigger(rng, own=False):
    line = phrase(rng, [template for template in LANGUAGE.triggers if own or template.fits is not is_own])
    return {"ask": "Is it so?", "at": line} if rng.random() < 0.15 else line


def abilities(rng, number, own=False):
    return [
        {
            "when": trigger(rng, own),
            "if": [condition(rng) for _ in range(rng.randint(0, 1))],
            "do": phrase(rng, LANGUAGE.effects),
        }
        for _ in range(number)
    ]


def random_cards(rng):
    tactic = {
        "halt": [condition(rng)],
        "on_reveal": [phrase(rng, LANGUAGE.effects)],
        "ongoing": abilities(rng, 3),
        "restrategize": [trigger(rng), condition(rng)],
    }
    rival = {
        "abilities": abilities(rng, 3),
        "leader_rewards": [{"space": 2, "do": phrase(rng, LANGUAGE.effects)}],
    }
    twins = Wonderlandian(
        name="Twins", piece="figure", figures=2, strength=1, abilities=abilities(rng, 3, own=True)
    )
    settings = {"new card": rng.choice(("waits", "at once"))}
    return plain_cards(tactic=tactic, rival=rival, extra=[twins], settings=settings)


def answered(state, answer):
    """As a session does it: cards that set each other off for ever are left to the player."""
    by_hand = frozenset()
    while True:
        try:
            return advance(reloaded(state), answer, by_hand)
        except Runaway as runaway:
            assert not runaway.cards <= by_hand
            by_hand |= runaway.cards


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(n, marks=pytest.mark.sweep) for n in range(3, 24))]
)
def test_any_cards_play_to_the_end(seed):
    rng = random.Random(seed)
    player = random_player(rng, setup_parts=rng.choice(("none", "bag")), setup_allies="mixed")
    play = advance(new_game(seed, random_cards(rng)))
    for _ in range(LONGEST_GAME):
        if play.prompt is None:
            break
        play = answered(play.state, player(play.state, play.prompt))
        assert AUTOMATON.faults(play.state) == []
    assert play.state.score
