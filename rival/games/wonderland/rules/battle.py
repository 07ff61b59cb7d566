"""A battle, from the starting strengths through each draw to its end."""

from typing import Literal, cast

from rival.engine.prompts import Amount, Choice, Number, Option, pause
from rival.engine.reason import Reason
from rival.engine.words import capital, listing
from rival.games.wonderland import settings
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Announce, YourDraw, fire
from rival.games.wonderland.cards.learning import ReadTrack, rival_parts
from rival.games.wonderland.components import CASTLE_STRENGTH, TRACK_END, on_track
from rival.games.wonderland.rules.awards import AskTile, Award
from rival.games.wonderland.rules.draws import Take, halt
from rival.games.wonderland.rules.strength import you_bust
from rival.games.wonderland.rules.tactics import Restrategize, check_halt, readying, word_check
from rival.games.wonderland.rules.units import check_bust, is_bust
from rival.games.wonderland.state import MOST, Battle, Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import tell

Commitment = Literal["", "draw", "halt", "smoke break", "snuff", "chase"]
_DRAW, _HALT = Option("draw", "Draw", "d"), Option("halt", "Halt", "h")
_SMOKE = (
    Option("smoke break", "Break: 1 Smoke", "s"),
    Option("snuff", "Snuff: 2", "n"),
    Option("chase", "Chase: 3", "c"),
)
_MADNESS, _BUST = Option("madness", "Madness", "m"), Option("bust", "Bust", "b")
_TOTAL, _ROOK = Option("total", "Set total", "="), Option("red rook", "Red Rook", "r")
_ABSENT = (Option("absent", "I have no unit there", "n"),)


def starting_parts(state: Wonderland, region: int) -> list[tuple[str, int]]:
    """Supporters add nothing."""
    there = state.regions[region]
    parts = [("Leader", state.leader_strength)] if state.leader_in == region else []
    parts += [(state.figure_name(key), state.figure_strength(key)) for key in there.figures]
    return [*parts, ("castle", CASTLE_STRENGTH)] if there.castle else parts


def starting_strength(state: Wonderland, region: int) -> int:
    return on_track(sum(strength for _, strength in starting_parts(state, region)))


def _alone(state: Wonderland) -> str:
    """All that a player needs for a battle that the app does not run."""
    award = "the tile's VP" if state.award is None else f"{state.award} VP"
    return (
        f"With units there, you fight alone and draw at least once. Pass {state.local_resistance} to win "
        f"{award} and a castle step; Halt on {state.local_resistance} to take one of the two."
    )


class Open(WonderlandStep, tag="battle.open"):
    def run(self, play: Game) -> None:
        state, here = play.state, play.state.here
        if here is None:
            return
        place = capital(state.place(here))
        if not state.units(here):
            play.ask(pause("battle.alone", f"{place}: the Rival has no units.", "Next", _alone(state)))
            state.fought += 1
            return
        unknown = [AskTile()] * (state.award is None) + rival_parts(state, "leader")
        if unknown := unknown + [ReadTrack()] * (state.forge_spaces is None):
            play.then(*unknown, Open())
            return
        strength = starting_strength(state, here)
        text = f"{place}: the Rival starts at {strength}. What do you start at?"
        note = "Your Leader and figures there, and 2 for a castle."
        note += " Chess Pieces are units." * state.side.opening
        yours = play.ask(Amount("battle.start", text, _ABSENT, note=note, high=TRACK_END, unit="strength"))
        if isinstance(yours, int):
            state.battle = Battle(strength=strength, yours=yours)
        else:
            state.battle = Battle(strength=strength, you="absent", running=True)
        state.used = {line: span for line, span in state.used.items() if span != "battle"}
        parts = listing(f"{name} {adds}" for name, adds in starting_parts(state, here))
        why = f"{capital(parts)}." if parts else "It has only supporters there."
        play.say(
            f"Battle in {state.place(here)}: the Rival starts at {strength}.", Reason("battle.start", why)
        )
        cards = (state.wonderlandian(key) for key in state.regions[here].figures)
        if unread := [card.name for card in cards if card and card.abilities is None]:
            play.say(
                f"Read its {listing(unread)}: apply any battle ability with Effect.", Reason("cards.yours")
            )
        if state.card is None or not state.deck.waiting:
            play.then(*readying(state))
        if state.side.opening and isinstance(yours, int):
            play.then(YourOpening())
        play.then(Announce(event=on.BATTLE_STARTS), Restrategize(), Commit())


class YourOpening(WonderlandStep, tag="battle.opening"):
    second: bool = False

    def run(self, play: Game) -> None:
        battle = play.state.fight
        if battle.you != "drawing":
            return
        text = "Opening: with a Chess Piece here, you may draw a chip. It adds?"
        if self.second:
            text = "With the Bishop's ability, you may draw another opening chip. It adds?"
        options = (Option("none", "No opening chip", "n"), _MADNESS)
        adds = play.ask(Amount("battle.opening", text, options, "none", high=TRACK_END, unit="strength"))
        if isinstance(adds, int):
            battle.yours = on_track(battle.yours + adds)
            play.say(f"You open with +{adds}, to {battle.yours}.", Reason("queen.opening"))
        elif adds == "madness":
            play.say("Opening Madness goes on your track, and costs you no unit.", Reason("queen.opening"))
            if not self.second:
                play.then(YourOpening(second=True))


def ending(state: Wonderland) -> tuple[str, str] | None:
    """Why the battle is over, and the ruling, if it is."""
    battle = state.fight
    sides = (
        ("The Rival is", battle.rival, battle.strength, battle.draws, battle.bound),
        ("You are", battle.you, battle.yours, battle.your_draws, battle.you_bound),
    )
    drawing = [side for side in sides if side[1] == "drawing"]
    if any(not draws for _, _, _, draws, _ in drawing):
        return None
    if TRACK_END in (battle.strength, battle.yours):
        return f"A side has reached {TRACK_END}.", "battle.end"
    if not drawing:
        return "Nobody is still drawing.", "battle.end"
    who, _, strength, _, bound = drawing[0]
    if len(drawing) == 2 or bound or strength <= state.local_resistance:
        return None
    if strength > (battle.yours if battle.rival == "drawing" else battle.strength):
        return f"{who} the last side drawing, and ahead.", "battle.end"
    if state.cards.setting(settings.LAST_SIDE) == "ends":
        return f"{who} the last side drawing, and past Local Resistance.", "battle.last-side"
    return None


class Commit(WonderlandStep, tag="battle.commit"):
    """The start of a draw. It looks again at all that an effect or a correction may have changed."""

    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        if is_bust(state):
            check_bust(play)
            play.then(Restrategize(), Commit())
        elif state.deck.turning:
            play.then(Restrategize(), Commit())
        elif ended := ending(state):
            play.then(Award(why=ended[0], rule=ended[1]))
        else:
            yours = self._ask(play)
            if battle.rival == "drawing":
                play.then(*readying(state))
            play.then(Decide(yours=yours))

    def _ask(self, play: Game) -> Commitment:
        state, battle = play.state, play.state.fight
        if battle.you != "drawing":
            if not battle.running:
                play.ask(pause("battle.on", "You are out of this battle.", "Play the Rival on"))
                battle.running = True
            return ""
        text, options = "Draw or Halt?", [_DRAW, _HALT]
        if not battle.your_draws or battle.you_bound:
            text = "You cannot Halt: draw again." if battle.your_draws else "The first draw is compulsory."
            options = [_DRAW]
        note = "Your Chased chip takes the place of your next draw." if battle.chasing else ""
        options += _SMOKE if state.smoke else ()
        return cast(Commitment, play.ask(Choice("battle.commit", text, options, "draw", note)))


class Decide(WonderlandStep, tag="battle.decide"):
    """The Rival's side of a draw. It decides without knowing what the player has committed to."""

    yours: Commitment = ""

    def run(self, play: Game) -> None:
        battle = play.state.fight
        was_in = battle.rival == "drawing"
        if was_in:
            self._rival(play)
        if battle.you == "drawing" and self.yours:
            self._you(play)
        play.then(AfterDraw(asking=was_in))

    def _rival(self, play: Game) -> None:
        battle, tactic = play.state.fight, play.state.tactic
        checked: list[tuple[bool, str]] = []
        source = ""
        if not battle.draws:
            rule, why = "battle.first-draw", ""
        elif battle.bound:
            rule, why = "battle.cannot-halt", ""
        elif battle.headlong or tactic is None:
            rule, why = "", "It is ignoring its Halt lines."
        else:
            checked = check_halt(play, tactic)
            rule, why, source = "tactics.halt", word_check(tactic, checked), tactic.source
        battle.checked = checked
        if tactic and (met := [number for number, (true, _) in enumerate(checked, 1) if true]):
            play.fired += [f"{tactic.name}: halt {number}" for number in met]
            halt(play, f"The Rival halts at {battle.strength}.", rule, why, source)
            return
        battle.draws = min(MOST, battle.draws + 1)
        fire(play, on.ABOUT_TO_DRAW)
        play.then(Take(snuffed=self.yours == "snuff", rule=rule, why=why, source=source))

    def _you(self, play: Game) -> None:
        battle = play.state.fight
        if self.yours == "halt":
            battle.you = "halted"
            play.say(f"You halt at {battle.yours}.", Reason("battle.halt"))
            play.then(Announce(event=on.YOU_HALT))
            return
        battle.your_draws = min(MOST, battle.your_draws + 1)
        if self.yours == "draw":
            play.then(YourChip())
            return
        cost = [option.value for option in _SMOKE].index(self.yours) + 1
        tell(play, "smoke", -cost, f"smoke.{self.yours.removeprefix('smoke ')}")
        if self.yours == "snuff":
            battle.yours = on_track(battle.yours + 1)
            play.say(f"You Snuff: +1, to {battle.yours}.", Reason("smoke.snuff"))
        elif self.yours == "chase":
            battle.chasing = True
            play.say("Choose one of your Exhausted chips: it is your next draw.", Reason("smoke.chase"))


class YourChip(YourDraw, tag="battle.chip"):
    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        if battle.you != "drawing":
            return
        options = [_MADNESS, _BUST, _TOTAL] + [_ROOK] * (state.sets.get("Red Rook") == "E")
        text = "Your Chased chip adds?" if battle.chasing else "Your chip adds?"
        note = "A Rover card of its kind can change an ally chip." if state.scenario == "croquet" else ""
        adds = play.ask(Amount("battle.chip", text, options, note=note, high=TRACK_END, unit="strength"))
        rook, before = adds == "red rook", battle.yours
        if rook:
            adds = play.ask(
                Amount("battle.chip.rook", "Your Red Rook adds?", high=TRACK_END, unit="strength")
            )
        elif adds == "total":
            total = Number("battle.chip.total", "What is your strength now?", (), str(before), high=TRACK_END)
            adds = play.ask(total) - before
        battle.chasing = False
        if isinstance(adds, int):
            battle.yours, battle.you_bound = on_track(before + adds), rook
            play.say(f"You are at {battle.yours}.", Reason("battle.cannot-halt" if rook else "battle.draw"))
        elif adds == "bust":
            you_bust(play)
        else:
            play.say(f"You draw Madness, and stay at {battle.yours}.", Reason("battle.madness"))


class AfterDraw(WonderlandStep, tag="battle.after-draw"):
    asking: bool = False

    def run(self, play: Game) -> None:
        battle = play.state.fight
        if battle.rival == battle.you == "drawing":
            # Marks from the last check would pass for the choice that is still hidden.
            battle.checked = []
        if self.asking:
            fire(play, on.ASKED)
        play.then(Restrategize(asking=self.asking), Commit())
