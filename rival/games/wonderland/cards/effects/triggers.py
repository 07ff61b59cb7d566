"""The moments that a card can wait for."""

from functools import partial
from typing import Any

from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import is_own
from rival.games.wonderland.components import chip
from rival.games.wonderland.rules.resolving import Refresh
from rival.games.wonderland.state import Wonderland

on.LANGUAGE.watching = on.AFTER_DRAW


def trigger(text: str, says: str, *reads: str, help: str = "", **details: Any) -> None:
    on.LANGUAGE.add_trigger(text, "", help, says=says, reads=reads, **details)


def _is_a(state: Wonderland, about: str, own: str, kind: str) -> bool:
    return state.is_a(about, kind)


def _to_madness(state: Wonderland, about: str, own: str) -> bool:
    """The Madness just drawn has struck by the time that its track is checked."""
    return state.in_a_row("madness") > 0 and any(isinstance(step, Refresh) for step in state.agenda)


_draws = partial(trigger, event=on.DRAWS)
_draws(
    on.DRAWS,
    "when {it} draws {chip:a}",
    "draw {chip} from bag",
    "{chip} (is (drawn|revealed) [by|from bag]|comes out of bag)",
    help="Madness has not struck yet.",
    fits=_is_a,
)
_draws(on.DRAWS_THIS, "when this chip is played", "play (this|this chip)", fits=is_own, opens=True)
_draws(
    on.DRAWS_PLAYABLE,
    "when {it} draws a chip other than Madness or Poison",
    "draw (non-Madness [chip]|chip other than Madness)",
    fits=lambda state, about, own: not chip(about).cost,
)
_draws(
    "draws double madness",
    "when {it} draws a double Madness chip",
    fits=lambda state, about, own: chip(about).cost == 2,
)
_draws(
    "draws {n} {chip} in a row",
    "when {it} draws {n} {chip:n} in a row",
    fits=lambda state, about, own, number, kind: state.in_a_row(kind) >= number,
    traits=(on.ORDER,),
)
trigger(on.ABOUT_TO_DRAW, "before each draw", "(before|would) draw [chip]", help="It has decided to draw.")
trigger(on.AFTER_DRAW, "after each draw", help="It has drawn or halted, and both trackers have moved.")
trigger(
    on.REVEALED,
    "when this card is revealed",
    "(revealed|on reveal|this tactic is revealed)",
    "this (card|tactic) (is drawn|becomes Active)",
    help="On a tactic: the card starts, after any bonus.",
    opens=True,
)
trigger(on.EXHAUSTS_THIS, "when this chip is Exhausted", "exhaust this chip", help="In any way.", fits=is_own)
trigger(
    on.REFRESHES,
    "when {it} refreshes {its} bag",
    "(refresh|bag is refreshed|Madness track (fills|is full))",
    help="In a battle.",
)

trigger(
    on.BATTLE_STARTS,
    "at the start of a battle",
    "([next] battle starts|start of next battle)",
    "(start of|before) battle [starts|fights|takes part in]",
    help="One in which it has units.",
)
for _text, _unit in (
    (on.LOSES_UNIT, "a unit"),
    (on.LOSES_SUPPORTER, "a supporter"),
    (on.LOSES_LEADER, "{its} Leader"),
):
    trigger(
        _text, f"when {{it}} loses {_unit}", f"{_unit} is (lost|removed) [from board]", help="Once for each."
    )
    trigger(
        f"{_text} to madness",
        f"when {{it}} loses {_unit} to Madness",
        f"{_unit} is lost to Madness",
        event=_text,
        fits=_to_madness,
    )
_would_lose = partial(trigger, event=on.WOULD_LOSE_UNIT, instead="lose 1 fewer unit", help="In a battle.")
_would_lose(on.WOULD_LOSE_UNIT, "when {it} would lose a unit", "unit would be lost")
_would_lose(
    "would lose supporter",
    "when {it} would lose a supporter",
    fits=lambda state, about, own: state.regions[state.here].supporters > 0,
)
trigger(on.HALTS, "when {it} halts")
trigger(on.BUSTS, "when {it} busts")
trigger(on.YOU_HALT, "when you halt")
trigger(on.YOU_BUST, "when you bust against {it}", "bust")

_yours = partial(trigger, traits=(on.YOUR_CHIP,))
_yours(on.YOU_DRAW, "when you draw {chip:a}", fits=_is_a)
_yours(on.SAME_KIND, "when {it} draws the same kind of chip as you")
_yours(on.YOU_LOSE_UNIT, "when you lose a unit", "lose unit [battle] against opponent", help="Once for each.")
_yours(on.YOU_LOSE_TO_MADNESS, "when you lose a unit to Madness", help="Once for each.")

_CASTLE = "(places|builds|gains) (castle [or turns upright]|or (completes|upgrades) castle)"
_asked = partial(trigger, traits=(on.UNSEEN,), event=on.BATTLE_ENDS)
_asked("you complete feat", "when you complete a Feat", help="Do you complete a Feat in this battle?")
_asked("you forge", "when you forge a chip", "forge", help="Do you forge after this battle?")
_asked("you gain castle", "when you gain a castle step", _CASTLE, help="Do you build on a castle now?")
_asked = partial(_asked, event="you draw madness")
_asked("you use shield", "when you use your Shield", "(break|flip) Shield", help="Did you use your Shield?")
_asked("you refresh", "when you refresh your bag", "refresh", help="Did that refresh your bag?")

trigger(on.WOULD_TIE, "when {it} would tie a battle", help="For first place, before the awards.")
_result = partial(trigger, traits=(on.DECIDED,))
_result(on.WINS, "when {it} wins a battle", "(win|winning battle|takes first place)", help="A tie is no win.")
_result(
    "ties battle",
    "when {it} ties a battle",
    event=on.BATTLE_ENDS,
    fits=lambda state, about, own: state.fight.outcome == "tied",
)
_result(on.LOSES, "when {it} loses a battle", "(lose|losing battle|is defeated)", help="A tie is no loss.")
_result(
    on.SECOND,
    "when {it} takes second place",
    "(come|finish|place) [in] second [place]",
    "finish battle in second place",
    help="It is behind you, and has reached Local Resistance.",
)
_says = "when you win a battle against {it}"
_result(on.YOU_WIN, _says, "win [battle]", "(beat|defeat) opponent", help="You alone are first.")
_says = "when you lose a battle against {it}"
_result(on.YOU_LOSE, _says, "lose [battle]", help="You took part, and are not first.")
_result(
    on.BATTLE_ENDS,
    "at the end of a battle",
    "([next] battle (ends|is over)|after [next] battle|end battle)",
    "end of battle (fought|takes part) [in]",
    help="After the awards, before forging.",
)
_result(on.AFTER_FORGING, "after the forging step", "after forging", help="Its chips are still Active.")

trigger(
    on.FORGES, "when {it} forges {kind:a}", "(forged {kind}|{kind} is forged)", "forges => chip", fits=_is_a
)
trigger(
    "forges this chip",
    "when {it} forges this chip",
    "(this chip is forged|forge this)",
    event=on.FORGES,
    fits=is_own,
)
trigger(on.FEAT, "when {it} completes a Feat")
trigger(on.GAINS_CASTLE, "when {it} gains a castle step", _CASTLE)
trigger(on.GAINS_SHARD, "when {it} gains a Shard", "would gain Shard", instead="discard 1 shard")
trigger(on.GAINS_QUEST, "when {it} gains a Quest", "draws Quest")
trigger(on.LOSES_THIS, "when {it} loses this figure", "this figure is (lost|removed)", fits=is_own)
trigger(
    f"{on.LOSES_THIS} to madness",
    "when {it} loses this figure to Madness",
    "this figure is lost to Madness",
    event=on.LOSES_THIS,
    fits=lambda *event: is_own(*event) and _to_madness(*event),
)

_outside = partial(trigger, traits=(on.OUTSIDE,))
_outside(on.GAINS_THIS, "when {it} gains this card", "(gain this figure|this figure is gained)", fits=is_own)
_outside(on.PLACES_THIS, "when {it} places this figure", "this figure is placed", fits=is_own)
_outside(on.GAINS_CARD, "when {it} gains a Wonderlandian")
_outside(
    "game starts",
    "at the start of the game",
    "[during] setup",
    event=on.TEA_STARTS,
    fits=lambda state, about, own: state.round == 1,
)
_outside(on.TEA_STARTS, "at the start of each Tea Party", "((Tea Party|round) starts|start of round)")
_outside(on.TAKES_CARD, "when {it} takes a Tea Party card", help="After it has had the card's rewards.")
_outside(
    on.PASSES_HEAD, "when {it} passes the Head of the Table", "[Leader] (passes|reaches|visits) Head of Table"
)
_outside(on.PLACES_LEADER, "when {it} places {its} Leader", "(place Leader|Leader is placed) [in region]")
_outside(
    on.TEA_ENDS,
    "at the end of each Tea Party",
    "(Tea Party ends|after Tea Party)",
    help="After the Leaders are placed, before Madness is added.",
)
_outside(on.WAR_STARTS, "at the start of each War Phase", "War Phase starts")
_outside(on.WAR_ENDS, "at the end of each War Phase", "((War Phase|round) ends|end of round|after War Phase)")
_outside(
    on.GAME_ENDS,
    "at the end of the game",
    "(game ends|[during] final scoring)",
    help="Before the final score.",
)
