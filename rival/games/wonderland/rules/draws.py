"""One chip out of the Rival's bag and onto its track."""

from collections import Counter
from collections.abc import Sequence

from pydantic import NonNegativeInt

from rival.engine.prompts import Choice, Confirm, Option
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import capital, listing
from rival.games.wonderland.answers import OTHER_KEY, chip_option
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import powered_strength
from rival.games.wonderland.cards.learning import unknown_chips
from rival.games.wonderland.components import CHIPS, chip
from rival.games.wonderland.rules.bag import choose_chip, refresh
from rival.games.wonderland.rules.chips import new_chip, shift
from rival.games.wonderland.rules.resolving import Resolve, for_card, word_chip
from rival.games.wonderland.rules.timing import fire
from rival.games.wonderland.state import MOST_CHIPS, Game, Played, Wonderland, WonderlandStep
from rival.games.wonderland.table import chip_place

_STRAYS = ("exhausted", "madness", "active", "spare")
"""Where a chip is looked for when it turns up in the real bag unexpectedly."""
_HOW_DRAWN = ("snuffed", "opening", "decided", "as_before", "yours")
_OPENING = Reason("rival.white-queen")


def halt(play: Game, reason: Reason = NO_REASON, because: str = "") -> None:
    """The caller fires the event."""
    state, battle = play.state, play.state.fight
    battle.rival, battle.bound = "halted", False
    play.say(f"{capital(state.who)} halts at {battle.strength}{because and ': '}{because}.", reason)


def _can_draw(state: Wonderland) -> bool:
    return state.fight.rival == "drawing" and not state.fight.outcome


class Draw(WonderlandStep):
    """How a chip comes to be drawn."""

    snuffed: bool = False
    opening: bool = False
    decided: bool = False
    """A line has just said that the Rival draws on."""
    as_before: bool = False
    """Drawing alone, it decided as it did last time. The chip's line takes that one's place, and its Why."""
    yours: str = ""
    """The player's chip of the same draw, for `Resolve`."""


class Take(Draw, tag="draw.take"):
    look: NonNegativeInt = 0
    """The chips to choose from. 0 is the draw that it decided on, which abilities may have widened."""

    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        if not _can_draw(state):
            play.then(Resolve(yours=self.yours))
        elif state.bag:
            self._take(play, min(self.look or (battle.look or 1) + battle.extra, len(state.bag)))
        elif state.madness or state.exhausted:
            refresh(play, Reason("battle.empty-bag"), f"{state.its} bag is empty")
            play.then(self.again())
        else:
            halt(play, Reason("battle.empty-bag"), f"{state.its} bag is empty")
            fire(play, on.HALTS)
            play.then(Resolve(yours=self.yours))

    def _take(self, play: Game, number: int) -> None:
        battle = play.state.fight
        seen = _name_chips(play, number) if play.state.by_hand("bag") else _draw_chips(play, number)
        land = Land(seen=seen, **{field: getattr(self, field) for field in _HOW_DRAWN})
        if not self.look:
            land.among_for, battle.look, battle.extra, battle.look_for = battle.look_for, 1, 0, ""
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
    state, reason = play.state, Reason("cards.who-draws")
    for pile in _STRAYS:
        for id in state.pile(pile):
            if chip(id).name == name:
                shift(state, id, pile, "bag")
                where = "among the spares" if pile == "spare" else f"on {chip_place(state, pile)}"
                now = f" {capital(state.it)} is now at {state.fight.strength}." if pile == "active" else ""
                tally = "+1 chip" if pile == "spare" else ""
                play.say(f"Corrected: that chip was in the bag, not {where}.{now}", reason, tally)
                return id
    play.say(f"Corrected: {state.who} has one more chip than the app knew.", reason, "+1 chip")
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
            play.then(Resolve(yours=self.yours))
            return
        if learned := unknown_chips(play, seen):
            for entry in learned:
                play.learn(entry)
            play.then(self.again())
            return
        text = "The strongest chips tie. You choose: which is played?"
        id = choose_chip(play, _strongest(state, seen), text, "bag to active")
        state.fight.drawn.append(id)
        if len(seen) > 1 and state.by_hand("bag"):
            text = f"Keep the {state.label(id)} chip, and drop the others back into {state.who}'s bag."
            play.order(text, Reason("battle.keep-one"))
        snuffed = self.snuffed and chip(id).kind != "madness"
        if snuffed:
            self._put(play, id, "exhausted", Reason("smoke.snuff"), ": it is Snuffed, and adds 0")
        elif chip(id).kind == "poison":
            self._put(play, id, None, Reason("battle.poison"), ": it returns to the Jabberwock")
            state.fight.threat += chip(id).cost
        elif chip(id).cost and self.opening:
            self._put(play, id, "madness", _OPENING, ": in an opening draw it costs no unit")
        elif chip(id).cost:
            self._put(play, id, "madness", Reason("battle.madness"))
            state.fight.threat += chip(id).cost
        else:
            self._place(play, id)
        play.then(Resolve(chip=id, snuffed=snuffed, yours=self.yours))

    def _place(self, play: Game, id: str) -> None:
        state, battle = play.state, play.state.fight
        battle.playing[id] = Played(adds=state.printed_strength(id) or 0, promised=battle.promised)
        battle.played[id], battle.promised, battle.bound = 0, [], False
        usual = Reason("battle.first-draw" if len(battle.drawn) == battle.draws == 1 else "battle.draw")
        self._put(play, id, "active", _OPENING if self.opening else usual)

    def _put(self, play: Game, id: str, track: str | None, reason: Reason, outcome: str = "") -> None:
        state = play.state
        shift(state, id, "bag", track)
        if play.unheard:
            return
        if state.by_hand("bag"):
            put = track and f"Put the {state.label(id)} chip on {state.who}'s {track.title()} track"
            play.order(f"{put or 'Take the Poison chip'}{outcome}.", reason)
            return
        among = ""
        if len(self.seen) > 1:
            among = f"{len(self.seen)} chips{for_card(state, self.among_for)}, and keeps "
            reason = Reason("battle.keep-one", f"The chips were {listing(map(state.label, self.seen))}.")
        who = capital(state.it if self.decided else state.who)
        if self.as_before and play.lines and play.lines[-1].rule == "tactics.halt":
            decision = play.lines.pop()
            why = " ".join(filter(None, (decision.text, decision.why, reason.why)))
            reason = Reason(decision.rule, why, decision.source, decision.checks)
        play.say(f"{who} draws {among}{word_chip(state, id)}{outcome}.", reason)


def _strongest(state: Wonderland, ids: Sequence[str]) -> list[str]:
    strengths = {id: powered_strength(state, id) for id in ids}
    return [id for id in ids if strengths[id] == max(strengths.values())]
