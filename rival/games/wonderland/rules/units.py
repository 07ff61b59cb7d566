"""The Rival on the board: supporters, Wonderlandians, its Leader and castles."""

from collections.abc import Sequence
from itertools import product
from string import ascii_uppercase

from rival.engine.prompts import Choice, Option
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import capital, count, fold
from rival.games.wonderland.answers import chip_option, strength_question
from rival.games.wonderland.cards import forms
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Occurrence
from rival.games.wonderland.cards.models import Wonderlandian
from rival.games.wonderland.components import FACTIONS, WONDERLANDIAN
from rival.games.wonderland.rules.bag import add_chips
from rival.games.wonderland.rules.tactics import card_region
from rival.games.wonderland.rules.timing import bust, fire, fire_together
from rival.games.wonderland.state import Game, WonderlandStep
from rival.games.wonderland.table import BOARD, change, tell, word_castle

_NAMELESS = (Option("figure", "A figure", "f"), Option("chips", "Two chips", "c"))


def place_supporters(play: Game, number: int, region: int, reason: Reason) -> None:
    """The Rival never relocates supporters: each one that it lacks is worth 1 VP."""
    state, placed = play.state, min(number, play.state.supply)
    with BOARD.ordering(play, reason):
        state.supply -= placed
        state.regions[region].supporters += placed
    if lacking := number - placed:
        cause = f"{count(lacking, 'supporter')} that {state.it} lacks"
        change(play, "vp", lacking, Reason("rival.no-supporters"), cause)


def _pieces(card: Wonderlandian) -> str:
    return f"{count(card.figures, 'figure') if card.piece == 'figure' else '2 chips'} of {card.strength}"


def _top_card(play: Game) -> tuple[Wonderlandian, bool]:
    """The top card of the Wonderlandian deck, and whether it is new to the app."""
    state = play.state
    cards = {card.key: card for card in state.cards.all(Wonderlandian)}
    known = {WONDERLANDIAN + key: cards[key] for key in sorted(cards) if key not in state.wonderlandians}
    options = [chip_option(state, name)._replace(note=_pieces(card)) for name, card in known.items()]
    options += [*_NAMELESS, Option("new", "Type its name", "n")]
    text = "Turn up the top card of the Wonderlandian deck. Which is it?"
    note = "For a new one, say what it comes with. It needs no name."
    answer = play.ask(Choice("draw.wonderlandian", text, options, None, note, whose="rival"))
    if answer in known:
        return known[answer], False
    if answer == "new":
        return forms.recruit(play, taken=cards), True
    letters = ("".join(run) for size in (1, 2, 3) for run in product(ascii_uppercase, repeat=size))
    names = (f"Wonderlandian {letter}" for letter in letters)
    name = next(name for name in names if fold(name) not in cards)
    text = f"What is the strength of {'the figure' if answer == 'figure' else 'each chip'}?"
    strength = play.ask(strength_question("draw.wonderlandian.strength", text, whose="rival"))
    return Wonderlandian.model_validate({"name": name, "piece": answer, "strength": strength}), True


def recruit(play: Game) -> None:
    state = play.state
    card, new = _top_card(play)
    region, reason = card_region(play) if card.piece == "figure" else (0, NO_REASON)
    if new:
        play.learn(card, f"recruit {len(state.wonderlandians)}")
    state.wonderlandians.append(card.key)
    text = f"Give {state.who} the {card.name} card. Discard the Wonderlandian queue and refill it."
    why = "If its card acts at once, apply that with Effect." if card.abilities is None else ""
    tell(play, "recruit", 1, Reason("rival.wonderlandians", why), text=text)
    own = WONDERLANDIAN + card.key
    events = [Occurrence(on.GAINS_THIS, own), Occurrence(on.GAINS_CARD)]
    if card.piece == "figure":
        with BOARD.ordering(play, reason):
            state.regions[region].figures += [card.key] * card.figures
        events += [Occurrence(on.PLACES_THIS, own)] * card.figures
    else:
        add_chips(play, own, 2, Reason("rival.wonderlandians"), f"the {card.name} card")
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
    play.order(word_castle(f"{state.who}'s", state.place(region), there.castle - 1, there.castle), reason)
    return fire(play, on.GAINS_CASTLE)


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
    supporters = min(number, there.supporters)
    figures = _pick_figures(play, there.figures, number - supporters)
    leader = state.leader_in == region and number > supporters + len(figures)
    remove_units(play, region, supporters, figures, leader, Reason("units.loss-order", why))


def remove_units(
    play: Game,
    region: int,
    supporters: int = 0,
    figures: Sequence[str] = (),
    leader: bool = False,
    reason: Reason = NO_REASON,
) -> None:
    state, there = play.state, play.state.regions[region]
    with BOARD.ordering(play, reason):
        there.supporters -= supporters
        state.supply += supporters
    with BOARD.ordering(play, reason):
        for key in figures:
            there.figures.remove(key)
            state.waiting_figures.append(key)
    with BOARD.ordering(play, reason):
        state.leader_in = None if leader else state.leader_in
    kinds = [on.LOSES_SUPPORTER] * supporters + [on.LOSES_LEADER] * leader
    events = [Occurrence(each) for each in (*[on.LOSES_UNIT] * (len(kinds) + len(figures)), *kinds)]
    events += [Occurrence(on.LOSES_THIS, WONDERLANDIAN + key) for key in figures]
    fire_together(play, [*bust(play), *events])


class LoseUnits(WonderlandStep, tag="units.lose"):
    number: int
    why: str = ""

    def run(self, play: Game) -> None:
        if (here := play.state.here) is not None:
            lose_units(play, max(0, self.number), here, self.why)
