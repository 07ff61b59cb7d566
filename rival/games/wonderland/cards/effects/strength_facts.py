"""What a card can read of the strengths in a battle, and of how each side stands in it."""

from functools import partial

from rival.engine.cards.terms import Count, Statement
from rival.games.wonderland.cards.effects.adding import battle_fact, fact
from rival.games.wonderland.cards.vocabulary import DECIDED
from rival.games.wonderland.components import TRACK_END
from rival.games.wonderland.corrections import setters as fix
from rival.games.wonderland.state import Wonderland


def undecided(state: Wonderland) -> bool:
    return state.battle is not None and not state.battle.outcome


_strength = partial(battle_fact, group="Strength", high=TRACK_END, applies=undecided)
_TRACKER = ("[total] strength [total] [here]", "tracker [space]")
_says = Count("{it} has {n} strength", "{its} strength", "strength {it} has", "less")
_strength("strength", lambda s: s.fight.strength, _says, *_TRACKER, write=fix.strength)
_says = Count("you have {n} strength", "your strength", "strength you have", "less")
_strength("your strength", lambda s: s.fight.yours, _says, *_TRACKER, write=fix.in_battle("yours"))

_gap = partial(battle_fact, low=-TRACK_END, high=TRACK_END)
_PASSES = "(ahead of|above|past|beats|beaten|beating|exceeds|leads|leading|passes|passed|surpasses)"


def _against(other: str) -> tuple[str, ...]:
    """The ways of saying by how much one strength leads another."""
    trails = f"[strength] (below|trails|trailing|behind) {other} [strength]"
    return (
        f"[strength] {_PASSES} {other} [strength]",
        f"[strength] {_PASSES} {other} [strength] => >= 1",
        f"(+ strength|strength (+|higher|greater)) than {other} [strength]",
        f"{trails} => -",
        f"{trails} => <= -1",
        f"[strength] (matches|matched|meets|equals|tied with|level with) or {_PASSES} {other} => >= 0",
    )


_gap(
    "lead",
    lambda s: s.fight.strength - max(s.fight.yours, s.local_resistance),
    Count(
        "{it} leads by {n}",
        "{its} lead",
        below="{it} trails by {n}",
        cases={
            ">= 1": "{it} is in the lead",
            ">= 0": "{it} is level or leading",
            "= 0": "{it} is level for first place",
        },
    ),
    "[strength] (lead|leading|winning|ahead) [here] [strength]",
    "(leads|leading|winning|ahead|highest strength|first place) [here] => >= 1",
    "losing [here] => <= -1",
    *_against("[both] opponent and Local Resistance")[:2],
    help="Its strength less the higher of yours and Local Resistance.",
)
_gap(
    "lead over you",
    lambda s: s.fight.strength - s.fight.yours,
    Count(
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
    *_against("opponent"),
    "[strength] ahead [strength]",
    "ahead => >= 1",
    "[strength] (behind|trailing) [strength] => -",
    "(trails|trailing|behind) => <= -1",
    "[strength] (ties|tied|matches|equals) opponent [strength] => = 0",
    "[strength] (ties|tied) => = 0",
)
_gap(
    "your lead",
    lambda s: s.fight.yours - s.fight.strength,
    Count("you lead {it} by {n}", "your lead", below="you trail {it} by {n}"),
    *_against("[opponent]"),
    "[strength] (winning|ahead) [strength]",
    "(winning|ahead) => >= 1",
)
_gap(
    "margin",
    lambda s: s.fight.strength - s.local_resistance,
    Count(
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
    *_against("Local Resistance"),
    "[strength] matched Local Resistance => >= 0",
)
_says = Count("Local Resistance is {n}", "Local Resistance", fewer="less")
fact("local resistance", lambda s: s.local_resistance, _says, help="3, 5 or 7, by round.")

battle_fact(
    "on a forge symbol",
    lambda s: s.fight.strength in (s.forge_spaces or ()),
    Statement("{it} is on a Forge symbol", "{it} is not on a Forge symbol"),
    "[tracker|strength] [lands|landed|sits|stops|rests|ends] on Forge symbol",
)
battle_fact(
    "draws",
    lambda s: s.fight.draws,
    Count("{it} has drawn {n} chip(s)", "the number of {its} draws", "chip(s) {it} has drawn this battle"),
    "((draw|drawing) (chip|time)|made draw|chip drawn) [here]",
    help="Its draws in this battle, not counting extra ones.",
    write=fix.in_battle("draws"),
    applies=undecided,
)
battle_fact(
    "award",
    lambda s: s.award or 0,
    Count("the battle is worth {n} VP", "the battle's award", "VP of the battle's award", "less"),
    "[first place] (here|region) [victory] (worth|award) [VP]",
    help="This battle's VP for first place.",
    write=fix.award,
    applies=lambda s: s.here is not None,
)


_words = Statement("{it} is in second place", "{it} is not in second place")
fact(
    "second place",
    lambda s: s.fight.outcome == "second",
    _words,
    "(came|finished|placed|took) second [place]",
    traits=(DECIDED,),
)


def _you_are(name: str, statuses: tuple[str, ...], yes: str, no: str, *reads: str) -> None:
    battle_fact(name, lambda s: s.fight.you in statuses, Statement(yes, no), *reads)


_you_are("you halted", ("halted",), "you have halted", "you have not halted")
_you_are("you bust", ("bust",), "you have bust", "you have not bust")
_you_are("you drawing", ("drawing",), "you are still drawing", "you are no longer drawing")
_you_are(
    "you opposing", ("drawing", "halted"), "you are opposing {it} here", "you are not opposing {it} here"
)
_TAKE_PART = "((take|took|taking) part|present|fighting|fought) [here] => no"
_you_are("you absent", ("absent",), "you are not in the battle", "you are in the battle", _TAKE_PART)
