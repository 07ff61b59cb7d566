"""The first questions of a game, and the checklist that lays it out."""

from typing import cast

from rival.engine.cards.entries import Checklist
from rival.engine.prompts import Choice, Confirm, Option, Several, pause
from rival.engine.reason import Reason
from rival.engine.words import count, listing
from rival.games.wonderland import components as box
from rival.games.wonderland import settings, table
from rival.games.wonderland.answers import ask_tile, region_options
from rival.games.wonderland.cards import forms
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.learning import rival_parts
from rival.games.wonderland.cards.models import Board, Rival, TacticsCard
from rival.games.wonderland.rules.chips import new_chip
from rival.games.wonderland.rules.exceptions import change, die_name, roll
from rival.games.wonderland.rules.rounds import Proceed, lay_table
from rival.games.wonderland.rules.tactics import new_deck, unseen
from rival.games.wonderland.rules.timing import Announce
from rival.games.wonderland.state import Game, TeaTable, Wonderland, WonderlandStep, region_names

YOUR_SHARDS = 2
SCENARIOS = (
    Option("cabbages", "Cabbages and Kings", "c"),
    Option("croquet", "The Croquet Ground", "g"),
    Option("rabbit hole", "Down the Rabbit Hole", "r", "printed for 3-5 players"),
    Option("mad tea party", "A Mad Tea Party", "m", "printed for 4-5 players"),
)
_PARTS = (
    Option("rival card", "My Rival card", "r"),
    Option("deck", "My Tactics deck", "t"),
    Option("bag", "Real bag", "b"),
    Option("die", "Real die", "d"),
    Option("table", "Tea table on screen", "e"),
    Option("forge boards", "Modular Forge Boards", "f"),
    Option("faction cards", "Faction Wonderlandians", "w"),
    Option("scenario", "A scenario", "s"),
)
_FACTION_KEYS = {name: side.key for name, side in box.FACTIONS.items()}


class Setup(WonderlandStep, tag="setup"):
    def run(self, play: Game) -> None:
        play.then(ChooseSides(), ChooseParts(), NameRegions(), LeaveOut(), DealTiles(), RollFirst(), Deal())


class ChooseSides(WonderlandStep, tag="setup.sides"):
    def run(self, play: Game) -> None:
        state = play.state
        options = [Option(name, name, _FACTION_KEYS[name]) for name in sorted(box.FACTIONS)]
        note = "First set up the base game for two. The Wagers and a second faction board stay in the box."
        faction = play.ask(Choice("setup.faction", "Which faction do you play?", options, note=note))
        house = {card.key: card for card in state.cards.all(Rival, own=False)}
        rivals = {card.key: card for card in state.cards.all(Rival, own=True)} | house
        options = [
            Option(card.name, card.name, _FACTION_KEYS.get(card.name, ""), count(card.level, "pip"))
            for card in sorted(rivals.values(), key=lambda card: (card.level, card.name))
            if card.side.name != faction
        ]
        note = "The more pips, the harder: 1 is for beginners, 4 for experts."
        chosen = play.ask(Choice("setup.rival", "Who is your Rival?", options, note=note))
        card = next(card for card in rivals.values() if card.name == chosen)
        state.faction, state.rival, state.own_rival = faction, card.key, card.own


class ChooseParts(WonderlandStep, tag="setup.parts"):
    def run(self, play: Game) -> None:
        state = play.state
        sets = self._ally_sets(play)
        yours = state.cards.find(Rival, state.rival, own=True)
        offered = [part for part in _PARTS if part.value != "rival card" or not state.own_rival]
        owned = {"rival card": yours and not state.own_rival, "deck": state.cards.all(TacticsCard, own=True)}
        usual = [part for part, entered in owned.items() if entered]
        note = "Left unticked, the app brings its own house cards, bag and die."
        text = "Tick anything else that you use."
        parts = play.ask(Several("setup.parts", text, offered, ", ".join(usual) or "none", note))
        deck = new_deck(state, "deck" in parts)
        by_hand = deck.own
        if deck.own and not unseen(deck):
            options = [Option("app", "The app", "a"), Option("me", "I do", "i")]
            text = "The app knows all your Tactics cards. Who shuffles and draws them?"
            by_hand = play.ask(Choice("setup.shuffle", text, options, "app")) == "me"
            deck.offered = True
        if "scenario" in parts:
            scenario = play.ask(Choice("setup.scenario", "Which scenario?", SCENARIOS))
            state.scenario = cast(box.Scenario, scenario)
        if "rival card" in parts and not state.own_rival:
            house, state.own_rival = state.rival_card, True
            if yours is None:
                power = house.forged_power if house.side.printed_power else None
                play.learn(Rival(name=house.name, forged_power=power))
        state.sets, state.deck = sets, deck
        state.tea_table = TeaTable() if "table" in parts else None
        state.forge_boards, state.faction_cards = "forge boards" in parts, "faction cards" in parts
        for source, real in (("deck", by_hand), ("bag", "bag" in parts), ("die", "die" in parts)):
            state.chance.hand_over(source, real)

    def _ally_sets(self, play: Game) -> dict[str, str]:
        options = [*forms.SET_OPTIONS, Option("mixed", "A mix", "m")]
        letter = play.ask(Choice("setup.allies", "Which ally cards do you use?", options))
        if letter != "mixed":
            return dict.fromkeys(box.ALLIES, letter)
        return {
            ally: play.ask(Choice("setup.allies.one", f"Which {ally} card?", forms.SET_OPTIONS, subject=ally))
            for ally in box.ALLIES
        }


class NameRegions(WonderlandStep, tag="setup.names"):
    def run(self, play: Game) -> None:
        if play.state.cards.all(Board):
            return
        text, note = "Are these the board's regions, clockwise?", f"{listing(box.REGIONS)}."
        right = play.ask(Confirm("learn.regions", text, default="yes", note=note, learns=True))
        play.learn(Board(regions=box.REGIONS) if right else forms.board(play, play.state.cards, None))


class LeaveOut(WonderlandStep, tag="setup.missing"):
    def run(self, play: Game) -> None:
        options = [
            *region_options(region_names(play.state.cards), range(5)),
            Option("none", "Play all five", "n"),
        ]
        text = "Reveal a random Quest. Which region does it name?"
        note = "That region is left out of this game."
        answer = play.ask(Choice("setup.missing", text, options, note=note))
        play.state.missing = None if answer == "none" else box.REGIONS.index(answer)


class DealTiles(WonderlandStep, tag="setup.tiles"):
    place: int = 0

    def run(self, play: Game) -> None:
        state = play.state
        for region in state.clockwise(0)[self.place :][:1]:
            state.regions[region].awards = ask_tile(play, "setup.tile", region, later=True)
            if state.regions[region].awards:
                play.then(DealTiles(place=self.place + 1))


class RollFirst(WonderlandStep, tag="setup.roll"):
    def run(self, play: Game) -> None:
        play.then(FirstBattle(rolled=0 if play.state.by_hand("die") else roll(play)))


class FirstBattle(WonderlandStep, tag="setup.first"):
    rolled: int = 0

    def run(self, play: Game) -> None:
        state = play.state
        order = state.clockwise(state.missing or 0)
        start = state.place(order[0])
        note = f"The die shows {self.rolled}, counted clockwise from {start}."
        if not self.rolled:
            note = f"Roll the {die_name(play)}, and go that many regions clockwise from {start}."
        usual = box.REGIONS[order[self.rolled % len(order)]] if self.rolled else None
        options = region_options(region_names(state.cards), order)
        # The checklist says where the marker goes, so the app need not stop for its own roll.
        prompt = Choice(
            "setup.first", "Where is the first battle?", options, usual, note, passing=bool(usual)
        )
        state.first_battle = box.REGIONS.index(play.ask(prompt))


class Deal(WonderlandStep, tag="setup.deal"):
    def run(self, play: Game) -> None:
        state, card = play.state, play.state.rival_card
        empty = state.model_copy(deep=True) if state.by_hand("bag") else None
        madness = ("madness" if cost == 1 else "double madness" for cost in card.madness)
        for name in (*box.STARTING_CHIPS, *madness):
            new_chip(state, name, "bag")
        for _ in range(box.SPARE_ARTIFACTS):
            new_chip(state, "artifact", "spare")
        state.supply = card.side.supporters
        state.you.shards = YOUR_SHARDS
        lay_table(state)
        for checklist in _checklists(state):
            for step in checklist.steps:
                play.order(_filled(state, step), Reason(checklist.rule))
        marker = f"Place {table.MARKER} in {state.place(state.first_battle)}."
        play.order(marker, Reason("setup.first-battle"))
        for text in table.REAL_CHIPS.between(empty, state) if empty else ():
            play.order(text, Reason("setup.bag"))
        change(play, "shards", 1, Reason("setup.solo"))
        quests = 3 if state.scenario == "cabbages" else 1
        change(play, "quests", quests, Reason("rival.quests", "A Rival holds no Quests in hand."))
        play.then(Ready(), *rival_parts(state, "abilities"), Announce(event=on.TEA_STARTS), Proceed())


class Ready(WonderlandStep, tag="setup.ready"):
    def run(self, play: Game) -> None:
        play.ask(pause("setup.ready", "Is the table ready?", "Begin"))


def _checklists(state: Wonderland) -> list[Checklist]:
    wanted = {
        "base game": True,
        "two players": True,
        "missing region": state.missing is not None,
        "solo": True,
        "chairs": True,
        "own rival": state.own_rival,
        "own deck": state.by_hand("deck"),
        "score on table": state.cards.setting(settings.ON_TABLE) == "yes",
        "smoke": state.smoke,
        f"you play {state.faction}": True,
        "forge boards": state.forge_boards,
        "faction cards": state.faction_cards,
        "caterpillar card": not (state.side.wonderlandians and state.rival_card.side.wonderlandians),
        "table": state.tea_table is not None,
        state.scenario: True,
    }
    return [
        found for name, applies in wanted.items() if applies and (found := state.cards.find(Checklist, name))
    ]


def _boxed(state: Wonderland) -> list[str]:
    unused = {
        "the Wagers": True,
        f"the {state.rival_card.side.name} board and Shield": True,
        "that faction's bag and chips": not state.by_hand("bag"),
        "the Rival cards": not state.own_rival,
        "the Tactics cards": not state.by_hand("deck"),
    }
    return [part for part, boxed in unused.items() if boxed]


def _filled(state: Wonderland, step: str) -> str:
    side = state.rival_card.side
    return step.format(
        rival=side.name,
        boxed=listing(_boxed(state)),
        supporters=side.supporters,
        leaders=listing(faction.name for faction in (state.side, side) if faction.wonderlandians),
        missing="" if state.missing is None else state.place(state.missing),
    )
