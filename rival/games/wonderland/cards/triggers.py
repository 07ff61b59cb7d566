"""The moments that a card can wait for, and the standing lines that imply one."""

from functools import partial

from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.effects.battle_triggers import AFTER_DRAW, is_own
from rival.games.wonderland.cards.vocabulary import DECIDED, LANGUAGE, ORDER, OUTSIDE
from rival.games.wonderland.components import CASTLE_STRENGTH, CASTLE_VP, QUEST_VP, chip
from rival.games.wonderland.state import Wonderland


def _is_a(state: Wonderland, about: str, own: str, kind: str) -> bool:
    return state.is_a(about, kind)


add = partial(LANGUAGE.add_trigger, group="Drawing")
add(
    on.DRAWS,
    help="It draws a chip of this kind. Madness has not struck yet.",
    says="when {it} draws {chip:a}",
    reads=("draw {chip} [from bag]", "{chip} is (drawn|revealed) [by|from bag]", "{chip} comes out of bag"),
    fits=_is_a,
)
add(
    on.DRAWS_THIS,
    help="On an ally or a Wonderlandian: it draws that card's own chip.",
    says="when this chip is played",
    reads=("played", "play this [chip]", "this is played", "on play"),
    event=on.DRAWS,
    fits=is_own,
)
add(
    on.DRAWS_PLAYABLE,
    help="It draws any chip but Madness and Poison, which have no strength.",
    says="when {it} draws a chip other than Madness or Poison",
    reads=("draw (non-Madness [chip]|chip other than Madness)", "place chip on Active track"),
    event=on.DRAWS,
    fits=lambda state, about, own: not chip(about).cost,
)
add(
    on.IN_A_ROW,
    help="Its latest chips of this battle are all of this kind.",
    says="when {it} draws {n} {chip:n} in a row",
    reads=("draw {n} consecutive {chip}",),
    event=on.DRAWS,
    fits=lambda state, about, own, number, kind: state.in_a_row(kind) >= number,
    traits=(ORDER,),
)
add(
    on.ABOUT_TO_DRAW,
    help="It has decided to draw.",
    says="before each draw",
    reads=("before draw [chip]", "would draw [chip] [from bag]"),
)
add(
    on.REFRESHES,
    help="Its Madness and Exhausted chips return to the bag in a battle.",
    says="when {it} refreshes {its} bag",
    reads=("refresh", "bag [is] refreshed", "fills Madness track", "Madness track (fills|is filled|is full)"),
)

add = partial(LANGUAGE.add_trigger, group="Battle")
add(
    on.BATTLE_STARTS,
    help="A battle in which it has units is about to begin.",
    says="at the start of a battle",
    reads=(
        "battle starts",
        "before battle [starts]",
        "start of battle (fights|takes part in)",
        "enters battle",
    ),
)
add(
    "reaches {n} strength",
    help="After a draw, it has at least this much. An ability acts on it once a battle.",
    says="when {it} reaches {n} strength",
    reads=("(strength|tracker) reaches {n}",),
    event=AFTER_DRAW,
    fits=lambda state, about, own, number: state.fight.strength >= number,
    traits=(on.ONCE_A_BATTLE,),
)
for _text, _unit in ((on.LOSES_UNIT, "unit"), (on.LOSES_SUPPORTER, "supporter")):
    add(
        _text,
        help=f"Once for each {_unit} that it loses.",
        says=f"when {{it}} loses a {_unit}",
        reads=(f"{_unit} is lost",),
    )
add(on.HALTS, help="It halts.", says="when {it} halts")
add(on.BUSTS, help="It has no unit left in the battle.", says="when {it} busts")

add = partial(LANGUAGE.add_trigger, group="Your side")
add(on.YOU_HALT, help="You halt.", says="when you halt")
add(
    on.YOU_BUST,
    help="You bust, in a battle that it is in.",
    says="when you bust against {it}",
    reads=("bust",),
)
add = partial(add, traits=(on.YOUR_CHIP,))
add(
    on.YOU_DRAW,
    help="You draw a chip of this kind.",
    says="when you draw {chip:a}",
    reads=("draw {chip} [from bag]",),
    fits=_is_a,
)
add(
    on.SAME_KIND,
    help="In one draw, its chip and yours are of one kind.",
    says="when {it} draws the same kind of chip as you",
    reads=("draw same (kind|chip kind) as opponent",),
)
add(
    on.YOU_LOSE_UNIT,
    help="Once for each unit that you lose in the battle.",
    says="when you lose a unit",
    reads=("lose unit [battle] against opponent", "unit is lost"),
)
add(
    on.YOU_LOSE_TO_MADNESS,
    help="Once for each unit that your Madness costs you.",
    says="when you lose a unit to Madness",
)

add = partial(LANGUAGE.add_trigger, group="Result", traits=(DECIDED,))
add(
    on.WINS,
    help="It alone takes first place. A tie is no win.",
    says="when {it} wins a battle",
    reads=("win", "winning battle", "(takes|finishes in) first place", "(beats|defeats) opponent"),
)
add(
    on.LOSES,
    help="It took part and is not first. A tie is no loss.",
    says="when {it} loses a battle",
    reads=("lose", "losing battle", "is defeated"),
)
add(
    on.BATTLE_ENDS,
    help="After the awards, before forging.",
    says="at the end of a battle",
    reads=("battle (ends|is over)", "after battle", "end of battle (fought|takes part) [in]", "end battle"),
)
add(
    on.AFTER_FORGING,
    help="After a battle's forging step, while its chips are still Active.",
    says="after the forging step",
    reads=("after forging",),
)

add = partial(LANGUAGE.add_trigger, group="Forging and Feats")
add(
    on.FORGES,
    help="It forges a chip of this kind.",
    says="when {it} forges {kind:a}",
    reads=("forged {kind}", "{kind} is forged", "forges => chip"),
    fits=_is_a,
)
add(
    on.FEAT,
    help="It scores a Quest through a Feat.",
    says="when {it} completes a Feat",
    reads=("complete Quest Feat",),
)
add(
    on.GAINS_CASTLE,
    help="It places a castle, or stands one upright.",
    says="when {it} gains a castle step",
    reads=("(places|builds|gains) castle [or turns upright]",),
)
add(on.ROLLS, help="The Shard die is rolled for it.", says="when {it} rolls the Shard die")

add = partial(LANGUAGE.add_trigger, group="Wonderlandians", fits=is_own)
add(
    on.GAINS_THIS,
    help="On a Wonderlandian: it gains that card.",
    says="when {it} gains this card",
    reads=("gain (this chip|this Wonderlandian)", "[(this chip|this card) is] gained"),
)
add(
    on.PLACES_THIS,
    help="On a Wonderlandian: it places that card's figure.",
    says="when {it} places this figure",
    reads=("[this figure is] placed [in region]",),
)
add(
    on.LOSES_THIS,
    help="On a Wonderlandian: it loses that card's figure.",
    says="when {it} loses this figure",
    reads=("this figure is (lost|removed)",),
)
add(on.GAINS_CARD, help="It gains any Wonderlandian card.", says="when {it} gains a Wonderlandian", fits=None)

add = partial(LANGUAGE.add_trigger, group="Game", traits=(OUTSIDE,))
add(
    on.TEA_STARTS,
    help="Before the first turn of each Tea Party.",
    says="at the start of each Tea Party",
    reads=("(Tea Party|round) starts", "start of round", "before Tea Party"),
)
add(
    on.PASSES_HEAD,
    help="Its Leader passes the Head of the Table.",
    says="when {it} passes the Head of the Table",
    reads=("[Leader] (passes|reaches|visits|moves past) Head of [the] Table",),
)
add(
    on.PLACES_LEADER,
    help="Its Leader goes to a region as a Tea Party ends.",
    says="when {it} places {its} Leader",
    reads=("(place Leader|Leader is placed) [in region]",),
)
add(
    on.TEA_ENDS,
    help="After the Leaders are placed, before Madness is added.",
    says="at the end of each Tea Party",
    reads=("Tea Party ends", "after Tea Party"),
)
add(
    on.WAR_STARTS,
    help="Before the first battle of each round.",
    says="at the start of each War Phase",
    reads=("War Phase starts",),
)
add(
    on.WAR_ENDS,
    help="After the last battle of each round.",
    says="at the end of each War Phase",
    reads=("(War Phase|round) ends", "end of round", "after War Phase"),
)
add(
    on.GAME_ENDS,
    help="Before the final score.",
    says="at the end of the game",
    reads=("game ends", "[during] final scoring"),
)

_DRAWN = "[[that] [is] (drawn|revealed)]"
_FIRST = f"{_DRAWN} (each|in a|per|of each) {{once}}"
_CHIPS = f"([each|all|any] {{kind}} [and {{kind}}] {_DRAWN} [here]|first {{kind}} {_FIRST})"
_MORE = "(has|gains|adds|is worth|gives|grants|provides|counts as)"
_saying = partial(LANGUAGE.add_saying, when="draws {kind}")
_saying(
    (
        f"{_CHIPS} ({_MORE} +{{n}} [strength]|gains {{n}} strength) [each] [here|when played]",
        f"(increase|raise) (strength of {_CHIPS}|{_CHIPS} strength) by {{n}}",
        f"add {{n}} [strength] to [strength of] {_CHIPS}",
        "Active {kind} have +{n} strength",
    ),
    do=on.GAINS_STRENGTH,
    example="the Rival's Faction chips have +1 Strength",
)
_saying((f"{_CHIPS} ({_MORE} -{{n}}|loses {{n}}) strength [each] [here]",), do="lose {n} strength")
for _times, _verb in ((2, "double"), (3, "triple")):
    _saying(
        (
            f"{_verb} (strength of {_CHIPS}|{_CHIPS} strength)",
            f"{_CHIPS} (counts|has|is worth) {_verb} [strength] [here]",
            f"{_CHIPS} [strength] is {_verb}d",
        ),
        do=f"multiply this chip by {_times}",
        example=f"{_verb} the Strength of the first Ally chip the Rival plays each Battle",
    )
for _printed in (1, 2, 3):
    _saying(
        (
            f"({_printed} strength {{kind}}|{{kind}} with [a] [printed] strength [of] {_printed}) "
            f"{_MORE} +{{n}} strength [here]",
        ),
        only_if=f"chip strength = {_printed}",
        do=on.GAINS_STRENGTH,
    )
_MADNESS = f"first Madness {_FIRST}"
LANGUAGE.add_saying(
    (
        f"(ignore|cancel|lose no unit (to|from)) [effect of] {_MADNESS}",
        f"{_MADNESS} (costs no unit|does not cost a unit|has no effect|is (ignored|cancelled|canceled))",
    ),
    when="draws madness",
    do="cancel the madness",
    example="ignore the first Madness chip the Rival draws each Battle",
)

_saying = partial(LANGUAGE.add_saying, when=on.BATTLE_STARTS)
_STARTS = "starts [each|all|a] [battle] (with|at) {n} strength"
_saying(
    (_STARTS.replace("{n}", "+{n}"), "(gains|has) {n} starting strength [here]"),
    do=on.GAINS_STRENGTH,
    example="the Rival starts each Battle with +2 Strength",
)
_saying((_STARTS.replace("{n}", "-{n}"),), do="you lose {n} strength", other=True)
_saying(("Leader (has|is worth) +{n} strength [here]",), only_if="leader here", do=on.GAINS_STRENGTH)
_saying(
    (
        "[each] supporter [here] [each] (adds|gives|grants|provides|has|is worth) {n} "
        "[starting] strength [each] [here]",
    ),
    do="gain {n} strength per supporters",
)
_CASTLES = "[each] castle (gives|grants|provides|adds|is worth)"
_saying(
    (
        f"{_CASTLES} +{{n}} [starting] strength [here]",
        *(f"{_CASTLES} {CASTLE_STRENGTH + n} [starting] strength [instead of 2] => {n}" for n in (1, 2, 3)),
    ),
    only_if="castle here",
    do=on.GAINS_STRENGTH,
)
for _other in (False, True):
    _do = "you set aside your shield" if _other else "set aside its shield"
    _saying(("cannot use Shield [here]", "Shield cannot be used [here]"), do=_do, other=_other)

for _piece, _worth in (("castle", CASTLE_VP), ("quest", QUEST_VP)):
    _each = f"[each] [upright|scored] {_piece} [in scoring pile] [each] (is worth|scores)"
    LANGUAGE.add_saying(
        (
            f"{_each} +{{n}} VP [each]",
            *(f"{_each} {_worth + n} VP [each] [instead of {_worth} [VP]] => {n}" for n in (1, 2, 3)),
        ),
        when=on.GAME_ENDS,
        do=f"score {{n}} more a {_piece}",
    )
