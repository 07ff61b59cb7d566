"""Moving a chip, a Tactics card or a figure from place to place, and checking that none is lost."""

from collections import Counter
from collections.abc import Iterator

from rival.engine.errors import Refused
from rival.engine.reason import Reason
from rival.engine.table import Pile
from rival.engine.words import capital, count
from rival.games.wonderland import components as box
from rival.games.wonderland.cards.models import Rival
from rival.games.wonderland.components import chip
from rival.games.wonderland.corrections.setters import check_begun
from rival.games.wonderland.rules.chips import new_chip, shift
from rival.games.wonderland.rules.tactics import unseen
from rival.games.wonderland.rules.timing import Review
from rival.games.wonderland.state import CHIP_PILES, MOST_CHIPS, Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import TOLD, card_name, chip_place

_CARD_PILES = {
    "deck": ("stock", "the Tactics deck"),
    "active card": ("active", "the Active space"),
    "discards": ("discards", "the discards"),
    "box": ("boxed", "the box"),
}
_WAITING = "waiting figures"


def _figure_piles(state: Wonderland) -> dict[str, tuple[str, list[str]]]:
    piles = {box.REGIONS[n].lower(): (state.place(n), state.regions[n].figures) for n in state.clockwise(0)}
    return piles | {_WAITING: (f"{state.who}'s supply", state.waiting_figures)}


def piles(state: Wonderland) -> list[Pile]:
    if state.phase == "setup":
        return []
    found = [
        Pile(at, chip_place(state, at), "chip", {id: state.label(id) for id in state.pile(at)})
        for at in CHIP_PILES
    ]
    found.append(Pile("supply", "the supply", "chip", {name: chip(name).label for name in box.CHIPS}))
    for name, (field, label) in _CARD_PILES.items():
        cards = {id: card_name(state, id) for id in getattr(state.deck, field)}
        found.append(Pile(name, label, "card", cards))
    if any(keys for _, keys in _figure_piles(state).values()):
        for name, (label, keys) in _figure_piles(state).items():
            found.append(Pile(name, label, "figure", {key: state.figure_name(key) for key in keys}))
    drawn_by_app = [source for source in ("bag", "deck") if not state.by_hand(source)]
    return [pile._replace(source=pile.name) if pile.name in drawn_by_app else pile for pile in found]


def move_piece(play: Game, piece: str, source: str, target: str) -> None:
    state = play.state
    check_begun(state)
    if source in _CARD_PILES:
        _move_card(state, piece, _CARD_PILES[source][0], _CARD_PILES[target][0])
    elif source in (figures := _figure_piles(state)):
        figures[source][1].remove(piece)
        figures[target][1].append(piece)
    else:
        strength = state.fight.strength
        _move_chip(state, piece, source, target)
        if state.fight.strength != strength:
            play.then(TellStrength())
    play.then(Review())


class TellStrength(WonderlandStep, tag="battle.strength"):
    """After a correction that has moved it."""

    def run(self, play: Game) -> None:
        text = f"{capital(play.state.who)} is now at {play.state.fight.strength}."
        play.say(text, Reason("battle.chip-leaves"))


def _move_card(state: Wonderland, id: str, source: str, target: str) -> None:
    deck = state.deck
    if target == "active":
        if id not in deck.cards:
            raise Refused("The app has not seen that card, so it cannot be the Active one.")
        deck.discards, deck.active = sorted(deck.discards + deck.active), []
    if "active" in (source, target):
        deck.waiting = False
    getattr(deck, source).remove(id)
    setattr(deck, target, sorted([*getattr(deck, target), id]))


def _move_chip(state: Wonderland, id: str, source: str, target: str) -> None:
    if target == "active" and (state.battle is None or state.battle.rival == "bust"):
        raise Refused(f"Chips are Active only while {state.who} is in a battle.")
    if source != "supply":
        shift(state, id, source, None if target == "supply" else target)
    elif state.chips >= MOST_CHIPS:
        raise Refused(f"The app keeps at most {MOST_CHIPS} chips.")
    else:
        id = new_chip(state, id, target)
    if target == "active":
        battle = state.fight
        battle.played[id] = 0 if battle.outcome else state.printed_strength(id) or 0
        battle.strength = box.on_track(battle.strength + battle.played[id])


def reshuffle(play: Game, pile: Pile) -> None:
    state = play.state
    check_begun(state)
    if pile.name == "deck" and state.deck.discards:
        discards = count(len(state.deck.discards), "discard")
        play.say(f"Shuffling the Tactics deck takes its {discards} back in.", Reason("tactics.reveal"))
        state.deck.stock, state.deck.discards = sorted(state.deck.stock + state.deck.discards), []
    state.chance.shuffle(pile.source)


def faults(state: Wonderland) -> list[str]:
    if state.phase == "setup":
        return list(_setup_faults(state))
    return [*_setup_faults(state), *_chip_faults(state), *_card_faults(state), *_board_faults(state)]


def _setup_faults(state: Wonderland) -> Iterator[str]:
    begun = state.phase != "setup"
    if (begun or state.rival) and state.cards.find(Rival, state.rival, state.own_rival) is None:
        yield "The game needs its Rival card."
    elif (begun or state.faction) and state.faction not in box.FACTIONS:
        yield "Your faction is not one of the seven."
    elif state.rival and state.rival_card.side.name == state.faction:
        yield "You and the Rival must be of different factions."
    if begun and (set(state.sets) != set(box.ALLIES) or not set(state.sets.values()) <= set(box.SETS)):
        yield "Each ally needs one card, from set A to E."
    for key in state.told:
        kind, _, where = key.partition("/")
        if kind not in TOLD or where not in ("", *"01234"):
            yield "The record of your own pieces is not readable."


def _chip_faults(state: Wonderland) -> Iterator[str]:
    ids = [id for name in CHIP_PILES for id in state.pile(name)]
    if len(ids) != state.chips or len(set(ids)) != len(ids):
        yield "A chip is missing, or in two places."
    held = {box.WONDERLANDIAN + key for key in state.wonderlandians}
    if any(chip(id).name not in box.CHIPS and chip(id).name not in held for id in ids):
        yield "The Rival has a chip that is not in the game."
    if any(chip(id).kind != "madness" for id in state.madness):
        yield "Only Madness goes on the Madness track."
    if any(chip(id).cost for id in state.active + state.forged):
        yield "Madness and Poison are never Active or forged."
    if any(chip(id).kind != "artifact" for id in state.spare):
        yield "Only Artifacts are kept spare."
    if set(state.active) != set(state.fight.played):
        yield "The Active chips are not those played in this battle."


def _card_faults(state: Wonderland) -> Iterator[str]:
    deck = state.deck
    ids = deck.stock + deck.active + deck.discards + deck.boxed
    if len(ids) != deck.size or len(set(ids)) != len(ids) or not set(deck.cards) <= set(ids):
        yield "A Tactics card is missing, or in two places."
    if len(ids) == len(deck.boxed):
        yield "The Rival needs at least one Tactics card."
    if any(state.card_with(id) is None for id in deck.cards):
        yield "A Tactics card of this deck is not among the game's cards."
    if not state.by_hand("deck") and unseen(deck):
        yield "The app cannot draw from a deck that has cards it has not seen."


def _board_faults(state: Wonderland) -> Iterator[str]:
    if state.supply + sum(region.supporters for region in state.regions) != state.rival_card.side.supporters:
        yield f"The Rival has {state.rival_card.side.supporters} supporters in all."
    cards = {key: state.wonderlandian(key) for key in state.wonderlandians}
    figures = Counter(state.waiting_figures + [key for region in state.regions for key in region.figures])
    if None in cards.values():
        yield "The Rival holds a Wonderlandian whose card is gone."
    elif figures != Counter(
        {key: card.figures for key, card in cards.items() if card and card.piece == "figure"}
    ):
        yield "The Rival's figures do not match its Wonderlandian cards."
    if (out := state.missing) is not None and (
        state.units(out) or state.regions[out].castle or state.first_battle == out
    ):
        yield f"{capital(state.place(out))} is out of this game."
    if state.battle and state.here is None:
        yield "A battle is being fought in no region."
    if state.fight.rival == "bust" and state.fight.strength:
        yield "A side that has bust has no strength."
    if state.fight.you in ("bust", "absent") and state.fight.yours:
        yield "You have no strength while you are bust or absent."
    if (table := state.tea_table) and (
        len(set(table.cards)) < len(table.cards) or {0, table.rival} & set(table.cards)
    ):
        yield "A chair of the Tea table has a card too many."
