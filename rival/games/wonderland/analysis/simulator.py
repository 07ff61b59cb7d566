"""Whole games through the real rules, with a scripted player at the table."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from rival.engine.cards.entries import Cards, Entry
from rival.engine.chance import Chance
from rival.engine.errors import Refused
from rival.engine.play import Play
from rival.engine.simulator import Opponent, Played, Simulator
from rival.engine.words import listing, quote
from rival.games.wonderland.analysis.players import Player
from rival.games.wonderland.analysis.scripts import Scripts, filled_in
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.models import Rival, Tactic, TacticsCard
from rival.games.wonderland.cards.tea_cards import TeaCard, deck
from rival.games.wonderland.components import ALLIES, SETS
from rival.games.wonderland.rules.scoring import total
from rival.games.wonderland.rules.setup import Setup
from rival.games.wonderland.state import Wonderland

MOST_ANSWERS = 20_000
_BUSTS = "Rival busts"
# The script uses no Leader's power, and these two need none.
_FACTIONS = ("Red Queen", "Cheshire Cat")


class _Unheard(Play[Wonderland]):
    unheard = True


class WonderlandSimulator(Simulator):
    stand_ins = (
        "The player, the unknown Tea Party cards, the Wonderlandians, the strong chips and the "
        "Forge spaces are stand-ins, so compare these figures with each other, not with your own games."
    )
    rates = MappingProxyType({_BUSTS: "Busts are of its battles."})

    def __init__(self, cards: Cards, scripts: Mapping[str, Any]) -> None:
        self._scripts = Scripts.model_validate(scripts)
        self.cards = Cards(_as_played(cards.plus(*_stand_in_cards(cards, self._scripts))))
        if len(letters := self._scripts.allies) not in (1, len(ALLIES)) or set(letters) - set(SETS):
            mix = f"or five of those letters, for the {listing(ALLIES)}"
            raise Refused(f"{quote(letters)} is no ally set. Give {listing(SETS, 'or')}, {mix}.")
        self._tempers = {temper.name: temper for temper in self._scripts.player}
        self._rivals = {card.name: card for card in self.cards.all(Rival)}
        self.players = list(self._tempers)
        rivals = (Opponent(card.name, card.level) for card in self._rivals.values())
        self.opponents = sorted(rivals, key=lambda rival: rival.pips)

    def lines(self, opponents: Sequence[str]) -> dict[str, str]:
        dealt = {self.cards.find(Tactic, card.tactic) for card in self.cards.all(TacticsCard)}
        cards: list[Tactic | Rival] = [tactic for tactic in self.cards.all(Tactic) if tactic in dealt]
        cards += [self._rivals[name] for name in opponents]
        return {f"{card.name}: {part}": text for card in cards for part, text in _lines(card)}

    def sit_down(self, opponent: str, player: str, seed: int) -> tuple[Wonderland, Player]:
        state = Wonderland(chance=Chance(seed=seed), agenda=[Setup()], cards=self.cards)
        faction = next(name for name in _FACTIONS if name != self._rivals[opponent].side.name)
        return state, Player(state, self._scripts, self._tempers[player], faction, opponent, seed)

    def play(self, opponent: str, player: str, seed: int) -> Played:
        state, script = self.sit_down(opponent, player, seed)
        fired: list[str] = []
        battles = busts = 0
        answer = None
        for _ in range(MOST_ANSWERS):
            play = _Unheard(state, answer).run()
            fired += play.fired
            if play.prompt is None:
                break
            if play.prompt.id == "battle.result":
                battles, busts = battles + 1, busts + (state.fight.rival == "bust")
            answer = script.answer(play.prompt)
        if (score := state.score) is None:
            raise Refused(f"The game had not ended after {MOST_ANSWERS:,} questions.")
        won = score.result == "lost"
        return Played(
            total(score.rival),
            total(score.you),
            won,
            Counter(fired),
            frozenset(script.left_out),
            {_BUSTS: (busts, battles)},
        )


def _stand_in_cards(cards: Cards, scripts: Scripts) -> Iterator[TeaCard]:
    """Each Tea Party card that is known takes the place of one guess."""
    for round, guesses in scripts.decks.items():
        known = sum(card.copies for card in deck(cards, round))
        yield from (TeaCard(round=round, icons=icons, source="house") for icons in guesses[known:])


def _as_played(cards: Cards) -> Iterator[Entry]:
    """The player's entries replace the built-in ones, and any Tactics card of theirs the whole house deck."""
    own_deck = bool(cards.all(TacticsCard, own=True))
    for entry in sorted(cards, key=lambda entry: entry.own):
        if entry.own or not (own_deck and isinstance(entry, TacticsCard)):
            yield filled_in(entry).model_copy(update={"source": "house"})


def _lines(card: Tactic | Rival) -> Iterator[tuple[str, str]]:
    """Each line's name in `Play.fired`, and its wording."""

    def numbered(name: str, key: str) -> Iterator[tuple[str, str]]:
        texts = wording.word_part(key, getattr(card, key) or ())
        return ((f"{name} {number}", text) for number, text in enumerate(texts, 1))

    if isinstance(card, Tactic):
        yield from numbered("halt", "halt")
        if card.on_reveal:
            yield "on reveal", wording.bonus(card.on_reveal)
        yield from numbered("ongoing", "ongoing")
        yield from numbered("restrategize", "restrategize")
    else:
        if card.upgrade:
            yield "upgrade", wording.upgrade(card.upgrade)
        yield from numbered("Forged Power", "forged_power")
        yield from numbered("ability", "abilities")
        yield from ((f"leader {reward.space}", wording.upgrade(reward.do)) for reward in card.leader_rewards)
