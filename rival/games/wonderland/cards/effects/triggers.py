"""The moments that a card can wait for."""

from functools import partial

from rival.engine.cards.reader.tokens import ORDINALS
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.effects.battle_triggers import AFTER_DRAW, WOULD_LOSE_UNIT, is_own
from rival.games.wonderland.cards.vocabulary import DECIDED, LANGUAGE, ORDER, OUTSIDE
from rival.games.wonderland.components import chip
from rival.games.wonderland.state import Wonderland

_CASTLE = (
    "(places|builds|gains) castle [or (turns|stands) [castle] upright]",
    "(places|builds) or (completes|upgrades) castle",
)


LANGUAGE.watching = AFTER_DRAW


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
    reads=("play (this|this chip)", "this is played"),
    event=on.DRAWS,
    fits=is_own,
    opens=True,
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
    "draws double madness",
    help="It draws a Madness chip that costs two units.",
    says="when {it} draws a double Madness chip",
    event=on.DRAWS,
    fits=lambda state, about, own: chip(about).cost == 2,
)
add(
    "draws chip number {n}",
    help="Counting every chip of this battle.",
    says="when {it} draws chip number {n}",
    reads=tuple(f"draw {nth} chip [[of] battle] => {n}" for n, nth in enumerate(ORDINALS, 1) if n > 1),
    event=on.DRAWS,
    fits=lambda state, about, own, number: len(state.fight.drawn) == number,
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
        "[next] battle (starts|is fought)",
        "start of next battle",
        "before battle [starts]",
        "(start of|before) battle (fights|takes part in|is in)",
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
add(
    on.LOSES_LEADER,
    help="Its Leader leaves the board.",
    says="when {it} loses {its} Leader",
    reads=("Leader is (lost|removed) [from board]",),
)
add(
    "would lose supporter",
    help="It is about to lose units in the battle, and has a supporter there.",
    says="when {it} would lose a supporter",
    event=WOULD_LOSE_UNIT,
    fits=lambda state, about, own: state.regions[state.here].supporters > 0,
    instead="lose 1 fewer unit",
)
add(
    "would bust",
    help="It is about to lose its last unit in the battle.",
    says="when {it} would bust",
    reads=("would lose (last unit|Leader)",),
    event=WOULD_LOSE_UNIT,
    fits=lambda state, about, own: state.fight.threat >= state.units(state.here),
    instead="keep its last unit",
)
for _text, _unit in (
    (on.LOSES_UNIT, "unit"),
    (on.LOSES_SUPPORTER, "supporter"),
    (on.LOSES_FIGURE, "Wonderlandian"),
):
    add(
        _text,
        help=f"Once for each {_unit} that it loses.",
        says=f"when {{it}} loses a {_unit}",
        reads=(f"{_unit} is lost",),
    )
add(
    "loses unit to madness",
    help="Once for each unit that it loses, if its latest chip is Madness.",
    says="when {it} loses a unit to Madness",
    event=on.LOSES_UNIT,
    fits=lambda state, about, own: state.in_a_row("madness") > 0,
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

add = partial(add, traits=(on.UNSEEN,), event=on.BATTLE_ENDS)
add("you complete feat", help="Do you complete a Feat in this battle?", says="when you complete a Feat")
add("you forge", help="Do you forge after this battle?", says="when you forge a chip", reads=("forge",))
add(
    "you gain castle",
    help="Do you build on a castle after this battle?",
    says="when you gain a castle step",
    reads=_CASTLE,
)
add = partial(add, event="you draw madness")
add(
    "you use shield",
    help="Did you use your Shield?",
    says="when you use your Shield",
    reads=("(break|flip) Shield", "block [Madness] with Shield", "Shield (breaks|is broken)"),
)
add("you refresh", help="Did that refresh your bag?", says="when you refresh your bag", reads=("refresh",))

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
    reads=(
        "battle (ends|is over)",
        "after [next] battle",
        "next battle ends",
        "end of battle (fought|takes part) [in]",
        "end battle",
    ),
)
add(
    "does not win",
    help="A battle that it took part in ends in anything but its win.",
    says="when {it} does not win a battle",
    reads=("does not (win|take first place)",),
    event=on.BATTLE_ENDS,
    fits=lambda state, about, own: state.fight.outcome != "won",
)
add(
    "takes no award",
    help="A battle that it took part in ends, and it has no place.",
    says="when {it} takes no award",
    reads=("(ends battle with no|ends battle without|gains no|does not gain) [Victory] award",),
    event=on.BATTLE_ENDS,
    fits=lambda state, about, own: state.fight.outcome == "nothing",
)
add(
    "survives battle",
    help="A battle ends, and it has not bust.",
    says="when {it} survives a battle",
    reads=("this figure survives [battle]",),
    event=on.BATTLE_ENDS,
    fits=lambda state, about, own: state.fight.rival != "bust",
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
    reads=_CASTLE,
)
add(
    on.GAINS_SHARD,
    help="Once for each Shard.",
    says="when {it} gains a Shard",
    reads=("would gain Shard",),
    instead="discard 1 shard",
)
add(on.GAINS_QUEST, help="Once for each Quest.", says="when {it} gains a Quest", reads=("draws Quest",))
add(on.ROLLS, help="The Shard die is rolled for it.", says="when {it} rolls the Shard die")

add = partial(LANGUAGE.add_trigger, group="Wonderlandians", fits=is_own, traits=(OUTSIDE,))
add(
    on.GAINS_THIS,
    help="On a Wonderlandian: it gains that card.",
    says="when {it} gains this card",
    reads=("gain (this chip|this Wonderlandian)", "(this chip|this card) is gained"),
)
add(
    on.PLACES_THIS,
    help="On a Wonderlandian: it places that card's figure.",
    says="when {it} places this figure",
    reads=("this figure is placed [in a region]",),
)
add(
    on.LOSES_THIS,
    help="On a Wonderlandian: it loses that card's figure.",
    says="when {it} loses this figure",
    reads=("this figure is (lost|removed)",),
    traits=(),
)
add(on.GAINS_CARD, help="It gains any Wonderlandian card.", says="when {it} gains a Wonderlandian", fits=None)

add = partial(LANGUAGE.add_trigger, group="Game", traits=(OUTSIDE,))
add(
    "game starts",
    help="Before the first turn of the game.",
    says="at the start of the game",
    reads=("game starts", "[during] setup"),
    event=on.TEA_STARTS,
    fits=lambda state, about, own: state.round == 1,
)
add(
    on.TEA_STARTS,
    help="Before the first turn of each Tea Party.",
    says="at the start of each Tea Party",
    reads=("(Tea Party|round) starts", "start of round", "before Tea Party"),
)
add(
    on.TAKES_CARD,
    help="After it has had the card's rewards.",
    says="when {it} takes a Tea Party card",
    reads=("(end of|after) Tea Party turn",),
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
