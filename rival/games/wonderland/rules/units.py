"""The Rival on the board: supporters, Wonderlandians, its Leader and castles."""

from rival.engine.prompts import Choice, Option
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import capital, count, fold
from rival.games.wonderland import settings
from rival.games.wonderland.answers import ask_region, chip_option, strength_question
from rival.games.wonderland.cards import forms
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Occurrence
from rival.games.wonderland.cards.models import Wonderlandian
from rival.games.wonderland.cards.vocabulary import LANGUAGE, UNITS
from rival.games.wonderland.components import FACTIONS, WONDERLANDIAN
from rival.games.wonderland.rules.bag import add_chips
from rival.games.wonderland.rules.exceptions import change
from rival.games.wonderland.rules.tactics import card_region
from rival.games.wonderland.rules.timing import bust, fire, fire_together
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import BOARD, tell, word_castle

_NAMELESS = (Option("figure", "A figure", "f"), Option("chips", "Two chips", "c"))


def _place_supporters(play: Game, number: int, region: int, reason: Reason) -> None:
    """The Rival never relocates supporters: each one that it lacks is worth 1 VP."""
    state, placed = play.state, min(number, play.state.supply)
    with BOARD.ordering(play, reason):
        state.supply -= placed
        state.regions[region].supporters += placed
    if lacking := number - placed:
        why = f"{capital(state.who)} lacks {count(lacking, 'supporter')}."
        change(play, "vp", lacking, Reason("rival.no-supporters", why))


@LANGUAGE.add_effect("place {n} supporter(s)", UNITS, "In the Active card's region.")
def place_supporters(play: Game, amount: int) -> None:
    _place_supporters(play, amount, *card_region(play))


@LANGUAGE.add_effect(
    "place {n} supporter(s) here", UNITS, "In the battle's region, unless it has bust there."
)
def place_here(play: Game, amount: int) -> None:
    state = play.state
    if state.here is None or state.fight.rival == "bust":
        return place_supporters(play, amount)
    return _place_supporters(play, amount, state.here, NO_REASON)


def _pieces(card: Wonderlandian) -> str:
    return f"{count(card.figures, 'figure') if card.piece == 'figure' else '2 chips'} of {card.strength}"


def _recruit(play: Game) -> tuple[Wonderlandian, bool]:
    """The top card of the Wonderlandian deck, and whether it is new to the app."""
    state = play.state
    cards = {card.key: card for card in state.cards.all(Wonderlandian)}
    known = {WONDERLANDIAN + key: cards[key] for key in sorted(cards) if key not in state.wonderlandians}
    options = [chip_option(state, name)._replace(note=_pieces(card)) for name, card in known.items()]
    options += [Option("new", "A new one", "n"), *_NAMELESS]
    text = "Turn up the top card of the Wonderlandian deck. Which is it?"
    note = "A new one needs no name: just say what it comes with."
    answer = play.ask(
        Choice("draw.wonderlandian", text, options, None if known else "new", note, whose="rival")
    )
    if answer in known:
        return known[answer], False
    if answer == "new":
        return forms.recruit(play, taken=cards), True
    names = (f"Wonderlandian {number}" for number in range(1, len(cards) + 2))
    name = next(name for name in names if fold(name) not in cards)
    text = f"What is the strength of {'the figure' if answer == 'figure' else 'each chip'}?"
    strength = play.ask(strength_question("draw.wonderlandian.strength", text, whose="rival"))
    return Wonderlandian.model_validate({"name": name, "piece": answer, "strength": strength}), True


@LANGUAGE.add_effect("gain a wonderlandian", UNITS, "The top card of the deck; the queue is renewed.")
def gain_wonderlandian(play: Game) -> None:
    state = play.state
    card, new = _recruit(play)
    region, reason = card_region(play) if card.piece == "figure" else (0, NO_REASON)
    if new:
        play.learn(card, f"recruit {len(state.wonderlandians)}")
    state.wonderlandians.append(card.key)
    text = f"Give {state.who} the {card.name} card. Discard the Wonderlandian queue and refill it."
    why = "If its card acts at once, apply that with Effect." if card.abilities is None else ""
    tell(play, "recruit", 1, Reason("rival.wonderlandians", why), text=text)
    own = WONDERLANDIAN + card.key
    events = [Occurrence(on.GAINS_THIS, own)]
    if card.piece == "figure":
        with BOARD.ordering(play, reason):
            state.regions[region].figures += [card.key] * card.figures
        events += [Occurrence(on.PLACES_THIS, own)] * card.figures
    else:
        add_chips(play, own, 2, Reason("rival.wonderlandians"))
    leaders = [name for name, side in FACTIONS.items() if side.wonderlandians and fold(name) in card.key]
    if leaders and (card.piece == "figure" or state.by_hand("bag")):
        piece = "Leader figure" if card.piece == "figure" else "two 1-strength chips"
        play.say(f"For it, use the {leaders[0]} faction's {piece}.", Reason("wonderlandians.factions"))
    fire_together(play, events)


def build_castle(play: Game, region: int, reason: Reason) -> None:
    state, there = play.state, play.state.regions[region]
    if there.castle == 2:
        return play.say(f"{capital(state.who)}'s castle in {state.place(region)} already stands.", reason)
    there.castle += 1
    if there.castle == 2:
        state.moments.append("castle stands")
    return play.order(
        word_castle(f"{state.who}'s", state.place(region), there.castle - 1, there.castle), reason
    )


@LANGUAGE.add_effect("gain a castle step", UNITS, "Sideways, then upright, in the Active card's region.")
def gain_castle(play: Game) -> None:
    state = play.state
    region, _ = card_region(play)
    open_regions = [other for other in state.clockwise(region) if state.regions[other].castle < 2]
    if open_regions and region not in open_regions:
        text = f"{capital(state.who)}'s castle in {state.place(region)} stands. Where does {state.it} build?"
        best = max(open_regions, key=lambda other: state.regions[other].castle)
        region = ask_region(play, "golden.castle", text, open_regions, best)
    build_castle(play, region, Reason("castle.card"))


def _pick_figures(play: Game, figures: list[str], number: int) -> list[str]:
    """The player picks, where it matters."""
    state, left = play.state, list(figures)
    lost: list[str] = []
    while len(lost) < number < len(figures):
        options = [
            chip_option(state, WONDERLANDIAN + key)._replace(
                value=key, note=f"strength {state.figure_strength(key)}"
            )
            for key in dict.fromkeys(left)
        ]
        text = f"{capital(state.who)} loses a Wonderlandian. You pick: which?"
        lost.append(
            play.ask(Choice("golden.figure", text, options, whose="rival")) if options[1:] else left[0]
        )
        left.remove(lost[-1])
    return lost if number < len(figures) else left


def lose_units(play: Game, number: int, region: int, why: str = "") -> None:
    """Supporters first, then the figures that the player picks, and the Leader last."""
    state, there = play.state, play.state.regions[region]
    had, supporters = state.units(region), min(number, there.supporters)
    figures = _pick_figures(play, there.figures, number - supporters)
    reason = Reason("units.loss-order", why)
    with BOARD.ordering(play, reason):
        there.supporters -= supporters
        state.supply += supporters
    with BOARD.ordering(play, reason):
        for key in figures:
            there.figures.remove(key)
            state.waiting_figures.append(key)
    if state.leader_in == region and number > supporters + len(figures):
        with BOARD.ordering(play, reason):
            state.leader_in = None
    lost = [Occurrence(on.LOSES_UNIT)] * (had - state.units(region))
    fire_together(
        play, [*bust(play), *lost, *(Occurrence(on.LOSES_THIS, WONDERLANDIAN + key) for key in figures)]
    )


class LoseUnits(WonderlandStep, tag="units.lose"):
    number: int
    why: str = ""

    def run(self, play: Game) -> None:
        if (here := play.state.here) is not None:
            lose_units(play, max(0, self.number), here, self.why)


def _occupied(state: Wonderland) -> list[int]:
    return [region for region in state.clockwise(0) if state.units(region)]


def _ask_occupied(play: Game, text: str) -> int:
    regions = _occupied(play.state)
    return ask_region(play, "golden.region", text, regions, play.state.here) if regions[1:] else regions[0]


def _no_unit(state: Wonderland) -> str:
    return "" if _occupied(state) else f"{capital(state.who)} has no unit on the board."


def _no_unit_to_lose(state: Wonderland, amount: int) -> str:
    out = state.battle and not state.units(state.here)
    return f"{capital(state.who)} has no unit here to lose." if out else _no_unit(state)


@LANGUAGE.add_effect(
    "lose {n} unit(s)",
    UNITS,
    "In the battle; outside one, in a region that you name.",
    unless=_no_unit_to_lose,
)
def lose(play: Game, amount: int) -> None:
    state = play.state
    if state.battle and state.here is not None:
        return lose_units(play, amount, state.here)
    return lose_units(play, amount, _ask_occupied(play, f"In which region does {state.who} lose units?"))


@LANGUAGE.add_effect("move a unit", UNITS, "You name the unit and both regions.", unless=_no_unit)
def move_unit(play: Game) -> None:
    state = play.state
    source = _ask_occupied(play, f"From which region does one of {state.who}'s units move?")
    start = state.regions[source]
    options = [Option("supporter", "A supporter", "s")] if start.supporters else []
    if state.leader_in == source:
        options.append(Option("leader", "The Leader", "l"))
    options += [chip_option(state, WONDERLANDIAN + key) for key in dict.fromkeys(start.figures)]
    unit = (
        play.ask(Choice("golden.unit", "Which unit?", options, whose="rival"))
        if options[1:]
        else options[0].value
    )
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


@LANGUAGE.add_effect(
    "place {n} unit(s)", UNITS, "As a Tea Party card's unit icon: a lost figure may come back."
)
def place_units(play: Game, amount: int) -> None:
    state = play.state
    region, reason = card_region(play)
    figures_first = state.cards.setting(settings.LOST_FIGURES) == "first"
    wanted = amount if figures_first else max(0, amount - state.supply)
    figures = sorted(state.waiting_figures, key=state.figure_strength, reverse=True)[:wanted]
    for key in figures:
        with BOARD.ordering(play, Reason("units.lost")):
            state.waiting_figures.remove(key)
            state.regions[region].figures.append(key)
        fire(play, on.PLACES_THIS, WONDERLANDIAN + key)
    _place_supporters(play, amount - len(figures), region, reason)
