"""What a card can read of the strengths in a battle, and of how each side stands in it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rival.engine.cards.language import Language
from rival.engine.cards.reader.tokens import ORDINALS
from rival.engine.cards.terms import Count, Statement
from rival.games.wonderland import components as box
from rival.games.wonderland.cards.vocabulary import (
    DECIDED,
    LANGUAGE,
    OF_A_BATTLE,
)
from rival.games.wonderland.corrections import setters as fix
from rival.games.wonderland.state import Wonderland

_LANGUAGE: Language[Wonderland] = LANGUAGE
group = partial(_LANGUAGE.fact_group, wrap=fix.after_setup)
in_battle = partial(group, traits=(OF_A_BATTLE,))
_GAP = "[strength]"


def undecided(state: Wonderland) -> bool:
    return state.battle is not None and not state.battle.outcome


def yes_no(
    name: str, negative: str, help: str, read: Callable[[Wonderland], bool], yes: str, no: str, **details: Any
) -> None:
    in_battle("Battle")(name, help, read, negative=negative, says=Statement(yes, no), **details)


add = in_battle("Strength", high=box.TRACK_END, applies=undecided)
add(
    "strength",
    "The Rival's, in this battle.",
    lambda s: s.fight.strength,
    fix.strength,
    says=Count("{it} has {n} strength", "{its} strength", "strength {it} has", "less"),
    reads=("[total] strength [total] [here]", "tracker [space]"),
)
add(
    "your strength",
    "Yours, in this battle.",
    lambda s: s.fight.yours,
    fix.in_battle("yours"),
    says=Count("you have {n} strength", "your strength", "strength you have", "less"),
    reads=("[total] strength [total] [here]", "tracker [space]"),
)
add = in_battle("Strength", low=-box.TRACK_END, high=box.TRACK_END)
add(
    "lead",
    "Its strength less the higher of yours and Local Resistance.",
    lambda s: s.fight.strength - max(s.fight.yours, s.local_resistance),
    says=Count(
        "{it} leads by {n}",
        "{its} lead",
        below="{it} trails by {n}",
        cases={
            ">= 1": "{it} is in the lead",
            ">= 0": "{it} is level or leading",
            "= 0": "{it} is level for first place",
        },
    ),
    reads=(
        f"{_GAP} (lead|leading|winning|ahead) [here] {_GAP}",
        f"{_GAP} (trail|losing) [here] {_GAP} => -",
        "(take lead|leading|winning|ahead|highest strength|most strength|first place) [here] => >= 1",
        "[strength] (ahead of|beats|beating|leads|exceeds|(greater|higher|more) than) [both] opponent and "
        "Local Resistance => >= 1",
        "would win [here] => >= 1",
        "losing [here] => <= -1",
        "(tie|tied) for (first [place]|lead) => = 0",
        "(ahead of|beats|beating|leads) [both] opponent and Local Resistance [strength]",
        "leads battle => >= 1",
    ),
)
add(
    "lead over you",
    "Its strength less yours.",
    lambda s: s.fight.strength - s.fight.yours,
    says=Count(
        "{it} leads you by {n}",
        "{its} lead over you",
        below="{it} trails you by {n}",
        cases={
            ">= 1": "{it} is ahead of you",
            ">= 0": "{it} is level with or ahead of you",
            "= 0": "{it} is level with you",
            "<= -1": "{it} is behind you",
        },
    ),
    reads=(
        f"{_GAP} ((ahead of|above|beats|beating|exceeds|leads|leading|lead over) opponent|ahead) {_GAP}",
        "(+ strength|strength +|strength (higher|greater)) than opponent [strength]",
        f"{_GAP} ((below|trails) opponent|([falls] behind|trailing) [opponent]) {_GAP} => -",
        "(- strength|strength -|strength (lower|less)) than opponent [strength] => -",
        "ahead => >= 1",
        "(trails|trailing|behind|falls behind) => <= -1",
        "(tied|level) [opponent] or ahead [opponent] => >= 0",
        "[strength] (leads|leading|beats|beating|exceeds|passes|passed|overtakes|above) opponent "
        "[strength] => >= 1",
        "[strength] (matches or (beats|exceeds)|tied with or ahead of) opponent [strength] => >= 0",
        "[strength] (ties|tied|matches|equals|level) [opponent] [strength] => = 0",
        "[strength] (trails|trailing|falls behind|below) opponent [strength] => <= -1",
    ),
)
add(
    "your lead",
    "Your strength less its.",
    lambda s: s.fight.yours - s.fight.strength,
    says=Count("you lead {it} by {n}", "your lead", below="you trail {it} by {n}"),
    reads=(
        f"{_GAP} (lead|leading|winning|ahead|above|beat|exceed) [opponent] {_GAP}",
        "(+ strength|strength +|strength (higher|greater)) than opponent [strength]",
        f"{_GAP} (trail|trailing|losing|behind) [opponent] {_GAP} => -",
        "[strength] (lead|take lead|leading|winning|ahead|beat|exceed|pass|overtake) "
        "[opponent] [strength] => >= 1",
        "(trail|trailing|losing|behind) [opponent] => <= -1",
        "(tie|tied|level) opponent => = 0",
    ),
)
add(
    "margin",
    "Its strength less Local Resistance.",
    lambda s: s.fight.strength - s.local_resistance,
    says=Count(
        "{it} beats Local Resistance by {n}",
        "{its} lead over Local Resistance",
        below="{it} trails Local Resistance by {n}",
        cases={
            ">= 1": "{it} has passed Local Resistance",
            ">= 0": "{it} has reached Local Resistance",
            "= 0": "{it} is level with Local Resistance",
            "<= -1": "{it} is below Local Resistance",
        },
    ),
    reads=(
        f"{_GAP} (above|over|past|passed|passes|exceeds|ahead of|leads) Local Resistance {_GAP}",
        "[strength] (above|past|passes|exceeds|surpasses|surpassed|beats|beaten|ahead of) "
        "Local Resistance => >= 1",
        "[strength] (reaches|(matches|matched|meets|equals|reached) or (beats|exceeds|passes|passed)) "
        "Local Resistance => >= 0",
        "[strength] (passes or matches|passed or matched|matched) Local Resistance => >= 0",
        "strength (below|under) Local Resistance => <= -1",
        "[strength] tied with or above Local Resistance => >= 0",
        "(+ strength|strength +|strength (higher|greater)) than Local Resistance",
    ),
)
group("Strength")(
    "local resistance",
    "3, 5 or 7, by round.",
    lambda s: s.local_resistance,
    says=Count("Local Resistance is {n}", "Local Resistance", fewer="less"),
)

add = in_battle("Battle")
yes_no(
    "on a forge symbol",
    "off the forge symbols",
    "Its strength is on a Forge symbol of the Battle track.",
    lambda s: s.fight.strength in (s.forge_spaces or ()),
    "{it} is on a Forge symbol",
    "{it} is not on a Forge symbol",
    reads=(
        "[tracker|strength] [lands|landed|sits|stops|rests|ends [draw]] on Forge symbol [on Battle track]",
    ),
)
add(
    "draws",
    "Its draws in this battle, not counting extra ones.",
    lambda s: s.fight.draws,
    fix.in_battle("draws"),
    applies=undecided,
    says=Count(
        "{it} has drawn {n} chip(s)", "the number of {its} draws", "chip(s) {it} has drawn this battle"
    ),
    reads=(
        "(draw|drawing) (chip|time) [here]",
        "(made draw|chip drawn) [here]",
        *(f"{nth} draw [here] => >= {number}" for number, nth in enumerate(ORDINALS, 1) if number > 1),
    ),
)
for _name, _negative, _statuses, _yes, _no, _reads in (
    ("you halted", "you have not halted", ("halted",), "you have halted", "you have not halted", ()),
    ("you bust", "you have not bust", ("bust",), "you have bust", "you have not bust", ()),
    ("you drawing", "you are out", ("drawing",), "you are still drawing", "you are no longer drawing", ()),
    (
        "you absent",
        "you take part",
        ("absent",),
        "you are not in the battle",
        "you are in the battle",
        ("absent", "((take|took|taking) part|participating|present|fighting|fought) [here] => no"),
    ),
    (
        "you opposing",
        "you are not opposing",
        ("drawing", "halted"),
        "you are opposing {it} here",
        "you are not opposing {it} here",
        (),
    ),
):
    _is = partial(lambda statuses, state: state.fight.you in statuses, _statuses)
    yes_no(_name, _negative, f"{_yes.format(it='it').capitalize()}.", _is, _yes, _no, reads=_reads)
yes_no(
    "halted",
    "has not halted",
    "It has halted.",
    lambda s: s.fight.rival == "halted",
    "{it} has halted",
    "{it} has not halted",
)
yes_no(
    "even strength",
    "odd strength",
    "Its strength is an even number.",
    lambda s: s.fight.strength % 2 == 0,
    "{its} strength is even",
    "{its} strength is odd",
    reads=("even [number] strength", "odd [number] strength => no"),
)
yes_no(
    "second place",
    "out of second place",
    "It has taken second place in this battle.",
    lambda s: s.fight.outcome == "second",
    "{it} is in second place",
    "{it} is not in second place",
    reads=("(came|finished|placed|took) second [place]",),
    traits=(DECIDED,),
)
yes_no(
    "lost",
    "has not lost",
    "It took part in this battle and is not first.",
    lambda s: s.fight.outcome in ("second", "nothing"),
    "{it} has lost the battle",
    "{it} has not lost the battle",
    reads=("lost",),
    traits=(DECIDED,),
)
add(
    "award",
    "This battle's VP for first place.",
    lambda s: s.award or 0,
    fix.award,
    applies=lambda s: s.here is not None,
    says=Count("the battle is worth {n} VP", "the battle's award", "VP of the battle's award", "less"),
    reads=("[first place] (here|region) [victory] (worth|award) [VP]",),
)
