"""The player's chips. The app asks what one adds, and more only while a card of the Rival's reads it."""

from rival.engine.prompts import Choice, Number, Option
from rival.engine.reason import Reason
from rival.engine.words import count
from rival.games.wonderland.answers import chip_option, strength_question
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Occurrence, YourDraw
from rival.games.wonderland.cards.your_side import triggers_for_your_chip
from rival.games.wonderland.components import CHIPS, TONES, TRACK_END, chip, on_track
from rival.games.wonderland.rules.timing import fire_together
from rival.games.wonderland.rules.you.effects import lose_your_units, you_bust
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep

_MADNESS = Option("madness", "Madness", CHIPS["madness"].key, tone=TONES["madness"])
_DOUBLE = Option(
    "double madness", "Double Madness", CHIPS["double madness"].key, tone=TONES["madness"], short="Double"
)
_SPARED = Option("spared", "Madness, but no unit lost", "s", tone=TONES["madness"], short="No loss")
_COSTS = {_MADNESS.value: 1, _DOUBLE.value: 2, _SPARED.value: 0}
_ROOK = Option("red rook", "Red Rook", CHIPS["weak red rook"].key, tone=TONES["red rook"])
_BUST = Option("bust", "I bust", "b", tone="bad")
_TOTAL = Option("total", "Set my total", "=", short="Total")
_NO_KIND_NEEDED = ("chip", "madness", "poison")
_SOME_CHIP = "faction 1"
"""Stands for a chip whose kind no card reads."""


def _rook(state: Wonderland) -> list[Option]:
    """Set E's keeps its owner from halting."""
    return [_ROOK] if state.sets.get("Red Rook") == "E" else []


def _ask_rook(play: Game) -> int:
    return int(play.ask(strength_question("battle.chip.rook", "What does YOUR Red Rook add?")))


def _ask_kind(play: Game, triggers: set[str], rook: bool, its: list[str]) -> str:
    """The name of the player's chip. `its` are the Rival's chips of the same draw."""
    parsed = map(on.LANGUAGE.trigger, triggers)
    by_kind = any(
        line.template.text == on.YOU_DRAW and line.args[0] not in _NO_KIND_NEEDED for line in parsed
    )
    compared = on.SAME_KIND in triggers and any(not chip(id).cost for id in its)
    if not (by_kind or compared):
        return _SOME_CHIP
    names = [
        name for name, known in CHIPS.items() if not known.cost and (known.ally == "Red Rook" or not rook)
    ]
    options = [chip_option(play.state, name) for name in names]
    if not rook:
        options.append(Option("other", "A Wonderlandian", "x", tone=TONES["wonderlandian"]))
    note = f"One of {play.state.who}'s cards reads this."
    return play.ask(Choice("you.chip", "Which chip is YOURS?", options, note=note, whose="you"))


def _drawn(name: str, its: list[str]) -> list[Occurrence]:
    same = [Occurrence(on.SAME_KIND, id) for id in its if chip(id).kind == chip(name).kind]
    return [Occurrence(on.YOU_DRAW, name), *same[:1]]


class YourOpening(WonderlandStep, tag="battle.opening"):
    second: bool = False

    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        if battle.you != "drawing":
            return
        text, note = "What does YOUR opening chip add?", "With a Chess Piece here, you may draw one now."
        if self.second:
            note = "With the Bishop's ability, you may draw another opening chip."
        options = (Option("none", "No opening chip", "n"), _MADNESS, *_rook(state))
        adds = play.ask(strength_question("battle.opening", text, options, "none", note))
        if rook := adds == _ROOK.value:
            adds = _ask_rook(play)
        if isinstance(adds, int):
            name = _ask_kind(play, triggers_for_your_chip(state), rook, [])
            battle.yours, battle.you_bound = on_track(battle.yours + adds), rook
            play.say(f"Your opening chip adds {adds}. You are at {battle.yours}.", Reason("queen.opening"))
            fire_together(play, _drawn(name, []))
        elif adds == _MADNESS.value:
            play.say("Opening Madness goes on your track, and costs you no unit.", Reason("queen.opening"))
            fire_together(play, _drawn("madness", []))
            if not self.second:
                play.then(YourOpening(second=True))


class YourChip(YourDraw, tag="battle.chip"):
    card: str = ""
    """The Tactics card that was live when both sides committed."""
    since: int = 0
    """The chips that the Rival had drawn by then."""

    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        if battle.you != "drawing":
            return
        triggers, its = triggers_for_your_chip(state, self.card), battle.drawn[self.since :]
        answer = self._ask(play, triggers)
        if rook := answer == _ROOK.value:
            answer = _ask_rook(play)
        elif answer == _TOTAL.value:
            text, now = "What is YOUR strength now?", battle.yours
            answer = (
                play.ask(Number("battle.chip.total", text, (), str(now), high=TRACK_END, whose="you")) - now
            )
        if isinstance(answer, int):
            events = _drawn(_ask_kind(play, triggers, rook, its), its)
            battle.yours, battle.you_bound = on_track(battle.yours + answer), rook
            play.say(f"You are at {battle.yours}.", Reason("battle.cannot-halt" if rook else "battle.draw"))
        else:
            events = [*_drawn("madness", its), *self._madness(play, answer)]
        battle.chasing = False
        fire_together(play, events, self.card)

    def _ask(self, play: Game, triggers: set[str]) -> int | str:
        state, battle = play.state, play.state.fight
        counted = battle.your_units is not None or {on.YOU_LOSE_UNIT, on.YOU_LOSE_TO_MADNESS} & triggers
        text, options = (
            "What does YOUR chip add?",
            [_MADNESS, *([_DOUBLE, _SPARED] if counted else []), _BUST],
        )
        if battle.chasing:  # It comes from the Exhausted track, where no Madness lies.
            text, options = "What does YOUR Chased chip add?", []
        note = "A Rover card of its kind can change an ally chip." if state.scenario == "croquet" else ""
        return play.ask(strength_question("battle.chip", text, [*options, _TOTAL, *_rook(state)], note=note))

    def _madness(self, play: Game, answer: str) -> list[Occurrence]:
        battle = play.state.fight
        lost = min(2, battle.your_units or 1) if answer == _BUST.value else _COSTS[answer]
        events = lose_your_units(play.state, lost, to_madness=True)
        if answer == _BUST.value or battle.your_units == 0:
            return [*events, *you_bust(play)]
        left = "" if battle.your_units is None else f", with {count(battle.your_units, 'unit')}"
        play.say(f"You draw Madness, and stay at {battle.yours}{left}.", Reason("battle.madness"))
        return events
