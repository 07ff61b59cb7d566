"""One chip out of the Rival's bag, and all that it does."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from pydantic import NonNegativeInt

from rival.engine.cards.running import CardStep
from rival.engine.prompts import Choice, Confirm, Option
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import capital, listing
from rival.games.wonderland.answers import OTHER_KEY, chip_option
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import powered_strength
from rival.games.wonderland.cards.learning import unknown_chips
from rival.games.wonderland.cards.vocabulary import DRAWING, LANGUAGE
from rival.games.wonderland.components import CHIPS, chip
from rival.games.wonderland.rules.allies import ReadCard, unread_card
from rival.games.wonderland.rules.bag import choose_chip, refresh, tell_chips
from rival.games.wonderland.rules.chips import add_strength, new_chip, shift
from rival.games.wonderland.rules.strength import has_halted, word_draw
from rival.games.wonderland.rules.tactics import readying
from rival.games.wonderland.rules.timing import Announce, fire
from rival.games.wonderland.rules.units import LoseUnits
from rival.games.wonderland.state import MOST, MOST_CHIPS, Game, LastDraw, Wonderland, WonderlandStep
from rival.games.wonderland.table import chip_place

_STRAYS = ("exhausted", "madness", "active", "spare")
"""Where a chip is looked for when it turns up in the real bag unexpectedly."""


def halt(play: Game, reason: Reason = NO_REASON, because: str = "") -> None:
    state, battle = play.state, play.state.fight
    battle.rival, battle.bound, state.deck.excused = "halted", False, []
    play.say(f"{capital(state.who)} halts at {battle.strength}{because and ': '}{because}.", reason)
    fire(play, on.HALTS)


def _can_draw(state: Wonderland) -> bool:
    return state.fight.rival == "drawing" and not state.fight.outcome


class Draw(WonderlandStep, CardStep):
    """How a chip comes to be drawn, and the reason to give for it."""

    snuffed: bool = False
    opening: bool = False
    decided: bool = False
    """It follows a decision to draw on."""


class Take(Draw, tag="draw.take"):
    look: NonNegativeInt = 0
    """The chips to choose from. 0 is the draw that it decided on, which abilities may have widened."""

    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        if not _can_draw(state):
            return
        if not state.bag:
            if state.madness or state.exhausted:
                refresh(play, Reason("battle.empty-bag", "The bag is empty."))
                play.then(self.again())
            else:
                halt(play, Reason("battle.empty-bag"), f"{state.its} bag is empty")
            return
        number = min(self.look or battle.look or 1, len(state.bag))
        seen = _name_chips(play, number) if state.by_hand("bag") else _draw_chips(play, number)
        land = Land(seen=seen, snuffed=self.snuffed, opening=self.opening, decided=self.decided)
        land.because(self.reason)
        if not self.look:
            land.among_for, battle.look, battle.look_for = battle.look_for, 1, ""
        play.then(land)


def _draw_chips(play: Game, number: int) -> list[str]:
    seen: list[str] = []
    for _ in range(number):
        seen.append(play.draw("bag", {id: chip(id).name for id in play.state.bag if id not in seen}))
    return seen


def _name_chips(play: Game, number: int) -> list[str]:
    state = play.state
    inside, names = Counter(chip(id).name for id in state.bag), []
    for turn in range(1, number + 1):
        which = "a chip" if number == 1 else f"chip {turn} of {number}"
        names.append(_name_chip(play, inside, f"Draw {which} from {state.who}'s bag. Which is it?"))
        inside[names[-1]] -= 1
    seen: list[str] = []
    for name in names:
        found = [id for id in state.bag if chip(id).name == name and id not in seen]
        seen.append(found[0] if found else _accept_stray(play, name))
    return seen


def _name_chip(play: Game, inside: Counter[str], text: str) -> str:
    state = play.state
    held = {chip(id).name for pile in ("bag", *_STRAYS) for id in state.pile(pile)}
    order = [*CHIPS, *sorted(held - CHIPS.keys())]
    options = [chip_option(state, name) for name in order if name in held]
    others = [chip_option(state, name) for name in order if name not in held and state.chips < MOST_CHIPS]
    if others:
        options.append(Option("other", "Another", OTHER_KEY))
    while True:
        name = play.ask(Choice("draw.chip", text, options, whose="rival"))
        if name == "other":
            name = play.ask(Choice("draw.chip.other", "Which chip is it?", others, whose="rival"))
        query = f"No {state.label(name)} chip should be in the bag. Take it as a correction?"
        if inside[name] > 0 or play.ask(Confirm("draw.query", query, default="no", subject=name)):
            return name


def _accept_stray(play: Game, name: str) -> str:
    state = play.state
    for pile in _STRAYS:
        for id in state.pile(pile):
            if chip(id).name == name:
                shift(state, id, pile, "bag")
                where = "among the spares" if pile == "spare" else f"on {chip_place(state, pile)}"
                play.say(f"Corrected: that chip was in the bag, not {where}.", Reason("cards.who-draws"))
                return id
    play.say(f"Corrected: {state.who} has one more chip than the app knew.", Reason("cards.who-draws"))
    return new_chip(state, name, "bag")


class Land(Draw, tag="draw.land"):
    """Of the chips revealed, the strongest is played. The rest never left the bag."""

    seen: list[str]
    among_for: str = ""
    """The card that let it draw several."""

    def run(self, play: Game) -> None:
        state = play.state
        seen = [id for id in self.seen if id in state.bag]
        if not seen or not _can_draw(state):
            return
        if learned := unknown_chips(play, seen):
            for entry in learned:
                play.learn(entry)
            play.then(self.again())
            return
        text = "The strongest chips tie. You choose: which is played?"
        id = choose_chip(play, _strongest(state, seen), text, "bag to active")
        battle = state.fight
        battle.drawn.append(id)
        battle.last = last = LastDraw(
            chip=id, decided=self.decided, among=len(seen), among_for=self.among_for
        )
        state.deck.excused = []
        if self.snuffed and chip(id).kind != "madness":
            shift(state, id, "bag", "exhausted")
            self._tell(play, last, Reason("smoke.snuff"), ": it is Snuffed, and adds 0.")
        elif chip(id).cost:
            self._threaten(play, last)
        else:
            self._play(play, last)
        if len(seen) > 1 and state.by_hand("bag"):
            play.order(
                f"Drop the other revealed chips back into {state.who}'s bag.", Reason("battle.keep-one")
            )

    def _tell(self, play: Game, last: LastDraw, reason: Reason, outcome: str = "") -> None:
        if play.unheard:
            return
        if last.among > 1:
            revealed = listing(map(play.state.label, self.seen))
            reason = Reason("battle.keep-one", f"The chips were {revealed}.")
        text = word_draw(play.state, last, outcome)
        tell_chips(play, text, text, reason)

    def _threaten(self, play: Game, last: LastDraw) -> None:
        state, id = play.state, last.chip
        madness = chip(id).kind == "madness"
        shift(state, id, "bag", "madness" if madness else None)
        state.fight.threat = 0 if madness and self.opening else chip(id).cost
        if not madness:
            self._tell(play, last, Reason("battle.poison"), ": it returns to the Jabberwock.")
        elif self.opening:
            self._tell(play, last, Reason("rival.white-queen"), ": in an opening draw it costs no unit.")
        else:
            self._tell(play, last, Reason("battle.madness"), ".")
        fire(play, on.DRAWS, id)
        play.then(Strike(label=state.label(id)))

    def _play(self, play: Game, last: LastDraw) -> None:
        state, battle, id = play.state, play.state.fight, last.chip
        shift(state, id, "bag", "active")
        battle.played[id], battle.bound = 0, False
        printed = add_strength(battle, state.printed_strength(id) or 0, id)
        if promised := min(MOST, printed * (battle.next_times - 1) + battle.next_adds):
            last.bonuses[battle.next_for] = add_strength(battle, promised, id)
        battle.next_times, battle.next_adds, battle.next_for = 1, 0, ""
        self._tell(play, last, self.reason if self.rule else Reason("battle.draw"))
        if unread_card(state, id):
            play.then(ReadCard(chip=id))
        play.then(Announce(event=on.DRAWS, chip=id))


def _strongest(state: Wonderland, ids: Sequence[str]) -> list[str]:
    strengths = {id: powered_strength(state, id) for id in ids}
    return [id for id in ids if strengths[id] == max(strengths.values())]


class Strike(WonderlandStep, tag="draw.strike"):
    label: str

    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        cost, battle.threat = battle.threat, 0
        if len(state.madness) >= (slots := state.rival_card.madness_slots):
            refresh(play, Reason("battle.refresh", f"All {slots} Madness slots are full."))
        if cost:
            play.then(LoseUnits(number=cost, why=f"{capital(state.who)} drew {self.label}."))


_while_drawing = partial(LANGUAGE.add_effect, group=DRAWING, unless=has_halted)


@_while_drawing("draw {n} chip(s)", help="More draws at once, with no Halt check.")
def draw_more(play: Game, amount: int) -> None:
    play.then(*(Take(look=1) for _ in range(amount)))


@_while_drawing("draw {n} chip(s) and keep one", help="One more draw: it plays the strongest of them.")
def draw_and_keep(play: Game, amount: int) -> None:
    play.then(Take(look=amount))


@_while_drawing("choose its next chip from {n}", help="Its next draw is the strongest of this many.")
def widen(play: Game, amount: int) -> None:
    state, battle = play.state, play.state.fight
    battle.look, battle.look_for = max(battle.look, amount), state.acting[0]
    # Just before the draw, the draw's own line says it.
    if not any(isinstance(step, Take) and not step.look for step in state.agenda):
        play.say(f"{capital(state.who)}'s next chip is the strongest of {amount}.")


@_while_drawing("make an opening draw", help="One more draw, in which Madness costs no unit.")
def opening_draw(play: Game) -> None:
    reason = Reason("rival.white-queen")
    play.say(f"{capital(play.state.who)} makes an opening draw.", reason)
    play.then(*readying(play.state), Take(look=1, opening=True).because(reason))


@LANGUAGE.add_effect(
    "cancel the madness",
    DRAWING,
    "The chip just drawn costs no unit, but keeps its slot.",
    in_menu=False,
    unless=lambda state: "" if state.fight.threat else "No Madness is about to cost a unit.",
)
def cancel_madness(play: Game) -> None:
    play.state.fight.threat = 0
    play.say(f"{capital(play.state.who)} loses no unit to that chip.")


@_while_drawing("cannot halt", help="Until another chip is Active, even if it is alone.")
def cannot_halt(play: Game) -> None:
    play.state.fight.bound = True
    play.say(
        f"{capital(play.state.who)} cannot Halt until another chip is Active.", Reason("battle.cannot-halt")
    )


@_while_drawing("ignore its halt lines", help="For the rest of this battle, which can still end as usual.")
def ignore_halt(play: Game) -> None:
    state = play.state
    state.fight.headlong = True
    play.say(f"{capital(state.who)} ignores {state.its} Halt conditions for the rest of this battle.")


_while_drawing("halt now", help="It halts, whatever its Halt lines say.")(halt)
