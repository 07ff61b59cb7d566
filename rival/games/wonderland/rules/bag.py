"""The Rival's chips: gaining them, and moving them between the bag and its tracks."""

from collections.abc import Sequence

from rival.engine.prompts import Choice, Option
from rival.engine.reason import Reason
from rival.engine.words import capital, count
from rival.games.wonderland.cards.abilities import fire
from rival.games.wonderland.cards.learning import unknown_chips
from rival.games.wonderland.cards.vocabulary import GAIN, LANGUAGE, MOVE, REFRESHES, SHARDS, WILD
from rival.games.wonderland.components import chip, on_track
from rival.games.wonderland.rules.exceptions import change
from rival.games.wonderland.rules.tactics import card_ally
from rival.games.wonderland.state import CHIP_PILES, MOST_CHIPS, Game, Wonderland
from rival.games.wonderland.table import CHIP_PLACES, announce


def new_chip(state: Wonderland, face: str, pile: str) -> str:
    """Take a chip from the supply. It gets the lowest free id, so that equal games have equal ids."""
    held = {id for name in CHIP_PILES for id in state.pile(name)}
    id = next(id for number in range(1, len(held) + 2) if (id := f"{face}#{number}") not in held)
    state.chips += 1
    _put(state, id, pile)
    return id


def _put(state: Wonderland, id: str, pile: str) -> None:
    state.pile(pile).append(id)
    if pile in ("bag", "spare"):
        state.pile(pile).sort()


def shift(state: Wonderland, id: str, source: str, target: str | None) -> None:
    """Move a chip, or with no target return it to the supply. An Active chip takes its strength along."""
    state.pile(source).remove(id)
    if target:
        _put(state, id, target)
    else:
        state.chips -= 1
    if source == "active" and (battle := state.battle):
        adds = battle.played.pop(id, 0)
        if not battle.outcome:
            battle.strength = on_track(battle.strength - adds)


def shift_all(state: Wonderland, source: str, target: str) -> None:
    for id in list(state.pile(source)):
        shift(state, id, source, target)


def tell_chips(play: Game, order: str, news: str, rule: str = "", why: str = "", source: str = "") -> None:
    real = play.state.by_hand("bag")
    announce(play, real, order if real else news, rule, why, source)


def tell_added(play: Game, id: str, number: int, rule: str = "", why: str = "") -> None:
    chips = count(number, f"{play.state.label(id)} chip")
    tell_chips(play, f"Put {chips} in the Rival's bag.", f"The Rival's bag gains {chips}.", rule, why)


def tell_moved(play: Game, id: str, source: str, target: str | None, rule: str = "") -> None:
    what, start = f"1 {play.state.label(id)} chip", CHIP_PLACES[source]
    if target is None:
        tell_chips(play, f"Remove {what} from {start}.", f"{what} leaves {start}.", rule)
    else:
        way = f"from {start} to {CHIP_PLACES[target]}"
        tell_chips(play, f"Move {what} {way}.", f"{what} goes {way}.", rule)


def add_chips(play: Game, face: str, number: int, rule: str = "", why: str = "") -> int:
    number = min(number, MOST_CHIPS - play.state.chips)
    if number <= 0:
        play.say(f"The Rival has {MOST_CHIPS} chips, the most that the app keeps.")
        return 0
    for _ in range(number):
        new_chip(play.state, face, "bag")
    tell_added(play, face, number, rule, why)
    return number


def refresh(play: Game, rule: str, why: str = "") -> None:
    state = play.state
    shift_all(state, "madness", "bag")
    shift_all(state, "exhausted", "bag")
    order = "Return the Rival's Madness and Exhausted chips to its bag."
    tell_chips(play, order, "Its Madness and Exhausted chips return to the bag.", rule, why)
    if state.battle:
        fire(play, REFRESHES)


def exhaust_active(play: Game, rule: str) -> None:
    if play.state.active and play.state.by_hand("bag"):
        play.order("Exhaust the Rival's Active chips.", Reason(rule))
    shift_all(play.state, "active", "exhausted")


def choose_chip(play: Game, ids: Sequence[str], text: str) -> str:
    """One of these chips. The player decides where they differ."""
    state = play.state
    faces = {chip(id).face: id for id in ids}
    if len(faces) == 1:
        return ids[-1]
    options = [Option(face, capital(state.label(face)), chip(face).key) for face in sorted(faces)]
    return faces[play.ask(Choice("golden.chip", text, options))]


def of_kind(ids: Sequence[str], kind: str) -> list[str]:
    return [id for id in ids if chip(id).is_a(kind)]


def _gain_ally(play: Game, grade: str, ally: str) -> None:
    face = f"{grade} {card_ally(play).lower() if ally == WILD else ally}"
    for learned in unknown_chips(play, [face]):
        play.learn(learned)
    add_chips(play, face, 1, "tactics.ally" if ally == WILD else "")


@LANGUAGE.add_effect("gain a weak {ally}", GAIN, "A wild ally is the one on the Active card.")
def gain_weak(play: Game, ally: str) -> None:
    _gain_ally(play, "weak", ally)


@LANGUAGE.add_effect("gain a strong {ally}", GAIN, "A wild ally is the one on the Active card.")
def gain_strong(play: Game, ally: str) -> None:
    _gain_ally(play, "strong", ally)


@LANGUAGE.add_effect("gain {n} forge chip(s)", GAIN, "From the supply into its bag.")
def gain_forge_chips(play: Game, amount: int) -> None:
    add_chips(play, "forge", amount)


@LANGUAGE.add_effect("gain {n} artifact(s)", GAIN, "Spare Artifacts join its bag, while it has any.")
def gain_artifacts(play: Game, amount: int, rule: str = "", why: str = "") -> None:
    ids = play.state.spare[:amount]
    for id in ids:
        shift(play.state, id, "spare", "bag")
    if ids:
        tell_added(play, ids[0], len(ids), rule, why)
    else:
        play.say("The Rival has no spare Artifact left.", Reason(rule, why))


@LANGUAGE.add_effect("gain {n} madness", SHARDS, "Single Madness chips join its bag.")
def gain_madness(play: Game, amount: int, rule: str = "", why: str = "") -> None:
    added = add_chips(play, "madness", amount, rule, why)
    if added and play.state.scenario == "cabbages":
        change(play, "quests", added, "scenario.cabbages-rival", "One for each Madness chip added.")


@LANGUAGE.add_effect("discard {n} madness", SHARDS, "Single Madness chips leave: from the bag first.")
def discard_madness(play: Game, amount: int) -> None:
    state = play.state
    piles = ("bag", "madness", "exhausted")
    singles = [(id, pile) for pile in piles for id in state.pile(pile) if chip(id).face == "madness"]
    for id, pile in singles[:amount]:
        shift(state, id, pile, None)
        tell_moved(play, id, pile, None, "tea.discard-madness")
    if not singles:
        play.say("The Rival has no single Madness chip to discard.", Reason("tea.discard-madness"))


@LANGUAGE.add_effect("gain {n} poison", SHARDS, "Poison chips join its bag.")
def gain_poison(play: Game, amount: int) -> None:
    add_chips(play, "poison", amount, "battle.poison")


def _move_chip(play: Game, kind: str, source: str, target: str) -> None:
    state = play.state
    if not (ids := of_kind(state.pile(source), kind)):
        return play.say(f"The Rival has no {source.title()} {LANGUAGE.word(kind)}.")
    id = choose_chip(play, ids, f"Which of the Rival's {source.title()} chips?")
    before = state.fight.strength
    shift(state, id, source, target)
    tell_moved(play, id, source, target)
    if state.fight.strength != before:
        play.say(f"Its strength is now {state.fight.strength}.", Reason("battle.chip-leaves"))
    return None


@LANGUAGE.add_effect("exhaust an active {kind}", MOVE, "The chip's strength goes with it.")
def exhaust_chip(play: Game, kind: str) -> None:
    _move_chip(play, kind, "active", "exhausted")


@LANGUAGE.add_effect("return an active {kind}", MOVE, "It goes back to the bag, and its strength with it.")
def return_active(play: Game, kind: str) -> None:
    _move_chip(play, kind, "active", "bag")


@LANGUAGE.add_effect("return an exhausted {kind}", MOVE, "It goes back to the bag.")
def return_exhausted(play: Game, kind: str) -> None:
    _move_chip(play, kind, "exhausted", "bag")


@LANGUAGE.add_effect(
    "return a madness chip", MOVE, "The last on its track goes back; just drawn, it costs nothing."
)
def return_madness(play: Game) -> None:
    state = play.state
    if not state.madness:
        return play.say("The Rival's Madness track is empty.")
    id = state.madness[-1]
    if state.battle and state.focus == id:
        state.battle.threat = 0
    shift(state, id, "madness", "bag")
    return tell_moved(play, id, "madness", "bag")


@LANGUAGE.add_effect("refresh its bag", MOVE, "Its Madness and Exhausted chips return to the bag.")
def refresh_bag(play: Game) -> None:
    refresh(play, "")
