"""The Rival's strength: the effects on it, and how a chip and its bonuses are told."""

from functools import partial

from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import a, capital
from rival.games.wonderland.cards.abilities import RIVAL_ABILITY
from rival.games.wonderland.cards.vocabulary import GAINS_STRENGTH, LANGUAGE, STRENGTH
from rival.games.wonderland.components import chip
from rival.games.wonderland.rules.bag import lacks
from rival.games.wonderland.rules.chips import add_strength
from rival.games.wonderland.state import MOST, Game, LastDraw, Wonderland, WonderlandStep


def _for(state: Wonderland, name: str) -> str:
    return f" for {state.its} ability" if name == RIVAL_ABILITY else name and f" for {name}"


def word_chip(state: Wonderland, id: str) -> str:
    """A chip within a sentence: "an Artifact", "a Forge chip", "Madness"."""
    drawn, label = chip(id), state.label(id)
    if drawn.cost:
        return label
    if drawn.ally or drawn.kind == "artifact":
        return a(label)
    return a("Faction chip" if drawn.kind == "faction chip" else f"{label} chip")


def word_draw(state: Wonderland, last: LastDraw, outcome: str = "") -> str:
    """One line for a chip and all that it adds. With the real bag it is an order."""
    id = last.chip
    if not outcome:
        bonuses = [
            f", {'and' if adds > 0 else 'less'} {abs(adds)}{_for(state, name)}"
            for name, adds in last.bonuses.items()
            if adds
        ]
        worth = f"{state.printed_strength(id) or 0}{''.join(bonuses)}"
        outcome = f": {worth}. {capital(state.it)} is at {state.fight.strength}."
    if state.by_hand("bag"):
        track = next((pile for pile in ("active", "madness", "exhausted") if id in state.pile(pile)), "")
        label = f"the {state.label(id)} chip"
        return (
            f"Put {label} on {state.who}'s {track.title()} track{outcome}" if track else f"Take back {label}."
        )
    among = f"{last.among} chips{_for(state, last.among_for)}, and keeps " if last.among > 1 else ""
    return f"{capital(state.it if last.decided else state.who)} draws {among}{word_chip(state, id)}{outcome}"


def _add(play: Game, amount: int, id: str, reason: Reason = NO_REASON) -> None:
    state, battle = play.state, play.state.fight
    last, (name, why) = battle.last, state.acting
    if play.unheard:
        add_strength(battle, amount, id)
    elif last and last.chip == id and id in battle.played and (told := _line_of(play, last)) is not None:
        last.bonuses[name] = last.bonuses.get(name, 0) + add_strength(battle, amount, id)
        line = play.lines[told]
        reasons = line.why if why in line.why else f"{line.why} {why}".strip()
        play.lines[told] = line._replace(text=word_draw(state, last), why=reasons)
    else:
        _tell_change(play, add_strength(battle, amount, id), reason)


def _line_of(play: Game, last: LastDraw) -> int | None:
    """Where the chip was told, if no question or other change of strength has come since."""
    text = word_draw(play.state, last)
    return next((n for n in reversed(range(len(play.lines))) if play.lines[n].text == text), None)


def _tell_change(play: Game, added: int, reason: Reason = NO_REASON) -> None:
    who, strength = capital(play.state.who), play.state.fight.strength
    change = f"{'gains' if added > 0 else 'loses'} {abs(added)} strength, and is"
    play.say(f"{who} {change if added else 'stays'} at {strength}.", reason)


class TellStrength(WonderlandStep, tag="battle.strength"):
    """After a correction that has moved it."""

    def run(self, play: Game) -> None:
        text = f"{capital(play.state.who)} is now at {play.state.fight.strength}."
        play.say(text, Reason("battle.chip-leaves"))


@LANGUAGE.add_effect(GAINS_STRENGTH, STRENGTH, "On a chip's draw, the chip itself gains it.")
def gain(play: Game, amount: int) -> None:
    _add(play, amount, play.state.focus)


@LANGUAGE.add_effect("lose {n} strength", STRENGTH, "On a chip's draw, the chip itself loses it, down to 0.")
def lose(play: Game, amount: int) -> None:
    _add(play, -amount, play.state.focus)


@LANGUAGE.add_effect(
    "multiply this chip by {n}",
    STRENGTH,
    "The chip that the line is about, else the last drawn.",
    unless=lambda state, times: lacks("active", state, "chip"),
)
def multiply_chip(play: Game, times: int) -> None:
    id = play.state.this_chip
    _add(play, min(MOST, play.state.fight.played.get(id, 0) * (times - 1)), id)


@LANGUAGE.add_effect("multiply its strength by {n}", STRENGTH, "Its whole strength in this battle.")
def multiply_all(play: Game, times: int) -> None:
    _add(play, play.state.fight.strength * (times - 1), "")


@LANGUAGE.add_effect(
    "add {n} strength to each active {kind}",
    STRENGTH,
    "Each Active chip of that kind gains it.",
    unless=lambda state, amount, kind: lacks("active", state, kind),
)
def add_to_each(play: Game, amount: int, kind: str) -> None:
    state = play.state
    _tell_change(play, sum(add_strength(state.fight, amount, id) for id in state.of_kind(state.active, kind)))


def _nearest_forge_symbol(state: Wonderland) -> int:
    now = state.fight.strength
    return min(state.forge_spaces or (now,), key=lambda space: (abs(space - now), -space))


def _no_symbol_ahead(state: Wonderland) -> str:
    now = state.fight.strength
    stays = f"The nearest Forge symbol is not ahead, so {state.who} stays at {now}."
    return "" if _nearest_forge_symbol(state) > now else stays


@LANGUAGE.add_effect(
    "advance to the nearest forge symbol",
    STRENGTH,
    "Only if the nearest one lies ahead.",
    unless=_no_symbol_ahead,
)
def advance(play: Game) -> None:
    _add(play, _nearest_forge_symbol(play.state) - play.state.fight.strength, "", Reason("allies.flamingo-c"))


def has_halted(state: Wonderland, *amounts: int) -> str:
    return f"{capital(state.who)} has halted." if state.fight.rival == "halted" else ""


_next_chip_effect = partial(LANGUAGE.add_effect, group=STRENGTH, unless=has_halted)


@_next_chip_effect("multiply its next chip by {n}", help="The next chip to become Active, in this battle.")
def multiply_next(play: Game, times: int) -> None:
    state, battle = play.state, play.state.fight
    battle.next_times, battle.next_for = min(MOST, battle.next_times * times), state.acting[0]
    play.say(
        f"{capital(state.who)}'s next chip counts {battle.next_times} times.", Reason("battle.next-chip")
    )


@_next_chip_effect(
    "add {n} strength to its next chip", help="The next chip to become Active, in this battle."
)
def add_to_next(play: Game, amount: int) -> None:
    state, battle = play.state, play.state.fight
    battle.next_adds, battle.next_for = min(MOST, battle.next_adds + amount), state.acting[0]
    play.say(
        f"{capital(state.who)}'s next chip is worth {battle.next_adds} more.", Reason("battle.next-chip")
    )
