"""A position in a few lines. The cards are plain ones, so that tuning the house deck changes no test."""

from rival.engine import corrections
from rival.engine.cards.entries import Cards, SettingValue
from rival.engine.play import advance, intervene
from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.cards.models import (
    AllyChip,
    BattleTrack,
    Board,
    Rival,
    Tactic,
    TacticsCard,
    Wonderlandian,
)
from rival.games.wonderland.components import ALLIES, FACTIONS, REGIONS, chip
from rival.games.wonderland.rules.chips import new_chip, shift
from rival.games.wonderland.rules.rounds import Proceed
from rival.storage.content import builtin

KEEP, WOOD, GARDEN, POOL, WITS = range(5)
PLAIN = {"leader": [2, 3, 4], "upgrade": ["gain 2 vp"], "forged_power": [], "abilities": []}
CARD = {"tactic": "Plain", "move": 2, "half": "top", "region": "Pool of Tears", "ally": "Flamingo"}
WALRUS = Wonderlandian(name="Walrus", piece="figure", strength=3)
DODO = Wonderlandian(name="Dodo", piece="figure", strength=1)
CARPENTER = Wonderlandian(name="Carpenter", piece="chips", strength=2)


def plain_cards(tactic=None, card=None, rival=None, settings=None, forge=(), extra=()):
    house = {"source": "house"}
    kept = [entry for entry in builtin(AUTOMATON) if entry.kind not in ("tactic", "card", "rival")]
    return Cards(
        [
            *kept,
            *(Rival(name=name, **PLAIN | (rival or {}) | house) for name in FACTIONS),
            Tactic(**{"name": "Plain", "halt": []} | (tactic or {}) | house),
            TacticsCard(**CARD | {"copies": 15} | (card or {}) | house),
            *(AllyChip(ally=ally, grade="strong", strength=4) for ally in ALLIES),
            *(SettingValue(name=name, value=value) for name, value in (settings or {}).items()),
            BattleTrack(forge=forge),
            Board(regions=REGIONS),
            WALRUS,
            DODO,
            CARPENTER,
            *extra,
        ]
    )


class Position:
    """A game at your first Tea Party turn, with Wits End left out and every tile 4/6/10."""

    def __init__(
        self,
        faction="Cheshire Cat",
        against="Alice",
        allies="E",
        parts="none",
        scenario="",
        shuffle="",
        **cards,
    ):
        self.state = AUTOMATON.new_state(1, plain_cards(**cards))
        self.play = advance(self.state)
        setup = {
            "setup.faction": faction,
            "setup.rival": against,
            "setup.allies": allies,
            "setup.parts": "scenario" if scenario else parts,
            "setup.shuffle": shuffle,
            "setup.scenario": scenario,
            "setup.missing": "Wits End",
            "setup.first": "Red Keep",
        }
        while self.asks != "setup.ready":
            self.answer(setup.get(self.asks, ""))
        self.state.first_battle = KEEP
        self.checklist, self.checklist_lines = self.orders, self.play.lines
        self.answer("done")
        for region in self.state.regions[:WITS]:
            region.awards = {1: 4, 2: 6, 3: 10}

    def _took(self, play):
        self.play = play
        assert AUTOMATON.faults(self.state) == []

    def answer(self, *answers):
        for answer in answers:
            self._took(advance(self.state, str(answer)))
        return self

    def effect(self, phrase):
        self._took(intervene(self.state, corrections.apply_effect(AUTOMATON, phrase)))
        return self

    def set(self, **facts):
        for name, value in facts.items():
            self._took(intervene(self.state, corrections.set_fact(AUTOMATON, name, str(value))))
        return self

    def resume(self):
        self.state.agenda[:] = [Proceed()]
        return self.run()

    @property
    def said(self):
        return [line.text for line in self.play.lines]

    @property
    def orders(self):
        return [line.text for line in self.play.lines if line.order]

    @property
    def rules(self):
        return [line.rule for line in self.play.lines]

    @property
    def asks(self):
        return self.play.prompt.id

    @property
    def battle(self):
        return self.state.battle

    def chips(self, pile):
        return sorted(chip(id).name for id in self.state.pile(pile))

    def fill(self, **piles):
        for pile, names in piles.items():
            for id in list(self.state.pile(pile)):
                shift(self.state, id, pile, None)
            for name in names:
                new_chip(self.state, name, pile)
        return self

    def next_chip(self, name):
        """Make this the next chip drawn, adding one to the bag if need be."""
        found = [id for id in self.state.bag if chip(id).name == name]
        self.state.chance.on_top["bag"] = found[0] if found else new_chip(self.state, name, "bag")
        return self

    def next_roll(self, shards):
        self.state.chance.on_top["die"] = {1: "side 0", 2: "side 3", 3: "side 5"}[shards]
        return self

    def rival_turn(self):
        """End your turn, and go on to the icons of the Rival's card."""
        return self.answer("done")

    def turn_up(self):
        deck = self.state.deck
        deck.active = [deck.stock.pop()]
        return self

    def war(self, round=1, supporters=2, leader=False, figures=(), castle=0):
        """The question that opens a battle in the Red Keep."""
        state, there = self.turn_up().state, self.state.regions[KEEP]
        state.phase, state.round, state.party.seated = "war", round, False
        state.leader_in = KEEP if leader else None
        there.supporters, there.castle, there.figures = supporters, castle, list(figures)
        state.supply -= supporters
        state.wonderlandians += figures
        self.resume()
        while self.asks == "learn.now":
            self.answer("later")
        return self

    def fight(self, rival=None, you=0, drawn=0, **war):
        """A battle after `drawn` draws by each side. `you` may be "absent"."""
        battle = self.war(**war).answer(0).battle
        battle.draws = battle.your_draws = drawn
        battle.strength = battle.strength if rival is None else rival
        battle.you, battle.yours = ("absent", 0) if you == "absent" else ("drawing", you)
        return self.run()

    def run(self):
        self._took(advance(self.state))
        return self

    def draw(self, name, yours=0):
        """Both sides draw, with the app's bag or the real one."""
        self.next_chip(name).answer(yours)
        if self.asks == "draw.chip":
            self.state.chance.on_top.clear()
            before = self.play.lines
            self.answer(name).play.lines[:0] = before
        return self

    def settle(self, rival, you, **war):
        """A battle that both sides have halted in, at these strengths."""
        battle = self.fight(rival, 0, drawn=1, **war).battle
        battle.rival = "halted"
        battle.you, battle.yours = ("absent", 0) if you == "absent" else ("halted", you)
        return self.run()
