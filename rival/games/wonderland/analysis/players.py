"""A scripted player: it keeps its own side of the table, and answers the app's questions from it."""

from collections import Counter
from collections.abc import Callable
from random import Random

from rival.engine.prompts import AnyPrompt
from rival.games.wonderland import components as box
from rival.games.wonderland.analysis.scripts import Scripts, Temper
from rival.games.wonderland.cards import tea_cards as tea
from rival.games.wonderland.cards.models import Wonderlandian
from rival.games.wonderland.components import CHIPS, Chip
from rival.games.wonderland.state import Wonderland

_MADNESS = CHIPS["madness"]
_NOTHING = Chip("nothing", "", "", strength=0)
_SLOTS = 4
_STARTING_SHARDS = 2
_LONGEST_MOVE = 3
_SPARE_FIGURE = 2
"""The strength of a Wonderlandian, once the Rival holds every stand-in."""


class Player:
    def __init__(
        self, state: Wonderland, scripts: Scripts, temper: Temper, faction: str, rival: str, seed: int
    ):
        self._state, self._scripts, self._temper = state, scripts, temper
        # Apart, so that a card which lengthens a battle does not change the Tea Parties that follow.
        self._tea, self._hand = Random(f"{seed}/tea"), Random(f"{seed}/hand")
        self.bag = [CHIPS[name] for name in (*box.STARTING_CHIPS, "madness", "madness", "double madness")]
        self.active: list[Chip] = []
        self.exhausted: list[Chip] = []
        self.madness: list[Chip] = []
        self.supporters: Counter[int] = Counter()
        self.figures: dict[int, list[int]] = {region: [] for region in range(len(box.REGIONS))}
        self.castles: Counter[int] = Counter()
        self.leader_in: int | None = None
        self.vp, self.shards, self.quests = 0, _STARTING_SHARDS, 1
        self.leader_space = self.upgrades = self.forged = 0
        self.left_out: set[str] = set()
        self._obeyed: dict[str, int] = {}
        self._fought: set[tuple[int, int]] = set()
        self._done: list[int] = []
        self._decks: dict[int, list[tea.TeaCard]] = {}
        self._answers: dict[str, Callable[[AnyPrompt], object]] = {
            "setup.faction": lambda _: faction,
            "setup.rival": lambda _: rival,
            "setup.allies": lambda _: "mixed",
            "setup.parts": lambda _: "table",
            "learn.now": lambda _: "later",
            "setup.allies.one": lambda prompt: (scripts.allies * 5)[box.ALLIES.index(prompt.subject)],
            "setup.missing": lambda _: self._tea.choice(box.REGIONS),
            "setup.tile": lambda it: self._tea.choice([tile for tile in box.TILES if it.accepts(tile)]),
            "tea.chair": self._take_card,
            "tea.icons": lambda _: self._tea_card().icons,
            "tea.shards": self._place_leader,
            "tea.order.units": self._compare_units,
            "tea.order.shards": lambda _: _compared(self.shards, state.shards),
            "draw.wonderlandian": self._rival_recruit,
            "draw.wonderlandian.strength": lambda _: _SPARE_FIGURE,
            "battle.start": lambda _: self._start(self._here) if self._units(self._here) else "absent",
            "battle.commit": self._commit,
            "battle.survive": self._survive,
            "you.units": lambda _: max(1, self._units(self._here)),
            "you.vp": lambda _: min(999, self.vp),
            "you.shards": lambda _: min(99, self.shards),
            "you.chip": self._chip_kind,
            "you.creatures": lambda _: sum(chip.ally == "Creature" for chip in self.active),
            "battle.result": self._after_battle,
            "round.vp": self._end_round,
            "card.ask": self._unread,
            "card.say": self._unread,
            "battle.text": self._unread,
            "score.vp": self._final_vp,
            "score.castles": lambda _: sum(steps == 2 for steps in self.castles.values()),
            "score.quests": lambda _: self._done.count(2),
            "score.half-quests": lambda _: self._done.count(1),
            "score.shards": lambda _: min(99, self.shards),
            "score.units": self._compare_units,
        }

    def answer(self, prompt: AnyPrompt) -> str:
        if self._state.told != self._obeyed:
            self._obey()
        self._fight_alone()
        if prompt.id in self._answers:
            return str(self._answers[prompt.id](prompt))
        return prompt.default or self._hand.choice(prompt.answers())

    def _obey(self) -> None:
        """Carry out the app's orders to the player."""
        for key, total in self._state.told.items():
            if change := total - self._obeyed.get(key, 0):
                kind, _, region = key.partition("/")
                if kind == "vp":
                    self.vp = max(0, self.vp + change)
                elif kind == "shards":
                    self.shards = max(0, self.shards + change)
                elif kind == "madness":
                    self.bag += [_MADNESS] * change
                elif kind == "castle":
                    self._build(int(region))
                elif kind == "tie":
                    self.vp += self._state.regions[int(region)].awards[self._state.round]
                elif kind == "units":
                    self._lose(-change, int(region))
        self._obeyed = dict(self._state.told)

    def _unread(self, prompt: AnyPrompt) -> str:
        self.left_out.add(prompt.subject)
        return ""

    def _tea_card(self) -> tea.TeaCard:
        round = self._state.round
        if not self._decks.get(round):
            cards = [card for card in tea.deck(self._state.cards, round) for _ in range(card.copies)]
            self._decks[round] = self._tea.sample(cards, len(cards))
        return self._decks[round].pop()

    def _rival_recruit(self, prompt: AnyPrompt) -> str:
        known = [option.value for option in prompt.options if option.value.startswith(box.WONDERLANDIAN)]
        return self._hand.choice(known) if known else "figure"

    def _take_card(self, prompt: AnyPrompt) -> int:
        table = self._state.tea_table
        assert table
        ahead = [chair for chair in table.cards if chair > table.you]
        behind = [chair for chair in range(1, table.you + 1) if chair != table.rival]
        chair = [*ahead, *behind][min(len(ahead + behind) - 1, int(self._tea.random() * _LONGEST_MOVE))]
        face = self._tea_card().face
        icons = [*face.gives(self._tea.choice(("top", "bottom"))), *([] if chair in ahead else [tea.DIE])]
        if face.extra and self.shards < self._temper.shards:
            icons += [tea.DIE, *face.extra]
        region = min(self._wanted(), key=self._units)
        for icon in icons:
            self._gain(tea.plain(icon), "weak" if icon == tea.plain(icon) else "strong", region)
        return chair

    def _wanted(self) -> list[int]:
        state = self._state
        regions = sorted(state.clockwise(0), key=lambda region: -state.regions[region].awards[state.round])
        return regions[: self._temper.regions]

    def _gain(self, icon: str, grade: str, region: int) -> None:
        ally = self._hand.choice(box.ALLIES).lower() if icon == "wild ally" else icon
        if f"{grade} {ally}" in CHIPS:
            gained = CHIPS[f"{grade} {ally}"]
            printed = self._state.printed_strength(gained.name) or 0
            self.bag.append(gained._replace(strength=printed + self._scripts.board.ally_strength))
        elif icon[0].isdigit():
            supply = self._state.side.supporters - self.supporters.total()
            self.supporters[region] += min(int(icon[0]), supply)
        elif icon == "wonderlandian":
            card = self._hand.choice(self._state.cards.all(Wonderlandian))
            if card.piece == "figure":
                self.figures[region].append(card.strength)
            else:
                self.bag += [Chip(icon, icon, icon, strength=card.strength)] * 2
        elif icon == "forge":
            self.bag.append(CHIPS[icon])
        elif icon == "castle":
            self._build(region)
        elif icon == "discard madness" and _MADNESS in self.bag:
            self.bag.remove(_MADNESS)
        elif icon == "discard shard":
            self.shards = max(0, self.shards - 1)
        elif icon == "die":
            self.shards += self._hand.choice(box.DIE)
        self.leader_space += icon == "leader"
        self.upgrades += icon == "upgrade"
        self.quests += icon == "quest"

    def _build(self, region: int) -> None:
        self.castles[region] = min(2, self.castles[region] + 1)

    def _place_leader(self, prompt: AnyPrompt) -> str:
        self.leader_in = self._wanted()[0]
        return str(min(99, self.shards))

    def _units(self, region: int) -> int:
        return self.supporters[region] + len(self.figures[region]) + (self.leader_in == region)

    def _compare_units(self, prompt: AnyPrompt) -> str:
        state, regions = self._state, self._state.clockwise(0)
        left = state.phase == "war" and state.leader_in is not None  # Leaders do not count for turn order.
        return _compared(sum(map(self._units, regions)), sum(map(state.units, regions)) - left)

    @property
    def _here(self) -> int:
        return self._state.here or 0

    def _start(self, here: int) -> int:
        board = self._scripts.board
        leader = board.leader[min(self.leader_space, len(board.leader) - 1)] if self.leader_in == here else 0
        castle = box.CASTLE_STRENGTH if self.castles[here] else 0
        start = leader + sum(self.figures[here]) + castle + self.upgrades * board.upgrade_strength
        return min(box.TRACK_END, start)

    def _halts(self, yours: int, its: int, it_draws: bool, here: int) -> bool:
        locals_, units = self._state.local_resistance, self._units(here)
        if not (self.bag or self.madness or self.exhausted):
            return True
        if it_draws and yours - max(its, locals_) >= self._temper.lead:
            return True
        risk = sum(chip.cost >= units for chip in self.bag) / max(1, len(self.bag))
        return risk > self._temper.risk and yours >= locals_

    def _commit(self, prompt: AnyPrompt) -> int | str:
        battle, here = self._state.fight, self._here
        halts = self._halts(battle.yours, battle.strength, battle.rival == "drawing", here)
        if halts and prompt.accepts("halt"):
            return "halt"
        chip = self._draw(here)
        if not chip.cost:
            return chip.strength or 0
        told_apart = any(option.value == chip.name for option in prompt.options)
        return "bust" if not self._units(here) else chip.name if told_apart else "madness"

    def _draw(self, here: int) -> Chip:
        if not self.bag:
            self._refresh()
        chip = self.bag.pop(self._hand.randrange(len(self.bag))) if self.bag else _NOTHING
        (self.madness if chip.cost else self.active).append(chip)
        self._lose(chip.cost, here)
        if len(self.madness) >= _SLOTS:
            self._refresh()
        return chip

    def _chip_kind(self, prompt: AnyPrompt) -> str:
        name = self.active[-1].name if self.active else ""
        return name if name in CHIPS else "other"

    def _lose(self, number: int, region: int) -> None:
        for _ in range(number):
            if self.supporters[region]:
                self.supporters[region] -= 1
            elif figures := self.figures[region]:
                figures.remove(min(figures))
            elif self.leader_in == region:
                self.leader_in = None

    def _survive(self, prompt: AnyPrompt) -> str:
        return "yes" if self._units(self._here) > int(prompt.subject) else "no"

    def _refresh(self) -> None:
        self.bag += self.madness + self.exhausted
        self.madness, self.exhausted = [], []

    def _fight_alone(self) -> None:
        """The battles that the app has passed over, since the Rival was not in them."""
        state = self._state
        for here in state.clockwise(state.first_battle)[: state.fought if state.phase != "tea" else 0]:
            if (state.round, here) in self._fought or not self._units(here):
                continue
            strength = self._start(here) + (self._draw(here).strength or 0)
            while self._units(here) and strength <= state.local_resistance:
                if self._halts(strength, 0, False, here):
                    break
                strength += self._draw(here).strength or 0
            if self._units(here) and strength >= state.local_resistance:
                self.vp += state.regions[here].awards[state.round]
                if strength > state.local_resistance:
                    self._build(here)
            self._forge(strength, here)

    def _after_battle(self, prompt: AnyPrompt) -> str:
        self._forge(self._state.fight.yours, self._here)
        return ""

    def _forge(self, strength: int, here: int) -> None:
        """It forges its weakest Active chips: one for each Forge chip, and one for a Forge symbol."""
        times = self.active.count(CHIPS["forge"]) + (strength in (self._state.forge_spaces or ()))
        self.active.sort(key=lambda chip: (chip.strength or 0, chip.name == "forge"))
        for _ in range(min(times, len(self.active)) if self._units(here) else 0):
            del self.active[0]
            self.forged += 1
            self.vp += self._scripts.board.forge_vp
            if self.forged % 2 == 0 and self.forged <= 2 * box.SPARE_ARTIFACTS:
                self.bag.append(CHIPS["artifact"])
        self.exhausted, self.active = self.exhausted + self.active, []
        self._fought.add((self._state.round, here))

    def _end_round(self, prompt: AnyPrompt) -> str:
        self._refresh()
        self.leader_in = None
        return str(min(99, self.vp))

    def _final_vp(self, prompt: AnyPrompt) -> int:
        board, roll = self._scripts.board, self._tea.random
        self._done = [
            (roll() < board.feat_chance) + (roll() < board.objective_chance) for _ in range(self.quests)
        ]
        return min(299, self.vp)


def _compared(yours: int, its: int) -> str:
    return "fewer" if yours < its else "more" if yours > its else "same"
