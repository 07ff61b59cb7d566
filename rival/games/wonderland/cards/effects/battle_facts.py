"""What a card can read of the chip in hand, of the Rival's risk, and of the player's side."""

from functools import partial
from typing import Any

from rival.engine.cards.terms import Count, Statement, things
from rival.games.wonderland import components as box
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Occurrence, Use, live_tactic, uses
from rival.games.wonderland.cards.effects.adding import battle_fact, fact
from rival.games.wonderland.cards.effects.strength_facts import undecided
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.cards.your_side import asking
from rival.games.wonderland.components import chip
from rival.games.wonderland.corrections import setters as fix
from rival.games.wonderland.rules.chips import chip_type
from rival.games.wonderland.state import MOST, Wonderland

_CAN_BUST = "can bust"


def _is_sure(state: Wonderland, use: Use) -> bool:
    """Whether an ability would act, with no question, on a chip that would bust the Rival."""
    lines = [line for line in use.ability.only_if if isinstance(line, str)]
    if use.line in state.used or len(lines) < len(use.ability.only_if):
        return False
    clauses = (clause for line in lines for clause in LANGUAGE.condition(line))
    return all(clause.value if clause.fact.name == _CAN_BUST else clause.holds(state) for clause in clauses)


def _cost(state: Wonderland, id: str) -> int:
    """The units that drawing a chip would take, once the abilities that prevent a loss have acted."""
    cost, tactic = chip(id).cost, live_tactic(state)
    for event in (Occurrence(on.DRAWS, id), Occurrence(on.WOULD_LOSE_UNIT)):
        for use in uses(state, event, tactic):
            for effect in (LANGUAGE.effect(do) for do in use.ability.do if isinstance(do, str)):
                if on.PREVENTS_LOSS in effect.template.traits and _is_sure(state, use):
                    cost -= int(effect.values(state)[0]) if effect.args else chip(id).cost
    return cost


def _can_bust(state: Wonderland) -> bool:
    """Whether a chip would take its last unit: the Madness that is about to strike, or else any next one."""
    units = state.units(state.here)
    if state.fight.threat or (state.focus and chip(state.focus).cost):
        return 0 < units <= state.fight.threat
    deadly = {chip(id).name for id in state.drawn_from if chip(id).cost >= units > 0}
    return any(_cost(state, name) >= units for name in deadly)


def _matching(state: Wonderland) -> int:
    this = state.this_chip
    return sum(id != this and chip_type(id) == chip_type(this) for id in state.active)


def _previous(state: Wonderland, ids: list[str]) -> str:
    """The chip before the one that a line is about. Where it is about none, the latest."""
    earlier = ids[: len(ids) - 1 - ids[::-1].index(state.focus)] if state.focus in ids else ids
    return earlier[-1] if earlier else ""


def _previous_kind(state: Wonderland) -> str:
    return chip(id).kind if (id := _previous(state, state.fight.drawn)) else "none"


def _counts_as(kind: str, word: str) -> bool:
    return word == kind or any(each.kind == kind and each.is_a(word) for each in box.CHIPS.values())


def _your_units(state: Wonderland) -> int:
    return 0 if state.fight.you in ("bust", "absent") else state.fight.your_units or 0


battle_fact(
    _CAN_BUST,
    _can_bust,
    Statement("{it} could bust", "{it} cannot bust"),
    "[at] risk [of] bust",
    "in danger of bust",
    "(can|would) bust [on] next draw",
    "[draw] [+|next] Madness (would|can) (bust|make bust|cause bust)",
    help="A chip in its bag, or Madness just drawn, would take its last unit, and no ability would save it.",
    negative="cannot bust",
)
_words = Statement("{it} is in a battle", "{it} is not in a battle")
fact(
    "in battle",
    lambda s: s.battle is not None,
    _words,
    "(fights|fought|takes part|took part|participates) [here]",
)
_words = Statement("{it} has won", "{it} has not won")
fact("won", lambda s: s.fight.outcome == "won", _words, "win here", traits=(on.DECIDED,))
battle_fact("busted", lambda s: s.fight.rival == "bust", Statement("{it} has bust", "{it} has not bust"))
_says = things("{it} has lost", "unit(s)", " in this battle")
battle_fact("units lost", lambda s: s.fight.units_lost, _says, "(unit lost|lose unit) [here]")

_this = partial(fact, traits=(on.THIS_CHIP,))
_this(
    "strong chip",
    lambda s: chip(s.this_chip).strong,
    Statement("that chip is strong", "that chip is weak"),
    "(this|this chip) strong [chip]",
    "(this|this chip) weak [chip] => no",
    help="The chip that the line is about is a strong ally.",
    negative="weak chip",
)
_this(
    "chip strength",
    lambda s: s.chip_strength(s.this_chip),
    Count("that chip has {n} strength", "that chip's strength", fewer="less"),
    help="What that chip adds so far; once it is placed, what is printed on it.",
)
_says = things(
    "{it} has", "other Active chip(s)", " of the same kind", "other Active chip(s) of the same kind"
)
_this("matching chips", _matching, _says, help="Other Active chips of that chip's type.")
fact(
    "previous chip strength",
    lambda s: s.chip_strength(_previous(s, s.active)),
    Count("the previous chip has {n} strength", "the previous chip's strength", fewer="less"),
    "[printed] strength of previous chip [drawn] [here]",
    "previous chip printed strength",
    help="What is printed on the Active chip before it.",
    traits=(on.ORDER,),
)
fact(
    "previous chip",
    _previous_kind,
    Statement(
        "the previous chip was {word:a}",
        "the previous chip was not {word:a}",
        {"= none": "there is no previous chip", "!= none": "there is a previous chip"},
    ),
    "previous chip drawn [here] {word}",
    help="The kind drawn before it, in this battle.",
    words=(*box.TONES, "ally", "none"),
    traits=(on.ORDER,),
    same=_counts_as,
)


def _yours(name: str, *rest: Any, high: int = MOST, **details: Any) -> None:
    details.setdefault("help", "As you last told the app.")
    fact(name, *rest, group="Your side", ask=asking(name), high=high, **details)


_yours(
    "your units",
    _your_units,
    things("you have", "unit(s)"),
    "unit here",
    help="Yours, in this battle.",
    write=fix.your_units,
    low=1,
    high=99,
    applies=undecided,
    falls=True,
    traits=(on.OF_A_BATTLE,),
)
_says = things("you have", "Active Creature(s)")
_yours("your active creatures", lambda s: s.fight.your_creatures or 0, _says, help="On your Active track.")
_yours("your vp", lambda s: s.you.vp, Count("you have {n} VP", "your VP", "VP you have"), write=fix.your_vp)
_yours("your shards", lambda s: s.you.shards or 0, things("you have", "Shard(s)"), write=fix.your_shards)
