"""Whether any card could tell in which order the Rival's chips came. If none can, the odds may forget it."""

from collections.abc import Iterator

from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.models import Ability
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.cards.your_side import CardLine, ability_lines, facts_read
from rival.games.wonderland.components import ALLIES
from rival.games.wonderland.state import Wonderland

_PREVIOUS = frozenset(("previous chip", "previous chip strength"))


def order_matters(state: Wonderland) -> bool:
    return any(_reads_order(line, has_chip) for line, has_chip in _lines(state) if isinstance(line, str))


def _reads_order(phrase: str, has_chip: bool) -> bool:
    if LANGUAGE.is_trigger(phrase):
        return LANGUAGE.trigger(phrase).template.text in (on.IN_A_ROW, on.SAME_KIND)
    read = facts_read(phrase)
    groups = {LANGUAGE.facts[name].group for name in read}
    if read & _PREVIOUS or "Chips in a row" in groups:
        return True
    # Where the event names none, "this chip" is the last one drawn.
    return not has_chip and ("This chip" in groups or "this chip" in phrase)


def _lines(state: Wonderland) -> Iterator[tuple[CardLine, bool]]:
    """Each line that could act in this battle, and whether its event names a chip."""
    rival = state.rival_card
    tactics = [tactic for id in state.deck.cards if (tactic := state.tactic_of(id))]
    held = filter(None, (*map(state.ally, ALLIES), *map(state.wonderlandian, state.wonderlandians)))
    parts = [rival.abilities, rival.forged_power, *(card.abilities for card in held)]
    for ability in (ability for part in (*parts, *(it.ongoing for it in tactics)) for ability in part or ()):
        yield from ((line, _names_a_chip(ability)) for line in ability_lines([ability]))
    others = [part for it in tactics for part in (it.halt, it.on_reveal, it.restrategize)]
    for part in (*others, rival.upgrade, *(reward.do for reward in rival.leader_rewards)):
        yield from ((line, False) for line in part or ())


def _names_a_chip(ability: Ability) -> bool:
    if not isinstance(ability.when, str):
        return False
    trigger = LANGUAGE.trigger(ability.when).template
    return trigger.text in (on.DRAWS_THIS, on.DRAWS_PLAYABLE) or bool(set(trigger.slots) - {"n"})
