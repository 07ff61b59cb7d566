"""The first questions of a game, and the checklist that lays it out."""

from collections.abc import Iterable
from typing import cast

from rival.engine.cards.entries import Checklist
from rival.engine.prompts import Choice, Option, Several, pause
from rival.engine.reason import Reason
from rival.engine.words import count, listing
from rival.games.wonderland import components as box
from rival.games.wonderland import settings, table
from rival.games.wonderland.answers import RegionChoice, ask_tile, region_options
from rival.games.wonderland.cards import forms
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.learning import ReadTrack, calm_moment
from rival.games.wonderland.cards.models import Ally, Rival, TacticsCard
from rival.games.wonderland.rules.chips import new_chip
from rival.games.wonderland.rules.rounds import Proceed, lay_table, roll_marker
from rival.games.wonderland.rules.tactics import new_deck, unseen
from rival.games.wonderland.rules.timing import Announce
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep, region_names
from rival.games.wonderland.tea_state import TeaTable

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
_RANDOM = Option("random", "At random", "x")


def _at_random(play: Game, what: str, names: Iterable[str]) -> str:
    drawn = play.draw(what, {name: name for name in names})
    play.say(f"The {what}, at random: {drawn}.", Reason("setup.random"))
    return drawn


class Setup(WonderlandStep, tag="setup"):
    def run(self, play: Game) -> None:
        play.then(ChooseSides(), ChooseParts(), LeaveOut(), DealTiles(), FirstBattle())
        play.then(ReadTrack(may_wait=True), Deal())


class ChooseSides(WonderlandStep, tag="setup.sides"):
    """The Rival whose card was entered last is offered first, and otherwise the easiest."""

    def run(self, play: Game) -> None:
        state = play.state
        entered = {card.name: card for card in state.cards.all(Rival, own=True)}
        rivals = entered | {card.name: card for card in state.cards.all(Rival, own=False)}
        by_level = sorted(rivals.values(), key=lambda card: (card.level, card.name))
        wished = [*reversed(entered.values()), *by_level]
        options = [Option(name, name, _FACTION_KEYS[name]) for name in sorted(box.FACTIONS)]
        default = next(option.value for option in options if option.value != wished[0].side.name)
        note = "First set up the base game for two, with only your own faction board."
        text = "Which faction do you play?"
        faction = play.ask(Choice("setup.faction", text, [*options, _RANDOM], default, note))
        options = [
            Option(card.name, card.name, _FACTION_KEYS.get(card.name, ""), _pips(card, card.name in entered))
            for card in by_level
            if card.side.name != faction
        ]
        default = next(card.name for card in wished if card.side.name != faction)
        note = "The more pips, the harder: 1 is for beginners, 4 for experts."
        name = play.ask(Choice("setup.rival", "Who is your Rival?", [*options, _RANDOM], default, note))
        if name not in rivals:
            name = _at_random(play, "Rival", (option.value for option in options))
        card = rivals[name]
        if faction == _RANDOM.value:
            faction = _at_random(play, "faction", set(box.FACTIONS) - {card.side.name})
        state.faction, state.rival, state.own_rival = faction, card.key, card.own


def _pips(card: Rival, entered: bool) -> str:
    return count(card.level, "pip") + (", your card" if entered else "")


class ChooseParts(WonderlandStep, tag="setup.parts"):
    def run(self, play: Game) -> None:
        state = play.state
        sets = self._ally_sets(play)
        yours = state.cards.find(Rival, state.rival, own=True)
        offered = [part for part in _PARTS if part.value != "rival card" or not state.own_rival]
        owned = {"rival card": yours and not state.own_rival, "deck": state.cards.all(TacticsCard, own=True)}
        ticked = [part for part, entered in owned.items() if entered]
        note = "Left unticked, the app brings its own house cards, bag and die."
        text = "Tick anything else that you use."
        parts = play.ask(Several("setup.parts", text, offered, ", ".join(ticked) or "none", note))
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
        state.sets = sets or dict.fromkeys(box.ALLIES, _at_random(play, "ally set", box.SETS))
        state.deck = deck
        state.tea_table = TeaTable() if "table" in parts else None
        state.forge_boards, state.faction_cards = "forge boards" in parts, "faction cards" in parts
        for source, real in (("deck", by_hand), ("bag", "bag" in parts), ("die", "die" in parts)):
            state.chance.hand_over(source, real)

    def _ally_sets(self, play: Game) -> dict[str, str]:
        """Empty for a set at random."""
        cards = play.state.cards
        entered = [card.set for card in cards.all(Ally, own=True)]
        wished = (cards.setting(settings.ALLY_SET).upper(), *reversed(entered), "A")
        sets = [
            each._replace(note="your cards") if each.value in entered else each for each in forms.SET_OPTIONS
        ]
        options = [*sets, Option("mixed", "A mix", "m"), _RANDOM]
        default = next(letter for letter in wished if letter in box.SETS)
        note = "The rulebook advises set A for a first game."
        letter = play.ask(Choice("setup.allies", "Which ally cards do you use?", options, default, note))
        if letter == _RANDOM.value:
            return {}
        if letter != "mixed":
            return dict.fromkeys(box.ALLIES, letter)
        return {
            ally: play.ask(Choice("setup.allies.one", f"Which {ally} card?", forms.SET_OPTIONS, subject=ally))
            for ally in box.ALLIES
        }


class LeaveOut(WonderlandStep, tag="setup.missing"):
    def run(self, play: Game) -> None:
        options = region_options(region_names(play.state.cards), range(5))
        options.append(Option("none", "Play all five", "n"))
        text = "Reveal a random Quest. Which region does it name?"
        note = "That region is left out of this game."
        answer = play.ask(RegionChoice("setup.missing", text, options, note=note))
        play.state.missing = None if answer == "none" else box.REGIONS.index(answer)


class DealTiles(WonderlandStep, tag="setup.tiles"):
    def run(self, play: Game) -> None:
        state = play.state
        bare = [region for region in state.clockwise(0) if not state.regions[region].awards]
        if bare and (awards := ask_tile(play, "setup.tile", bare[0], later=True)):
            state.regions[bare[0]].awards = awards
            play.then(DealTiles())


class FirstBattle(WonderlandStep, tag="setup.first"):
    def run(self, play: Game) -> None:
        state = play.state
        state.first_battle, _ = roll_marker(play, "setup.first", state.missing or 0)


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
        lay_table(state)
        blanks = _blanks(state)
        for checklist in _checklists(state):
            for step in checklist.steps:
                play.order(step.format(**blanks), Reason(checklist.rule))
        marker = f"Place {table.MARKER} in {state.place(state.first_battle)}."
        play.order(marker, Reason("setup.first-battle"))
        for text in table.REAL_CHIPS.between(empty, state) if empty else ():
            play.order(text, Reason("setup.bag"))
        table.change(play, "shards", 1, Reason("setup.solo"), "going second")
        quests = 3 if state.scenario == "cabbages" else 1
        reason = Reason("rival.quests", "A Rival holds no Quests in hand.")
        table.change(play, "quests", quests, reason, "the opening deal")
        play.then(Ready(), *calm_moment(state), Announce(event=on.TEA_STARTS), Proceed())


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


def _blanks(state: Wonderland) -> dict[str, object]:
    """What the checklists' steps leave open."""
    side = state.rival_card.side
    unused = {
        "the Wagers": True,
        f"the {side.name} board and Shield": True,
        "that faction's bag and chips": not state.by_hand("bag"),
        "the Rival cards": not state.own_rival,
        "the Tactics cards": not state.by_hand("deck"),
    }
    return {
        "rival": side.name,
        "boxed": listing(part for part, boxed in unused.items() if boxed),
        "supporters": side.supporters,
        "leaders": listing(faction.name for faction in (state.side, side) if faction.wonderlandians),
        "missing": "" if state.missing is None else state.place(state.missing),
    }
