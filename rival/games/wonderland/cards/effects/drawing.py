"""The effects on how the Rival draws and halts."""

from functools import partial

from rival.engine.reason import Reason
from rival.engine.words import capital, count
from rival.games.wonderland.cards.effects.adding import effect
from rival.games.wonderland.cards.effects.strength import has_halted
from rival.games.wonderland.cards.vocabulary import AFTER_ADVANCE, DRAWING, HALTS, PREVENTS_LOSS
from rival.games.wonderland.rules.battle import ending
from rival.games.wonderland.rules.draws import Take, halt
from rival.games.wonderland.rules.tactics import Reveal, readying
from rival.games.wonderland.rules.timing import fire
from rival.games.wonderland.state import MOST, Game, Wonderland

_PICKS = (
    "(draw|look at) [next] {=n} [chip] [(from|in) bag] [and] (choose 1 to play|(play|keep) "
    "(1|strongest|stronger|highest|higher|best|better) [1|chip]"
    "|(play|keep) 1 with (higher|highest) strength) "
    "[[and] (return|put) (other|rest) [chip] [to bag]]"
)
_effect = partial(effect, group=DRAWING, unless=has_halted, yours=None)
_after_advance = partial(_effect, traits=(AFTER_ADVANCE,))


@_after_advance(
    "draw {n} chip(s)",
    "draw {n} chip [from bag] [before (opponent|first draw)]",
    "draw again => 1",
    says="draws {n} more chip(s)",
    help="More draws at once, with no Halt check. They follow the chip in hand.",
)
def draw_more(play: Game, amount: int) -> None:
    play.then(*(Take(look=1) for _ in range(amount)))


@_after_advance(
    "draw {n} chip(s) and keep one",
    _PICKS,
    says="draws {n} chip(s) and plays the strongest",
    help="One more draw: it plays the strongest of them.",
    always=True,
)
def draw_and_keep(play: Game, amount: int) -> None:
    play.then(Take(look=amount))


def _tell_choice(play: Game) -> None:
    state, battle = play.state, play.state.fight
    battle.look_for = state.acting.name
    # Just before the draw, the draw's own line says it.
    drawing = any(isinstance(step, Take) and not step.look for step in state.agenda)
    if not (play.unheard or drawing or ending(state)):
        play.say(f"{capital(state.who)}'s next chip is the strongest of {battle.look + battle.extra}.")


@_after_advance(
    "choose its next chip from {n}",
    f"(on|for) next draw {_PICKS}",
    says="picks {its} next chip as the strongest of {n}",
    help="Its next draw is the strongest of this many.",
    always=True,
)
def widen(play: Game, amount: int) -> None:
    play.state.fight.look = max(play.state.fight.look, amount)
    _tell_choice(play)


@_after_advance(
    "draw {n} extra chip(s) next time",
    "draw +{n} chip on next draw",
    "on next draw draw +{n} chip [and] (choose 1 to play|play 1) [and return rest [to bag]]",
    says="adds {n} extra chip(s) to {its} next draw",
    help="Its next draw reveals this many more, and it plays the strongest.",
    always=True,
)
def draw_extra(play: Game, amount: int) -> None:
    play.state.fight.extra = min(MOST, play.state.fight.extra + amount)
    _tell_choice(play)


@_effect(
    "make an opening draw",
    "draw [a|1] opening chip",
    "draw 1 chip and if this chip is Madness lose no unit",
    help="One more draw, in which Madness costs no unit.",
)
def opening_draw(play: Game) -> None:
    play.say(f"{capital(play.state.who)} makes an opening draw.", Reason("rival.white-queen"))
    play.then(*readying(play.state), Take(look=1, opening=True))


def _no_threat(state: Wonderland, *amounts: int) -> str:
    return "" if state.fight.threat else f"{capital(state.who)} is not about to lose a unit."


_prevention = partial(_effect, unless=_no_threat, in_menu=False, traits=(PREVENTS_LOSS,))


@_prevention(
    "cancel the madness",
    "(cancel|ignore|block) ([that] Madness|it [effect])",
    "(lose no|not lose [a|any]) unit [(to|from) it]",
    "it has no effect",
    says="ignores that Madness",
    help="The chip just drawn costs no unit, but keeps its slot.",
)
def cancel_madness(play: Game) -> None:
    play.state.fight.threat = 0
    play.say(f"{capital(play.state.who)} loses no unit to that chip.")


@_prevention(
    "lose {n} fewer unit(s)",
    "(prevent|ignore) [that] loss => 1",
    "(keep|save) (it|that unit) => 1",
    help="Of those that it is about to lose in the battle.",
)
def prevent_loss(play: Game, amount: int) -> None:
    battle = play.state.fight
    saved = min(amount, battle.threat)
    battle.threat -= saved
    play.say(f"{capital(play.state.who)} keeps {count(saved, 'unit')} that {play.state.it} would have lost.")


def _you_are_out(state: Wonderland, *amounts: int) -> str:
    return "" if state.fight.you == "drawing" and not state.fight.outcome else "You are not drawing."


def _bind_you(play: Game) -> None:
    play.state.fight.you_bound = True
    play.order("You cannot Halt until another chip of yours is Active.")


@_after_advance(
    "cannot halt",
    "cannot Halt (until place another chip [on Active track]|on next draw)",
    says="cannot halt until another chip is Active",
    help="Until another chip is Active, even if it is alone.",
    yours=_bind_you,
    yours_unless=_you_are_out,
    harm=True,
)
def cannot_halt(play: Game) -> None:
    play.state.fight.bound = True
    text = f"{capital(play.state.who)} cannot Halt until another chip is Active."
    play.say(text, Reason("battle.cannot-halt"))


@_effect(
    "ignore its halt lines",
    says="ignores {its} Halt conditions",
    help="For the rest of this battle, which can still end as usual.",
)
def ignore_halt(play: Game) -> None:
    state = play.state
    state.fight.headlong = True
    play.say(f"{capital(state.who)} ignores {state.its} Halt conditions for the rest of this battle.")


@_after_advance(
    "halt now",
    "[must] Halt [immediately]",
    says="halts at once",
    help="It halts, whatever its Halt lines say.",
    yours="order",
    yours_unless=_you_are_out,
)
def halt_now(play: Game) -> None:
    halt(play)
    fire(play, HALTS)


@_effect(
    "restrategize",
    "(draw|reveal) a new Tactics card",
    help="A new Tactics card takes over at its next draw.",
    unless=None,
)
def restrategize(play: Game) -> None:
    play.then(Reveal(why="An effect turns the card."))


@_effect(
    "win ties",
    help="In this battle, a tie for first with you or with Local Resistance is its win.",
    unless=None,
)
def win_ties(play: Game) -> None:
    play.state.fight.wins_ties = True
    play.say(f"{capital(play.state.who)} wins a tie in this battle.")
