"""A simulated player of Wonderland's War, who plays much as a person would."""

import random
from collections import Counter

from rival.games.wonderland.components import chip
from rival.session import Session
from tests.games.wonderland.players import TEA_CARDS

CHIPS_A_BATTLE = 4
VP_A_WIN = 7


class Regular:
    """Fights wherever the Rival does, and draws four chips in each before halting."""

    def __init__(self, seed=0, cards=TEA_CARDS, fixed=()):
        self.rng = random.Random(seed)
        self.cards, self.fixed = cards, {"learn.now": "later", **dict(fixed)}
        self.chips = Counter()
        """The chips drawn in each battle, by round and place in the order."""

    def __call__(self, prompt, state):
        battle = (state.round, state.fought)
        if prompt.id in self.fixed:
            return self.fixed[prompt.id]
        if prompt.id == "tea.icons" and state.round == 1 and prompt.known:
            return self.rng.choice(prompt.known).value
        if prompt.id == "tea.icons":
            return self.rng.choice(self.cards)
        if prompt.id == "draw.chip" and not state.agenda[-1].answers:
            return chip(self.rng.choice(state.bag)).name
        if prompt.id == "tea.chair":
            table = state.tea_table
            return str(min(table.cards, key=lambda chair: (chair < table.you, chair)))
        if prompt.id in ("round.vp", "score.vp"):
            return str(VP_A_WIN * sum(result.your_outcome == "won" for result in state.results) + state.round)
        if prompt.id == "battle.start":
            return str(self.rng.randint(1, 4))
        if prompt.id == "battle.commit" and self.chips[battle] >= CHIPS_A_BATTLE and prompt.accepts("halt"):
            return "halt"
        if prompt.id == "battle.commit" and not prompt.accepts("1"):
            return "draw"
        if prompt.id in ("battle.commit", "battle.chip"):
            self.chips[battle] += 1
            return str(self.rng.randint(1, 3))
        if prompt.id == "battle.tile":  # The last answer is for a tile that is not in the box.
            return self.rng.choice(prompt.answers()[:-1])
        return prompt.default if prompt.default is not None else self.rng.choice(prompt.answers()[:4])


def played(game, player, seed=1, until=None):
    """A saved game, at the first question with this id or else at its end."""
    session = Session.new(game, seed)
    while session.prompt and session.prompt.id != until:
        session.answer(player(session.prompt, session.state))
    return session
