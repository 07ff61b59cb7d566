"""The Rival on the board: supporters, Wonderlandians, its Leader and castles."""

from rival.engine.prompts import Choice, Option
from rival.engine.reason import Reason
from rival.engine.table import Move
from rival.engine.words import count, fold
from rival.games.wonderland import settings
from rival.games.wonderland.cards import forms
from rival.games.wonderland.cards.abilities import fire
from rival.games.wonderland.cards.models import Wonderlandian
from rival.games.wonderland.cards.vocabulary import BUSTS, LANGUAGE, LOSES_UNIT, UNITS
from rival.games.wonderland.components import FACTIONS, WONDERLANDIAN
from rival.games.wonderland.rules.bag import add_chips, exhaust_active
from rival.games.wonderland.rules.exceptions import change
from rival.games.wonderland.rules.tactics import ask_region, card_region
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import LEADER, SUPPORTER, figure, tell, word_castle, word_move


def carry(
    play: Game, piece: str, number: int, source: int | None, target: int | None, rule: str, why: str = ""
) -> None:
    start, end = (None if region is None else play.state.place(region) for region in (source, target))
    play.order(word_move(Move(piece, number, start, end)), Reason(rule, why))


def place_units(play: Game, number: int, region: int, rule: str) -> None:
    """The Rival never relocates supporters: each one that it lacks is worth 1 VP."""
    state, there = play.state, play.state.regions[region]
    figures_first = state.cards.setting(settings.LOST_FIGURES) == "first"
    wanted = number if figures_first else max(0, number - state.supply)
    for key in sorted(state.waiting_figures, key=state.figure_strength, reverse=True)[:wanted]:
        state.waiting_figures.remove(key)
        there.figures.append(key)
        number -= 1
        carry(play, figure(state, key), 1, None, region, "units.lost")
    if placed := min(number, state.supply):
        state.supply -= placed
        there.supporters += placed
        carry(play, SUPPORTER, placed, None, region, rule)
    if lacking := number - placed:
        change(play, "vp", lacking, "rival.no-supporters", f"It lacks {count(lacking, 'supporter')}.")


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
    return place_units(play, amount, state.here, "")


def _recruit(play: Game) -> tuple[Wonderlandian, bool]:
    """The top card of the Wonderlandian deck, and whether it is new to the app."""
    state = play.state
    cards = {card.key: card for card in state.cards.all(Wonderlandian)}
    known = {WONDERLANDIAN + key: cards[key] for key in sorted(cards) if key not in state.wonderlandians}
    options = [*(Option(face, card.name) for face, card in known.items()), Option("new", "A new one", "n")]
    text = "Turn up the top card of the Wonderlandian deck. Which is it?"
    face = play.ask(Choice("draw.wonderlandian", text, options, None if known else "new"))
    return (known[face], False) if face in known else (forms.recruit(play, taken=cards), True)


@LANGUAGE.add_effect("gain a wonderlandian", UNITS, "The top card of the deck; the queue is renewed.")
def gain_wonderlandian(play: Game) -> None:
    state = play.state
    card, new = _recruit(play)
    region, rule = card_region(play) if card.piece == "figure" else (0, "")
    if new:
        play.learn(card, f"recruit {len(state.wonderlandians)}")
    state.wonderlandians.append(card.key)
    text = f"Give the Rival the {card.name} card. Discard the Wonderlandian queue and refill it."
    why = "If its card acts at once, apply that with Effect." if card.abilities is None else ""
    tell(play, "recruit", 1, "rival.wonderlandians", why, text=text)
    if card.piece == "figure":
        state.regions[region].figures.append(card.key)
        carry(play, figure(state, card.key), 1, None, region, rule)
    else:
        add_chips(play, WONDERLANDIAN + card.key, 2, "rival.wonderlandians")
    leaders = [name for name, side in FACTIONS.items() if side.wonderlandians and fold(name) in card.key]
    if leaders and (card.piece == "figure" or state.by_hand("bag")):
        piece = "Leader figure" if card.piece == "figure" else "two 1-strength chips"
        play.say(f"For it, use the {leaders[0]} faction's {piece}.", Reason("wonderlandians.factions"))


def build_castle(play: Game, region: int, rule: str) -> None:
    there, place = play.state.regions[region], play.state.place(region)
    if there.castle == 2:
        return play.say(f"The Rival's castle in {place} already stands.", Reason(rule))
    there.castle += 1
    return play.order(word_castle(place, there.castle - 1, there.castle), Reason(rule))


@LANGUAGE.add_effect("gain a castle step", UNITS, "Sideways, then upright, in the Active card's region.")
def gain_castle(play: Game) -> None:
    state = play.state
    region, _ = card_region(play)
    open_regions = [other for other in state.clockwise(region) if state.regions[other].castle < 2]
    if open_regions and region not in open_regions:
        text = f"The Rival's castle in {state.place(region)} already stands. Where does it build?"
        best = max(open_regions, key=lambda other: state.regions[other].castle)
        region = ask_region(play, "golden.castle", text, open_regions, best)
    build_castle(play, region, "castle.card")


def _ask_figure(play: Game, keys: list[str], text: str) -> str:
    state = play.state
    options = [
        Option(key, state.figure_name(key), note=f"strength {state.figure_strength(key)}") for key in keys
    ]
    return play.ask(Choice("golden.figure", text, options))


def lose_units(play: Game, number: int, region: int, why: str = "") -> None:
    """Supporters first, then the figures that the player picks, and the Leader last."""
    state, there = play.state, play.state.regions[region]
    supporters = min(number, there.supporters)
    figures = list(there.figures)
    if number - supporters < len(figures):
        lost: list[str] = []
        for _ in range(number - supporters):
            left = [key for key in figures if key not in lost]
            lost.append(_ask_figure(play, left, "The Rival loses a Wonderlandian. You pick: which?"))
        figures = lost
    leader = state.leader_in == region and number > supporters + len(figures)
    if supporters:
        there.supporters -= supporters
        state.supply += supporters
        carry(play, SUPPORTER, supporters, region, None, "units.loss-order", why)
    for key in figures:
        there.figures.remove(key)
        state.waiting_figures.append(key)
        carry(play, figure(state, key), 1, region, None, "units.loss-order", why)
    if leader:
        state.leader_in = None
        carry(play, LEADER, 1, region, None, "units.loss-order", why)
    check_bust(play)
    for _ in range(supporters + len(figures) + leader):
        fire(play, LOSES_UNIT)


def is_bust(state: Wonderland) -> bool:
    battle = state.battle
    return bool(battle and not battle.outcome and battle.rival != "bust" and not state.units(state.here))


def check_bust(play: Game) -> None:
    if (battle := play.state.battle) and is_bust(play.state):
        play.say("The Rival busts: it has no unit left here.", Reason("battle.bust"))
        exhaust_active(play, "battle.bust")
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
    options = [Option("supporter", "A supporter", "s")] * bool(start.supporters)
    options += [Option("leader", "Its Leader", "l")] * (state.leader_in == source)
    options += [Option(WONDERLANDIAN + key, state.figure_name(key)) for key in start.figures]
    unit = play.ask(Choice("golden.unit", "Which unit?", options)) if options[1:] else options[0].value
    target = ask_region(play, "golden.target", "To which region?", state.clockwise(source)[1:])
    if unit == "supporter":
        start.supporters -= 1
        state.regions[target].supporters += 1
        piece = SUPPORTER
    elif unit == "leader":
        state.leader_in, piece = target, LEADER
    else:
        key = unit.removeprefix(WONDERLANDIAN)
        start.figures.remove(key)
        state.regions[target].figures.append(key)
        piece = figure(state, key)
    carry(play, piece, 1, source, target, "")
    return check_bust(play)
