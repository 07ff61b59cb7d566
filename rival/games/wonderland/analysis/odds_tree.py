"""The rest of a battle as a tree of chances, grown by the real rules one draw at a time.

The tree is made from a copy of the game without its seed, so it holds only what the player could know.
"""

import pickle
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from heapq import heappop, heappush
from math import ceil, sqrt
from random import Random
from typing import NamedTuple, TypeVar, cast

from rival.engine.asking import Waiting
from rival.engine.cards.entries import Cards
from rival.engine.chance import Chance
from rival.engine.errors import Runaway
from rival.engine.play import Play
from rival.engine.prompts import Prompt, pause
from rival.engine.state import Step
from rival.games.wonderland.analysis.cases import Cases
from rival.games.wonderland.analysis.scripts import filled_in
from rival.games.wonderland.cards.models import Tactic, TacticsCard
from rival.games.wonderland.components import ALLIES, REGIONS, chip
from rival.games.wonderland.rules.awards import Award, places
from rival.games.wonderland.rules.draws import Land
from rival.games.wonderland.rules.tactics import unseen
from rival.games.wonderland.rules.timing import EndDraw
from rival.games.wonderland.state import Outcome, Wonderland

T = TypeVar("T")

DEEPEST = 120
"""Chances in one battle. Past this many, its cards are taken to keep it going for ever."""
ENDLESS = "Cards that never stop: the battle is cut short."
_UNREAD = "Tactics cards that the app has not read: they play as blank, and never halt."
_UNREAD_RIVAL = "Parts of the Rival card that the app has not read: they do nothing."
_CHANCE = pause("odds.chance", "")
_NO_CARDS = Cards()
_BLANK = "Unread card"
_Z = 2.576
_ASSUMED = {
    "card.ask": "Free text, taken as no. {text}",
    "card.say": "Free text, taken as nothing. {text}",
    "battle.text": "The text of the {subject} card.",
    "battle.survive": "The units that you lose: you are taken to survive.",
    "battle.opening": "Your opening chip.",
    "learn.strength": "The strength of a {subject} chip: it counts as 0.",
    "you.chip": "The kind of your own chip: it is taken to be a Faction chip.",
    "you": "Your side, where the app has not asked yet: it is taken to have the fewest.",
    "golden": "Choices that you make for the Rival: the first is taken.",
}
"""The questions, or families of them, that get their first answer, and what the player is told of that."""


class Ending(NamedTuple):
    strength: int
    bust: bool
    its_place: Outcome
    your_place: Outcome
    madness: bool | None
    """Whether the next chip was Madness, in a tree of one draw. None if it drew none."""


class _Over(Exception):
    """The tree's question is answered."""


class _Rehearsal(Play[Wonderland]):
    """Runs the rules with nobody at the table, up to the first chance that `picks` does not settle."""

    unheard = True

    def __init__(
        self, tree: "Tree", state: Wonderland, picks: tuple[str, ...], madness: bool | None, cases: Cases
    ) -> None:
        super().__init__(state)
        self.madness, self.cases = madness, cases
        self.picked: list[str] = []
        """The names that the running step has drawn. It draws them again when it is run again."""
        self.names = ["start"]
        """Of all the pieces that may come where it has stopped."""
        self._tree, self._picks = tree, list(picks)

    def rewind(self, answers: dict[str, str]) -> None:
        self.picked = []

    def ask(self, prompt: Prompt[T]) -> T:
        tree = self._tree
        if prompt.id == "battle.commit":
            draws = tree.one_draw or self.state.fight.your_draws < tree.your_draws
            return prompt.parse("halt" if not draws and prompt.accepts("halt") else "draw")
        if prompt.id == "battle.chip":
            return cast(T, self.cases.varying(tree.adds or [0]))
        note = _ASSUMED.get(prompt.id) or _ASSUMED.get(prompt.id.partition(".")[0], "The answer to: {text}")
        tree.left_out.add(note.format(text=prompt.text, subject=prompt.subject))
        return prompt.parse(prompt.default or prompt.answers()[0])

    def take(self, step: Step) -> None:
        drawn = self._tree.one_draw and (self.madness is not None or self.state.fight.rival != "drawing")
        if type(step) is Award or (type(step) is EndDraw and drawn):
            raise _Over
        if type(step) is Land and self._tree.one_draw and self.madness is None:
            self.madness = all(chip(id).kind == "madness" for id in step.seen)
        super().take(step)

    def draw(self, source: str, names: Mapping[str, str]) -> str:
        on_top = self.state.chance.on_top
        if self._picks:
            self.picked.append(name := self._picks.pop(0))
            top = on_top.pop(source, "")
            return top if top in names else min(id for id in names if names[id] == name)
        # The player put that piece on top, so they know of it.
        known = names.get(on_top.get(source, ""))
        self.names = [known] if known else sorted(names.values())
        raise Waiting(_CHANCE)


class _Fork:
    """A game that waits for a chip, a card or a die."""

    def __init__(self, play: _Rehearsal, path: tuple[str, ...]) -> None:
        play.state.cards = _NO_CARDS
        self.saved = pickle.dumps((play.state, play.cases))
        self.path, self.picked, self.madness, self.names = path, play.picked, play.madness, play.names
        self.sampled = Random(repr(path)).choice(self.names)
        """What a random battle draws here. It is the same in each case, and in any game that looks alike."""
        self.next: dict[tuple[str, int], _Fork | Ending] = {}
        """By what is drawn, and the case."""


class Tree:
    """The player halts now, or with `adds` after one more chip: each amount that it may add is a case.

    With `one_draw` the Rival draws once more, whatever its Halt lines say, and the tree ends there.
    """

    def __init__(self, state: Wonderland, adds: Sequence[int] = (), one_draw: bool = False) -> None:
        self.adds, self.one_draw = adds, one_draw
        self.your_draws = state.fight.your_draws + 1 if adds else 0
        """The player halts after so many."""
        self.left_out: set[str] = set()
        self.grown = 0
        """The branches that the rules have been run for."""
        state, cases = self._as_known(state), Cases(len(adds) or 1)
        self._cards = state.cards
        state.fight.headlong |= one_draw
        root = _Fork(_Rehearsal(self, state, (), None, cases), ())
        self.estimates = [Estimate(self, case, root) for case in range(cases.number)]

    def follow(self, fork: _Fork, name: str, case: int) -> _Fork | Ending:
        if (name, case) not in fork.next:
            self.grown += 1
            state, cases = pickle.loads(fork.saved)
            state.cards = self._cards
            cases.follow(case)
            picks = (*fork.picked, name) if fork.path else ()
            play = _Rehearsal(self, state, picks, fork.madness, cases)
            path = (*fork.path, name)
            following = _Fork(play, path) if self._run(play, len(picks), len(path)) else None
            for alike in cases.alike:
                fork.next[name, alike] = following or _ending(play, alike)
        return fork.next[name, case]

    def _run(self, play: _Rehearsal, picks: int, depth: int) -> bool:
        """Run on to the next chance, if there is one."""
        on_top = dict(play.state.chance.on_top)
        try:
            if depth > DEEPEST:
                raise Runaway(())
            play.run()
        except _Over:
            return False
        except Runaway:
            self.left_out.add(ENDLESS)
            return False
        if len(play.picked) == picks:
            play.state.chance.on_top = on_top
        return play.prompt is not None

    def _as_known(self, game: Wonderland) -> Wonderland:
        """A copy with no seed, in which the app draws everything and nothing is still to be learned."""
        state = game.model_copy(deep=True)
        state.chance, state.told = Chance(on_top=state.chance.on_top), {}
        state.moments, state.results, state.standings = [], [], []
        if ids := unseen(state.deck):
            blank = TacticsCard(tactic=_BLANK, move=1, half="top", region=REGIONS[0], ally=ALLIES[0])
            state.cards = state.cards.plus(blank)
            state.deck.cards.update(dict.fromkeys(ids, blank.key))
        for card in filter(None, map(state.card_with, state.deck.cards)):
            if (tactic := card.tactic_in(state.cards)) is None or tactic.unread:
                state.cards = state.cards.plus(Tactic(name=card.tactic, halt=()))
                self.left_out.add(_UNREAD)
        if (blanked := filled_in(state.rival_card)) != state.rival_card:
            state.cards = state.cards.plus(blanked)
            self.left_out.add(_UNREAD_RIVAL)
        return state


def _ending(play: _Rehearsal, case: int) -> Ending:
    battle = play.state.fight
    yours = play.cases.values(battle.yours)[case]
    both = places(battle.strength, yours, play.state.local_resistance, battle.wins_ties)
    return Ending(battle.strength, battle.rival == "bust", *both, play.madness)


class Estimate:
    """The chance of each ending in one case of a tree.

    A fork that has not been split counts as the ending of one random battle from it. The likeliest is split
    first, so the figures get ever better, and are exact when no such fork is left.
    """

    def __init__(self, tree: Tree, case: int, root: _Fork) -> None:
        self.tree, self._case = tree, case
        self.chances: dict[Ending, float] = defaultdict(float)
        self._unsplit: list[tuple[float, tuple[str, ...], _Fork, Ending]] = []
        """A heap by negated chance, with the ending that each fork counts as."""
        self._add(root, 1)

    def chance(self, holds: Callable[[Ending], object]) -> float:
        return sum(chance for ending, chance in self.chances.items() if holds(ending))

    @property
    def margin(self) -> int:
        """In percentage points. Any one figure is this near to the truth at least 99 times in 100."""
        return ceil(100 * _Z / 2 * sqrt(sum(negated**2 for negated, *_ in self._unsplit)))

    @property
    def heaviest(self) -> float:
        """The chance of the likeliest fork that has not been split. 0 if the figures are exact."""
        return -self._unsplit[0][0] if self._unsplit else 0

    def split(self) -> None:
        chance = self.heaviest
        *_, fork, ending = heappop(self._unsplit)
        self.chances[ending] -= chance
        for name, number in Counter(fork.names).items():
            self._add(self.tree.follow(fork, name, self._case), chance * number / len(fork.names))

    def _add(self, place: _Fork | Ending, chance: float) -> None:
        ending = place
        while isinstance(ending, _Fork):
            ending = self.tree.follow(ending, ending.sampled, self._case)
        self.chances[ending] += chance
        if isinstance(place, _Fork):
            heappush(self._unsplit, (-chance, place.path, place, ending))
