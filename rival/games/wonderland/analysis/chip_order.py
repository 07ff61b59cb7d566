"""Whether any card could tell in which order the Rival's chips came. If none can, the odds may forget it."""

from collections.abc import Sequence

from rival.engine.cards.entries import Ask, Effect, leaves
from rival.games.wonderland.cards.models import Ability
from rival.games.wonderland.cards.vocabulary import DECIDED, LANGUAGE, ORDER, OUTSIDE, THIS_CHIP
from rival.games.wonderland.components import ALLIES
from rival.games.wonderland.state import Wonderland


def order_matters(state: Wonderland) -> bool:
    rival = state.rival_card
    tactics = [tactic for id in state.deck.cards if (tactic := state.tactic_of(id))]
    held = filter(None, (*map(state.ally, ALLIES), *map(state.wonderlandian, state.wonderlandians)))
    abilities = [rival.abilities, rival.forged_power, *(card.abilities for card in held)]
    abilities += [tactic.ongoing for tactic in tactics]
    traits = _traits((), rival.upgrade or ())
    for reward in rival.leader_rewards:
        traits |= _traits((), reward.do)
    for tactic in tactics:
        traits |= _traits((*(tactic.halt or ()), *(tactic.restrategize or ())), tactic.on_reveal or ())
    # Where no event names a chip, "this chip" is the last one drawn.
    return bool(traits & {ORDER, THIS_CHIP}) or any(
        _reads_order(it) for part in abilities for it in part or ()
    )


def _reads_order(ability: Ability) -> bool:
    traits = _traits((ability.when, *ability.only_if), ability.do)
    trigger = LANGUAGE.trigger(ability.when).template if isinstance(ability.when, str) else None
    if trigger and {DECIDED, OUTSIDE} & set(trigger.traits):
        return False
    names_a_chip = trigger and trigger.fits and "n" not in trigger.slots
    return ORDER in traits or (THIS_CHIP in traits and not names_a_chip)


def _traits(moments: Sequence[str | Ask], effects: Sequence[Effect]) -> set[str]:
    """Of some triggers or conditions, some effects, and all the facts that they read."""
    triggers = (LANGUAGE.trigger(it) for it in moments if isinstance(it, str) and LANGUAGE.is_trigger(it))
    acts = (LANGUAGE.effect(it) for it in leaves(effects) if isinstance(it, str))
    facts = (LANGUAGE.facts[name] for it in (*moments, *effects) for name in LANGUAGE.facts_read(it))
    traits = {trait for phrase in (*triggers, *acts) for trait in phrase.template.traits}
    return traits | {trait for fact in facts for trait in fact.traits}
