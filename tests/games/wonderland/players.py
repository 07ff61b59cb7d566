"""Test players: each is a function from a state and its prompt to an answer."""

from rival.engine.play import advance
from rival.games.wonderland.automaton import AUTOMATON
from rival.storage.content import builtin

TEA_CARDS = (
    "2 supporters, wild ally",
    "1 supporter, wonderlandian, gray, wild ally",
    "3 supporters, die",
    "2 supporters, forge",
    "1 supporter, strong, wild ally, die",
    "2 supporters, leader",
    "1 supporter, upgrade",
    "2 supporters, quest",
    "1 supporter, castle, discard shard",
    "2 supporters, discard madness, shield",
)


def random_player(rng, **fixed):
    """Any accepted answer, mostly one that moves the game on. `fixed` is by prompt id, with _ for dots."""

    def answer(state, prompt):
        if (wanted := fixed.get(prompt.id.replace(".", "_"))) is not None:
            return wanted
        if prompt.id == "tea.icons":
            return rng.choice(TEA_CARDS) if rng.random() < 0.8 else rng.choice(prompt.answers())
        if prompt.default is not None and rng.random() < 0.6:
            return prompt.default
        if prompt.id in ("battle.commit", "battle.chip", "battle.start") and rng.random() < 0.7:
            return str(rng.randint(0, 3))
        return rng.choice(prompt.answers())

    return answer


def new_game(seed=0, cards=None):
    return AUTOMATON.new_state(seed, builtin(AUTOMATON) if cards is None else cards)


def steps(state, player):
    """Play to the end, giving the record of each answer."""
    play = advance(state)
    while play.prompt:
        yield play
        play = advance(state, player(state, play.prompt))
    yield play
