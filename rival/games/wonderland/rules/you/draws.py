"""The player's side of a draw. The app asks what a chip adds, and more only while a card reads it."""

from dataclasses import replace
from typing import NamedTuple

from rival.engine.errors import Refused
from rival.engine.prompts import Choice, Number, Option
from rival.engine.reason import Reason
from rival.engine.words import capital, count
from rival.games.wonderland.answers import chip_option, strength_question
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Apply, Occurrence, triggers_for_your_chip
from rival.games.wonderland.components import CHIPS, TONES, TRACK_END, chip, on_track
from rival.games.wonderland.rules.chips import chip_type
from rival.games.wonderland.rules.timing import fire_together
from rival.games.wonderland.rules.you.effects import lose_your_units, you_bust
from rival.games.wonderland.state import MOST, Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import tell

_HALT = Option("halt", "Halt", "h")
_LOOK = Option("draw", "", "e", short="Look")
_FINAL = Option("final", "My final total", "=", short="Total")
_MADNESS = Option("madness", "Madness", CHIPS["madness"].key, tone=TONES["madness"])
_DOUBLE = _MADNESS._replace(value="double madness", label="Double Madness", key="d", short="Double")
_SPARED = _MADNESS._replace(value="spared", label="Madness, but no unit lost", key="x", short="No loss")
_COSTS = {_MADNESS.value: 1, _DOUBLE.value: 2, _SPARED.value: 0}
_BUST = Option("bust", "I bust", "b", tone="bad")
_ROOK = Option("red rook", "Red Rook", CHIPS["weak red rook"].key, tone=TONES["red rook"])
_FLAMINGO = Option("flamingo", "Flamingo", CHIPS["weak flamingo"].key, tone=TONES["flamingo"])
_ALLY_QUESTIONS = {_ROOK.value: "battle.chip.rook", _FLAMINGO.value: "battle.chip.flamingo"}
_NO_KIND_NEEDED = ("chip", "madness", "poison")
_SOME_CHIP = "faction 1"
"""Stands for a chip whose kind no card reads."""
_SMOKE = {
    "smoke break": (1, Reason("smoke.break")),
    "snuff": (2, Reason("smoke.snuff")),
    "chase": (3, Reason("smoke.chase")),
}
_SMOKE_OPTIONS = [
    Option(name, f"{name.title()} ({cost} Smoke)", key, short=name.split()[-1].title())
    for (name, (cost, _)), key in zip(_SMOKE.items(), "snc", strict=True)
]


class YourChip(NamedTuple):
    name: str
    lost: int = 0
    busts: bool = False


NONE = YourChip("")


def _flamingo_bites(state: Wonderland) -> bool:
    """Set D's gives a Shard to a stronger opponent."""
    return state.sets.get("Flamingo") == "D" and state.fight.strength > state.fight.yours


def _ally_options(state: Wonderland) -> list[Option]:
    """The player's allies whose ability the app must hear of."""
    options = [_ROOK] if state.sets.get("Red Rook") == "E" else []
    if state.sets.get("Flamingo") == "D":
        idle = f"{capital(state.who)} is not stronger: just press what it adds."
        options.append(_FLAMINGO if _flamingo_bites(state) else _FLAMINGO._replace(idle=idle))
    return options


def _counts_losses(triggers: set[str]) -> bool:
    return not triggers.isdisjoint((on.YOU_LOSE_UNIT, on.YOU_LOSE_TO_MADNESS))


def _chip_options(state: Wonderland, triggers: set[str]) -> list[Option]:
    """The answers for a chip, beside its number. A Chased chip is Exhausted, so it is no Madness."""
    counted = state.fight.your_units is not None or _counts_losses(triggers)
    madness = [_MADNESS, *([_DOUBLE, _SPARED] if counted else []), _BUST]
    return [*([] if state.fight.chasing else madness), *_ally_options(state)]


def _rover_note(state: Wonderland) -> str:
    return "A Rover card of its kind can change an ally chip." if state.scenario == "croquet" else ""


def commit(play: Game) -> str:
    """The player's one answer for a draw. With a final total, they have drawn on alone and halted."""
    state, battle = play.state, play.state.fight
    triggers, alone = triggers_for_your_chip(state), battle.rival != "drawing"
    no_halt = "" if battle.your_draws else "The first draw is compulsory."
    if battle.you_bound:
        no_halt = "You cannot Halt until another of your chips is Active."
    look = _LOOK._replace(label=f"See {state.its} chip first", idle="No more come." if alone else "")
    options = [_HALT._replace(idle=no_halt, strong=not no_halt), *_chip_options(state, triggers), look]
    if alone and not triggers and not _flamingo_bites(state):
        options.append(_FINAL)
    if state.smoke:
        options += _SMOKE_OPTIONS

    def check(answer: int | str) -> None:
        if answer == _HALT.value and no_halt:
            raise Refused(no_halt)

    text = "What does YOUR Chased chip add?" if battle.chasing else "Draw: what does YOUR chip add?"
    note = no_halt if battle.you_bound else _rover_note(state)
    prompt = strength_question("battle.commit", text, options, None if alone else _LOOK.value, note)
    answer = play.ask(replace(prompt, check=check))
    if answer != _FINAL.value:
        return str(answer)
    text = "Draw on alone. What do YOU halt at?"
    note = f"You must halt once you pass {max(battle.strength, state.local_resistance)}."
    total = play.ask(Number("battle.total", text, note=note, high=TRACK_END, ends_itself=True, whose="you"))
    battle.yours, battle.your_units, battle.chasing = total, None, False
    return _HALT.value


def act(play: Game, answer: str) -> tuple[list[Occurrence], str]:
    """Take a Halt or a Smoke action. Gives its events, and the answer again if it is about a chip."""
    battle = play.state.fight
    if battle.you != "drawing" or not answer:
        return [], ""
    if answer == _HALT.value:
        battle.you, battle.you_bound = "halted", False
        play.say(f"You halt at {battle.yours}.", Reason("battle.halt"))
        return [Occurrence(on.YOU_HALT)], ""
    battle.your_draws = min(MOST, battle.your_draws + 1)
    if answer not in _SMOKE:
        return [], answer
    cost, reason = _SMOKE[answer]
    tell(play, "smoke", -cost, reason)
    if answer == "snuff":
        battle.yours = on_track(battle.yours + 1)
        play.say(f"You Snuff, gain 1 strength, and are at {battle.yours}.", reason)
    elif answer == "chase":
        battle.chasing = True
        play.say("Choose one of your Exhausted chips: it is your next draw.", reason)
    return [], ""


def reveal(play: Game, said: str, its: str) -> YourChip:
    """Ask what is still unknown about the player's chip. `its` is the Rival's of the same draw."""
    state, battle = play.state, play.state.fight
    triggers = triggers_for_your_chip(state)
    answer = int(said) if said.isdigit() else said
    if answer == _LOOK.value:
        text = f"What does YOUR {'Chased ' if battle.chasing else ''}chip add?"
        options = _chip_options(state, triggers)
        answer = play.ask(strength_question("battle.chip", text, options, note=_rover_note(state)))
    if isinstance(answer, str) and answer in _COSTS:
        mine = YourChip("madness", _COSTS[answer])
    elif isinstance(answer, str) and answer == _BUST.value:
        mine = YourChip("madness", _lost_in_bust(play, triggers), busts=True)
    else:
        name, battle.your_adds = _ask_chip(play, answer, triggers, its)
        mine = YourChip(name)
    battle.chasing = False
    return mine


def _lost_in_bust(play: Game, triggers: set[str]) -> int:
    units = play.state.fight.your_units
    if units is None and _counts_losses(triggers):
        text = "How many units did that Madness take from you?"
        return play.ask(Number("you.lost", text, default="1", low=1, high=2, whose="you"))
    return min(2, units or 1)


def _ask_chip(play: Game, answer: int | str, triggers: set[str], its: str) -> tuple[str, int]:
    """The name of a chip that goes on the Active track, and what it adds."""
    ally, adds = "", answer
    if isinstance(adds, str):
        ally, text = adds, f"What does YOUR {adds.title()} add?"
        adds = int(play.ask(strength_question(_ALLY_QUESTIONS[ally], text)))
    parsed = map(on.LANGUAGE.trigger, triggers)
    by_kind = any(it.template.text == on.YOU_DRAW and it.args[0] not in _NO_KIND_NEEDED for it in parsed)
    if not (by_kind or (on.SAME_KIND in triggers and its and not chip(its).cost)):
        return f"weak {ally}" if ally else _SOME_CHIP, adds
    names = [name for name, known in CHIPS.items() if not known.cost and ally in ("", known.kind)]
    options = [chip_option(play.state, name) for name in names]
    if not ally:
        options.append(Option("other", "A Wonderlandian", "x", tone=TONES["wonderlandian"]))
    note = f"One of {play.state.who}'s cards reads this."
    return play.ask(Choice("you.chip", "Which chip is YOURS?", options, note=note, whose="you")), adds


def drawn(name: str, its: str) -> list[Occurrence]:
    """The events of the player's chip."""
    same = its and chip_type(its) == chip_type(name)
    return [Occurrence(on.YOU_DRAW, name), *([Occurrence(on.SAME_KIND, its)] if same else [])]


def take_madness(play: Game, lost: int, busts: bool) -> list[Occurrence]:
    battle = play.state.fight
    events = lose_your_units(play.state, lost, to_madness=True)
    if busts or battle.your_units == 0:
        return [*events, *you_bust(play)]
    left = "" if battle.your_units is None else f", with {count(battle.your_units, 'unit')}"
    play.say(f"You draw Madness, and stay at {battle.yours}{left}.", Reason("battle.madness"))
    return events


def on_the_rival(state: Wonderland, name: str) -> list[WonderlandStep]:
    """What the player's chip does to its opponent."""
    if chip(name).ally != "Flamingo" or not _flamingo_bites(state):
        return []
    why = f"Before this draw {state.who} had {state.fight.strength}, and you had {state.fight.yours}."
    return [Apply(effect="gain 1 shard", name="Your Flamingo").because(Reason("allies.flamingo-d", why))]


def advance(play: Game, name: str) -> None:
    state, battle = play.state, play.state.fight
    adds, battle.your_adds = battle.your_adds, 0
    if battle.you != "drawing":
        return
    battle.yours = on_track(battle.yours + adds)
    battle.your_creatures = None
    battle.you_bound = chip(name).ally == "Red Rook" and state.sets.get("Red Rook") == "E"
    reason = Reason("battle.cannot-halt" if battle.you_bound else "battle.draw")
    play.say(f"You add {adds}, and are at {battle.yours}.", reason)


class YourOpening(WonderlandStep, tag="battle.opening"):
    second: bool = False

    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        if battle.you != "drawing":
            return
        text, note = "What does YOUR opening chip add?", "With a Chess Piece here, you may draw one now."
        if self.second:
            note = "With the Bishop's ability, you may draw another opening chip."
        options = (Option("none", "No opening chip", "n"), _MADNESS, *_ally_options(state))
        answer = play.ask(strength_question("battle.opening", text, options, "none", note))
        if answer == _MADNESS.value:
            play.say("Opening Madness goes on your track, and costs you no unit.", Reason("queen.opening"))
            fire_together(play, drawn("madness", ""))
            if not self.second:
                play.then(YourOpening(second=True))
        elif answer != "none":
            name, battle.your_adds = _ask_chip(play, answer, triggers_for_your_chip(state), "")
            play.then(*on_the_rival(state, name))
            advance(play, name)
            fire_together(play, drawn(name, ""))
