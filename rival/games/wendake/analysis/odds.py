"""What may come next, from what the player knows. The Ghost's plan is never read."""

from fractions import Fraction

from rival.engine.panels import Panel, Row
from rival.games.wendake.components import TURNS
from rival.games.wendake.rules import decks
from rival.games.wendake.rules.adversity import coming
from rival.games.wendake.rules.ghost import GhostTurn, favourite
from rival.games.wendake.state import Wendake


def panels(state: Wendake) -> list[Panel]:
    return [*_ghost(state), *_adversities(state)] if state.phase in ("turns", "restore") else []


def ghost_chance(state: Wendake) -> Fraction | None:
    """The chance that the Ghost changes turn order before your next turn, while you could still wait."""
    begun = not any(isinstance(step, GhostTurn) for step in state.agenda)
    taken = state.your_space or state.ghost_space
    if (
        state.rules.ghost not in ("house", "competing")
        or state.phase != "turns"
        or state.turn.number == TURNS
        or taken
    ):
        return None
    had = state.turn.number - 1 if state.you_first else state.turn.number
    return Fraction(1, TURNS - had) if begun else None


def _ghost(state: Wendake) -> list[Panel]:
    if (chance := ghost_chance(state)) is None:
        return []
    if state.competing:
        rows = [Row(f"It takes space {favourite(state)}", f"{float(chance):.0%}")]
    else:
        rows = [
            Row("It takes a card", f"{float(chance):.0%}"),
            Row("The one you want", f"{float(chance / len(state.row)):.0%}"),
        ]
    return [Panel(title="The Ghost, before your next turn", source="house", rows=rows, footer="exact")]


def _adversities(state: Wendake) -> list[Panel]:
    year = min((year for year in state.rules.reveals if year > state.year), default=0)
    if not year or state.adversity_deck.dealer == "by hand":
        return []
    if not (deck := coming(state.model_copy(update={"year": year}), decks.adversity_deck(state))):
        return []
    rows = [Row("", ", ".join(sorted(card.name for card in deck.values())))]
    return [Panel(title="The next Adversity", rows=rows, footer=f"1 of {len(deck)}, in year {year}")]
