"""The parts of the table as panels: for the play screen, and beside a question that is about one."""

from dataclasses import replace

from rival.engine.panels import Arm, Card, Mark, Panel, Row, Scale, Slot, Slots, Track
from rival.engine.words import listing
from rival.games.wendake.cards import display
from rival.games.wendake.cards.models import TurnEffect
from rival.games.wendake.components import ADJECTIVES, LAKES, NATIONS, TEMPERAMENTS, TONES, YEARS, Nation
from rival.games.wendake.rules import decks
from rival.games.wendake.settings import NUMBERS
from rival.games.wendake.state import Deck, Side, Threat, Wendake

_FLAGS = {"france": "France", "england": "England", "both": "both", "none": "no flag"}
FATES = {"discard": "one use", "flip": "each year"}


def label(deck: Deck) -> str:
    return {"house": "house", "both": ""}.get(deck.dealer, "yours")


def turn_cards(state: Wendake, wanted: int = 0) -> Panel:
    """`wanted` is the space that the Ghost would take."""
    who = "you go" if state.you_first else "the Ghost goes"
    first = f"{who} first {'next' if state.phase == 'restore' else 'this'} year"
    return Panel(
        title=f"Turn cards: the Ghost wants {wanted}" if wanted else "Turn cards",
        source=label(state.turn_deck),
        rows=[
            _space(state, space)._replace(heading=space == wanted) for space in range(1, len(state.row) + 1)
        ],
        footer="" if state.rules.ghost == "off" else first,
        least=len(state.row),
    )


def _space(state: Wendake, space: int) -> Row:
    card = state.under(space)
    if space == state.ghost_space:
        return Row(str(space), "The Ghost's marker", tone="rival")
    if not card and space == state.your_space:
        return Row(str(space), "Your marker", tone="you")
    if not card or decks.unseen(card):
        return Row(str(space), "A card on the table" if card else "No card", tone="muted")
    effect, flags = decks.effect_of(state, card), decks.turn_card(state, card).flags
    text = f"{effect.name}, {_FLAGS[flags]}"
    return Row(str(space), text, tone=TONES.get(flags, "plain"), note=FATES[effect.fate])


def _place(side: Side) -> int:
    return -side.space if side.ally == NATIONS[0] else side.space


def _ship(state: Wendake, nation: Nation) -> str:
    return f"Ship on {state.ships[nation].title()}" if nation in state.ships else "no Ship out"


def alliance(state: Wendake) -> Track:
    numbers = [int(state.cards.setting(setting)) for setting in NUMBERS]
    left, right = (Arm(nation.title(), numbers, TONES[nation], _ship(state, nation)) for nation in NATIONS)
    other = ("Ghost", _place(state.ghost)) if state.competing else None
    title = f"Alliance: {state.disk if state.ally else 'no ally'}"
    return Track(title=title, scale=Scale(left, right, _place(state), other))


def lakes(state: Wendake) -> Slots:
    slots = []
    for name in LAKES:
        marks = [
            Mark("ship", f"{ADJECTIVES[n]} Ship", 1, TONES[n]) for n, at in state.ships.items() if at == name
        ]
        if canoes := state.ghost_canoes(name):
            marks.insert(0, Mark("canoe", "Ghost Canoe", canoes, "rival"))
        covered = name in state.unusable
        slots.append(
            Slot(name.title(), ["out"] if covered else [], "muted" if covered else "plain", marks=marks)
        )
    return Slots(title="Lakes", slots=slots, least=2)


def temperament(state: Wendake) -> Panel:
    ghost = TEMPERAMENTS[state.ghost.temperament]
    wants = [effect.name for effect in state.cards.prevailing(TurnEffect) if effect.rule in ghost.wants]
    flag = ghost.nation.title()
    if ghost.leaves_at:
        flag += f", and the other side from space {ghost.leaves_at}"
    rows = [Row("Flag", flag)]
    if state.grabbing:
        tiles = f"Progress tiles for {ghost.progress.title()}; Advanced tiles with {ghost.advanced.title()}"
        rows.append(Row("Tiles", tiles))
    rows.append(Row("Scores for", listing(wants)))
    return Panel(
        title=f"The Ghost: {state.ghost.temperament.title()}", source="house", rows=rows, tone="rival"
    )


def arrivals(state: Wendake) -> Card | None:
    """The Adversities that have just come, whole."""
    new = [(threat, decks.adversity(state, threat.card)) for threat in state.threats if not threat.shown]
    if not new:
        return None
    whole = Card(title="New Adversities", source=label(state.adversity_deck), tone="orange")
    owing = [display.OWING] if any(display.owes(card) for _, card in new) else []
    if len(new) == 1:
        threat, card = new[0]
        footer = "; ".join([_due(threat), *owing])
        return replace(whole, title=f"New: {card.name}", rows=display.adversity_rows(card), footer=footer)
    rows = []
    for threat, card in new:
        rows += [
            Row("", card.name, tone="orange", note=_due(threat), heading=True),
            *display.adversity_rows(card),
        ]
    return replace(whole, rows=rows, footer="".join(owing))


def _due(threat: Threat) -> str:
    return f"strikes as year {min(threat.due, YEARS)} ends"
