"""Whether any card could tell in which order the Rival's chips came. If none can, the odds may forget it."""

from collections.abc import Iterator

from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.models import Ability, Tactic
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.cards.your_side import CardLine, ability_lines, facts_read
from rival.games.wonderland.components import ALLIES
from rival.games.wonderland.state import Wonderland

_PREVIOUS = frozenset(("previous chip", "previous chip strength"))


def order_matters(state: Wonderland) -> bool:
    return any(_reads_order(line, at_a_draw) for line, at_a_draw in _lines(state) if isinstance(line, str))


def _reads_order(phrase: str, at_a_draw: bool) -> bool:
    if LANGUAGE.is_trigger(phrase):
        return LANGUAGE.trigger(phrase).template.text in (on.IN_A_ROW, on.SAME_KIND)
    read = facts_read(phrase)
    groups = {LANGUAGE.facts[name].group for name in read}
    if read & _PREVIOUS or "Chips in a row" in groups:
        return True
    # Away from a draw, "this chip" is the last one drawn.
    return not at_a_draw and ("This chip" in groups or "this chip" in phrase)


def _lines(state: Wonderland) -> Iterator[tuple[CardLine, bool]]:
    """Each line that could act in this battle, and whether it acts as a chip is drawn."""
    rival = state.rival_card
    deck = filter(None, map(state.card_with, state.deck.cards))
    tactics: list[Tactic] = [tactic for card in deck if (tactic := card.tactic_in(state.cards))]
    held = filter(None, (*map(state.ally, ALLIES), *map(state.wonderlandian, state.wonderlandians)))
    parts = [rival.abilities, rival.forged_power, *(card.abilities for card in held)]
    for ability in (ability for part in (*parts, *(it.ongoing for it in tactics)) for ability in part or ()):
        yield from ((line, _at_a_draw(ability)) for line in ability_lines([ability]))
    others = [part for it in tactics for part in (it.halt, it.on_reveal, it.restrategize)]
    for part in (*others, rival.upgrade, *(reward.do for reward in rival.leader_rewards)):
        yield from ((line, False) for line in part or ())


def _at_a_draw(ability: Ability) -> bool:
    when = ability.when
    return isinstance(when, str) and LANGUAGE.trigger(when).template.text in (on.DRAWS, on.DRAWS_THIS)
