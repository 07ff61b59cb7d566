"""One chip out of the Rival's bag, and all that it does."""

from collections import Counter
from collections.abc import Sequence

from pydantic import Field

from rival.engine.cards.running import CardStep
from rival.engine.prompts import Choice, Confirm, Option
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import listing
from rival.games.wonderland.answers import chip_option
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Announce, fire, powered_strength
from rival.games.wonderland.cards.learning import unknown_chips
from rival.games.wonderland.cards.vocabulary import DRAWING, LANGUAGE
from rival.games.wonderland.cards.wording import a
from rival.games.wonderland.components import CHIPS, chip
from rival.games.wonderland.rules.allies import ReadCard, unread_card
from rival.games.wonderland.rules.bag import choose_chip, new_chip, refresh, shift, tell_chips
from rival.games.wonderland.rules.strength import add_strength
from rival.games.wonderland.rules.tactics import readying
from rival.games.wonderland.rules.units import LoseUnits
from rival.games.wonderland.state import MOST_CHIPS, Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import CHIP_PLACES

_STRAYS = ("exhausted", "madness", "active", "spare")
"""Where a chip is looked for when it turns up in the real bag unexpectedly."""


def halt(play: Game, reason: Reason = NO_REASON, because: str = "") -> None:
    battle = play.state.fight
    if battle.rival == "drawing":
        battle.rival, battle.bound = "halted", False
        play.say(f"The Rival halts at {battle.strength}{because}.", reason)
        fire(play, on.HALTS)


def _can_draw(state: Wonderland) -> bool:
    return state.fight.rival == "drawing" and not state.fight.outcome


class Draw(WonderlandStep, CardStep):
    """How a chip comes to be drawn, and the reason to give for it."""

    snuffed: bool = False
    opening: bool = False


class Take(Draw, tag="draw.take"):
    look: int = Field(0, ge=0)
    """The chips to choose from. 0 is the draw that it decided on, which abilities may have widened."""

    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        if not _can_draw(state):
            return
        if not state.bag:
            if state.madness or state.exhausted:
                refresh(play, Reason("battle.empty-bag", "Its bag is empty."))
                play.then(self.model_copy(update={"cause": (), "answers": {}}))
            else:
                halt(play, Reason("battle.empty-bag"), ": its bag is empty")
            return
        number = min(self.look or battle.look or 1, len(state.bag))
        seen = _name_chips(play, number) if state.by_hand("bag") else _draw_chips(play, number)
        if not self.look:
            battle.look = 1
        if number > 1:
            play.say(f"The Rival reveals {listing(map(state.label, seen))}.", Reason("battle.keep-one"))
        play.then(Land(seen=seen, **self.model_dump(exclude={"look", "answers", "cause"})))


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
        names.append(_name_chip(play, inside, f"Draw {which} from the Rival's bag. Which is it?"))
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
        options.append(Option("other", "Another", "x"))
    while True:
        name = play.ask(Choice("draw.chip", text, options))
        if name == "other":
            name = play.ask(Choice("draw.chip.other", "Which chip is it?", others))
        query = f"No {state.label(name)} chip should be in the bag. Take it as a correction?"
        if inside[name] > 0 or play.ask(Confirm("draw.query", query, default="no", subject=name)):
            return name


def _accept_stray(play: Game, name: str) -> str:
    state = play.state
    for pile in _STRAYS:
        for id in state.pile(pile):
            if chip(id).name == name:
                shift(state, id, pile, "bag")
                where = "among the spares" if pile == "spare" else f"on {CHIP_PLACES[pile]}"
                play.say(f"Corrected: that chip was in the bag, not {where}.", Reason("cards.who-draws"))
                return id
    play.say("Corrected: the Rival has one more chip than the app knew.", Reason("cards.who-draws"))
    return new_chip(state, name, "bag")


class Land(Draw, tag="draw.land"):
    """Of the chips revealed, the strongest is played. The rest never left the bag."""

    seen: list[str]

    def run(self, play: Game) -> None:
        state = play.state
        seen = [id for id in self.seen if id in state.bag]
        if not seen or not _can_draw(state):
            return
        if learned := unknown_chips(play, seen):
            for entry in learned:
                play.learn(entry)
            play.then(self.model_copy(update={"cause": (), "answers": {}}))
            return
        text = "The strongest chips tie. You choose: which is played?"
        id = choose_chip(play, _strongest(state, seen), text, "bag to active")
        if len(seen) > 1 and state.by_hand("bag"):
            play.order("Drop the other revealed chips back into the Rival's bag.", Reason("battle.keep-one"))
        if self.snuffed and chip(id).kind != "madness":
            self._snuff(play, id)
        elif chip(id).cost:
            self._threaten(play, id)
        else:
            self._play(play, id)

    def _tell(self, play: Game, id: str, pile: str | None, result: str, ruling: Reason) -> None:
        label = play.state.label(id)
        order = f"Put the {label} chip on {CHIP_PLACES[pile]}" if pile else f"Take back the {label} chip"
        drawn = label if chip(id).cost else a(f"{label} chip")
        news = f"The Rival {'opens with' if self.opening else 'draws'} {drawn}"
        tell_chips(play, order + result, news + result, Reason(ruling.rule, self.why, self.source))

    def _snuff(self, play: Game, id: str) -> None:
        shift(play.state, id, "bag", "exhausted")
        self._tell(play, id, "exhausted", ": it is Snuffed, and adds 0.", Reason("smoke.snuff"))

    def _threaten(self, play: Game, id: str) -> None:
        madness = chip(id).kind == "madness"
        spared = madness and self.opening
        shift(play.state, id, "bag", "madness" if madness else None)
        play.state.fight.threat = 0 if spared else chip(id).cost
        ruling = Reason("queen.opening" if spared else "battle.madness" if madness else "battle.poison")
        result = ", and loses no unit." if spared else "."
        if not (madness or play.state.by_hand("bag")):
            result = ": it returns to the Jabberwock."
        self._tell(play, id, "madness" if madness else None, result, ruling)
        fire(play, on.DRAWS, id)
        play.then(Strike(label=play.state.label(id)))

    def _play(self, play: Game, id: str) -> None:
        state, battle = play.state, play.state.fight
        shift(state, id, "bag", "active")
        battle.played[id], battle.bound = 0, False
        adds = add_strength(battle, state.printed_strength(id) or 0, id)
        ruling = self.reason if self.rule else Reason("battle.draw")
        self._tell(play, id, "active", f": +{adds}, to {battle.strength}.", ruling)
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
            refresh(play, Reason("battle.refresh", f"All {slots} of its Madness slots are full."))
        if cost:
            play.then(LoseUnits(number=cost, why=f"It drew {self.label}."))


@LANGUAGE.add_effect("draw {n} chip(s)", DRAWING, "More draws at once, with no Halt check.")
def draw_more(play: Game, amount: int) -> None:
    play.then(*(Take(look=1) for _ in range(amount)))


@LANGUAGE.add_effect(
    "draw {n} chip(s) and keep one", DRAWING, "One more draw: it plays the strongest of them."
)
def draw_and_keep(play: Game, amount: int) -> None:
    play.then(Take(look=amount))


@LANGUAGE.add_effect("choose its next chip from {n}", DRAWING, "Its next draw is the strongest of this many.")
def widen(play: Game, amount: int) -> None:
    play.state.fight.look = max(play.state.fight.look, amount)
    play.say(f"Its next chip is the strongest of {amount}.")


@LANGUAGE.add_effect("make an opening draw", DRAWING, "One more draw, in which Madness costs no unit.")
def opening_draw(play: Game) -> None:
    play.then(*readying(play.state), Take(look=1, opening=True).because(Reason("queen.opening")))


@LANGUAGE.add_effect(
    "cancel the madness", DRAWING, "The chip just drawn costs no unit, but keeps its slot.", False
)
def cancel_madness(play: Game) -> None:
    if play.state.fight.threat:
        play.state.fight.threat = 0
        play.say("It loses no unit to that chip.")


@LANGUAGE.add_effect("cannot halt", DRAWING, "Until another chip is Active, even if it is alone.")
def cannot_halt(play: Game) -> None:
    if play.state.fight.rival == "drawing":
        play.state.fight.bound = True
        play.say("It cannot Halt until another chip is Active.", Reason("battle.cannot-halt"))


@LANGUAGE.add_effect(
    "ignore its halt lines", DRAWING, "For the rest of this battle, which can still end as usual."
)
def ignore_halt(play: Game) -> None:
    play.state.fight.headlong = True
    play.say("It ignores its Halt lines for the rest of this battle.")


LANGUAGE.add_effect("halt now", DRAWING, "It halts, whatever its Halt lines say.")(halt)
