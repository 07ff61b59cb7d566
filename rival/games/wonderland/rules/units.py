"""The Rival on the board: supporters, Wonderlandians, its Leader and castles."""

from rival.engine.prompts import Choice, Option
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import count, fold
from rival.games.wonderland import settings
from rival.games.wonderland.answers import ask_region
from rival.games.wonderland.cards import forms
from rival.games.wonderland.cards.abilities import fire
from rival.games.wonderland.cards.models import Wonderlandian
from rival.games.wonderland.cards.vocabulary import BUSTS, LANGUAGE, LOSES_UNIT, UNITS
from rival.games.wonderland.components import FACTIONS, WONDERLANDIAN
from rival.games.wonderland.rules.bag import add_chips, exhaust_active
from rival.games.wonderland.rules.exceptions import change
from rival.games.wonderland.rules.tactics import card_region
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import BOARD, tell, word_castle


def place_units(play: Game, number: int, region: int, reason: Reason) -> None:
    """The Rival never relocates supporters: each one that it lacks is worth 1 VP."""
    state, there = play.state, play.state.regions[region]
    figures_first = state.cards.setting(settings.LOST_FIGURES) == "first"
    wanted = number if figures_first else max(0, number - state.supply)
    for key in sorted(state.waiting_figures, key=state.figure_strength, reverse=True)[:wanted]:
        with BOARD.ordering(play, Reason("units.lost")):
            state.waiting_figures.remove(key)
            there.figures.append(key)
        number -= 1
    placed = min(number, state.supply)
    with BOARD.ordering(play, reason):
        state.supply -= placed
        there.supporters += placed
    if lacking := number - placed:
        change(play, "vp", lacking, Reason("rival.no-supporters", f"It lacks {count(lacking, 'supporter')}."))


@LANGUAGE.add_effect("place {n} supporter(s)", UNITS, "In the Active card's region.")
def place_supporters(play: Game, amount: int) -> None:
    place_units(play, amount, *card_region(play))


@LANGUAGE.add_effect(
    "place {n} supporter(s) here", UNITS, "In the battle's region, unless it has bust there."
)
def place_here(play: Game, amount: int) -> None:
    state = play.state
    if state.here is None or state.fight.rival == "bust":
        return place_supporters(play, amount)
    return place_units(play, amount, state.here, NO_REASON)


def _recruit(play: Game) -> tuple[Wonderlandian, bool]:
    """The top card of the Wonderlandian deck, and whether it is new to the app."""
    state = play.state
    cards = {card.key: card for card in state.cards.all(Wonderlandian)}
    known = {WONDERLANDIAN + key: cards[key] for key in sorted(cards) if key not in state.wonderlandians}
    options = [*(Option(name, card.name) for name, card in known.items()), Option("new", "A new one", "n")]
    text = "Turn up the top card of the Wonderlandian deck. Which is it?"
    name = play.ask(Choice("draw.wonderlandian", text, options, None if known else "new"))
    return (known[name], False) if name in known else (forms.recruit(play, taken=cards), True)


@LANGUAGE.add_effect("gain a wonderlandian", UNITS, "The top card of the deck; the queue is renewed.")
def gain_wonderlandian(play: Game) -> None:
    state = play.state
    card, new = _recruit(play)
    region, reason = card_region(play) if card.piece == "figure" else (0, NO_REASON)
    if new:
        play.learn(card, f"recruit {len(state.wonderlandians)}")
    state.wonderlandians.append(card.key)
    text = f"Give the Rival the {card.name} card. Discard the Wonderlandian queue and refill it."
    why = "If its card acts at once, apply that with Effect." if card.abilities is None else ""
    tell(play, "recruit", 1, Reason("rival.wonderlandians", why), text=text)
    if card.piece == "figure":
        with BOARD.ordering(play, reason):
            state.regions[region].figures.append(card.key)
    else:
        add_chips(play, WONDERLANDIAN + card.key, 2, Reason("rival.wonderlandians"))
    leaders = [name for name, side in FACTIONS.items() if side.wonderlandians and fold(name) in card.key]
    if leaders and (card.piece == "figure" or state.by_hand("bag")):
        piece = "Leader figure" if card.piece == "figure" else "two 1-strength chips"
        play.say(f"For it, use the {leaders[0]} faction's {piece}.", Reason("wonderlandians.factions"))


def build_castle(play: Game, region: int, reason: Reason) -> None:
    there, place = play.state.regions[region], play.state.place(region)
    if there.castle == 2:
        return play.say(f"The Rival's castle in {place} already stands.", reason)
    there.castle += 1
    return play.order(word_castle(place, there.castle - 1, there.castle), reason)


@LANGUAGE.add_effect("gain a castle step", UNITS, "Sideways, then upright, in the Active card's region.")
def gain_castle(play: Game) -> None:
    state = play.state
    region, _ = card_region(play)
    open_regions = [other for other in state.clockwise(region) if state.regions[other].castle < 2]
    if open_regions and region not in open_regions:
        text = f"The Rival's castle in {state.place(region)} already stands. Where does it build?"
        best = max(open_regions, key=lambda other: state.regions[other].castle)
        region = ask_region(play, "golden.castle", text, open_regions, best)
    build_castle(play, region, Reason("castle.card"))


def _figure_option(state: Wonderland, key: str) -> Option:
    return Option(key, state.figure_name(key), note=f"strength {state.figure_strength(key)}")


def lose_units(play: Game, number: int, region: int, why: str = "") -> None:
    """Supporters first, then the figures that the player picks, and the Leader last."""
    state, there = play.state, play.state.regions[region]
    had, supporters = state.units(region), min(number, there.supporters)
    figures = list(there.figures)
    if number - supporters < len(figures):
        lost: list[str] = []
        for _ in range(number - supporters):
            left = [_figure_option(state, key) for key in figures if key not in lost]
            text = "The Rival loses a Wonderlandian. You pick: which?"
            lost.append(play.ask(Choice("golden.figure", text, left)))
        figures = lost
    leader = state.leader_in == region and number > supporters + len(figures)
    reason = Reason("units.loss-order", why)
    with BOARD.ordering(play, reason):
        there.supporters -= supporters
        state.supply += supporters
    for key in figures:
        with BOARD.ordering(play, reason):
            there.figures.remove(key)
            state.waiting_figures.append(key)
    if leader:
        with BOARD.ordering(play, reason):
            state.leader_in = None
    check_bust(play)
    for _ in range(had - state.units(region)):
        fire(play, LOSES_UNIT)


def is_bust(state: Wonderland) -> bool:
    battle = state.battle
    return bool(battle and not battle.outcome and battle.rival != "bust" and not state.units(state.here))


def check_bust(play: Game) -> None:
    if (battle := play.state.battle) and is_bust(play.state):
        play.say("The Rival busts: it has no unit left here.", Reason("battle.bust"))
        exhaust_active(play, Reason("battle.bust"))
        battle.rival, battle.strength, battle.bound = "bust", 0, False
        fire(play, BUSTS)


class LoseUnits(WonderlandStep, tag="units.lose"):
    number: int
    why: str = ""

    def run(self, play: Game) -> None:
        if (here := play.state.here) is not None:
            lose_units(play, max(0, self.number), here, self.why)


def _occupied(play: Game, text: str) -> int | None:
    state = play.state
    regions = [region for region in state.clockwise(0) if state.units(region)]
    if len(regions) > 1:
        return ask_region(play, "golden.region", text, regions, state.here)
    return regions[0] if regions else None


@LANGUAGE.add_effect("lose {n} unit(s)", UNITS, "In the battle; outside one, in a region that you name.")
def lose(play: Game, amount: int) -> None:
    state = play.state
    region = state.here if state.battle else _occupied(play, "In which region does the Rival lose units?")
    if region is None or not state.units(region):
        return play.say("The Rival has no unit there to lose.")
    return lose_units(play, amount, region)


@LANGUAGE.add_effect("move a unit", UNITS, "You name the unit and both regions.")
def move_unit(play: Game) -> None:
    state = play.state
    source = _occupied(play, "From which region does a Rival unit move?")
    if source is None:
        return play.say("The Rival has no unit to move.")
    start = state.regions[source]
    options = [Option("supporter", "A supporter", "s")] if start.supporters else []
    if state.leader_in == source:
        options.append(Option("leader", "Its Leader", "l"))
    options += [Option(WONDERLANDIAN + key, state.figure_name(key)) for key in start.figures]
    unit = play.ask(Choice("golden.unit", "Which unit?", options)) if options[1:] else options[0].value
    target = ask_region(play, "golden.target", "To which region?", state.clockwise(source)[1:])
    with BOARD.ordering(play):
        if unit == "supporter":
            start.supporters -= 1
            state.regions[target].supporters += 1
        elif unit == "leader":
            state.leader_in = target
        else:
            start.figures.remove(key := unit.removeprefix(WONDERLANDIAN))
            state.regions[target].figures.append(key)
    return check_bust(play)
