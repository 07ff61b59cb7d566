"""The Tea Party: turn order, the Rival's card, the Leaders, and Madness at the end."""

from math import ceil, floor
from typing import NamedTuple

from rival.engine.errors import Refused
from rival.engine.prompts import Amount, Choice, Icons, Number, Option, pause
from rival.engine.reason import Reason
from rival.engine.words import count
from rival.games.wonderland import settings
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Announce, Apply
from rival.games.wonderland.components import ALLY_KEYS, CARDS_EACH
from rival.games.wonderland.rules.bag import gain_madness
from rival.games.wonderland.rules.exceptions import change
from rival.games.wonderland.rules.strength import you_gain_madness
from rival.games.wonderland.rules.tactics import Reveal, card_region
from rival.games.wonderland.rules.tea_table import Walk, YourTurn
from rival.games.wonderland.state import MOST, Game, Side, Wonderland, WonderlandStep
from rival.games.wonderland.table import LEADER, LOCALS, tell


class Icon(NamedTuple):
    option: Option
    effect: str = ""
    ally: str = ""


def _icon(value: str, label: str, key: str, effect: str = "", ally: str = "") -> tuple[str, Icon]:
    return value, Icon(Option(value, label, key), effect, ally)


STRONG, GRAY, DIE, SHARD, POISON = "strong", "gray", "die", "shard", "poison"
ICONS = dict(
    (
        *(
            _icon(count(n, "supporter"), count(n, "unit"), str(n), f"place {count(n, 'supporter')}")
            for n in range(1, 5)
        ),
        _icon("wild ally", "Wild ally", "a", ally=on.WILD),
        *(_icon(name.lower(), name.split()[-1], key, ally=name.lower()) for name, key in ALLY_KEYS.items()),
        _icon(STRONG, "Strong…", "s"),
        _icon("forge", "Forge", "o", "gain 1 forge chip"),
        _icon("wonderlandian", "Wonderlandian", "w", "gain a wonderlandian"),
        _icon("upgrade", "Upgrade", "p", "gain an upgrade"),
        _icon("castle", "Castle", "b", "gain a castle step"),
        _icon("leader", "Leader", "l", "gain 1 leader strength"),
        _icon("quest", "Quest", "q", "gain 1 quest"),
        _icon("shield", "Shield", "h", "repair its shield"),
        _icon("discard shard", "Drop Shard", "x", "discard 1 shard"),
        _icon("discard madness", "Drop Madness", "m", "discard 1 madness"),
        _icon(DIE, "Die", "d", "roll the die"),
        _icon(GRAY, "Gray extra…", "g"),
        _icon(SHARD, "Shard", "z", "gain 1 shard"),
        _icon(POISON, "Poison", "j", "gain 1 poison"),
    )
)
_NOTES = {
    "top": "If split: the top, plus units and die. If gray: no roll, so no extra.",
    "bottom": "If split: the bottom, plus units and die. If gray: it rolls for the extra.",
}
_FACING = (Option("up", "Face up", "p"), Option("down", "Face down", "d"))


def _check_icons(icons: list[str]) -> None:
    for icon, following in zip(icons, [*icons[1:], ""], strict=False):
        if icon == STRONG and not (following and ICONS[following].ally):
            raise Refused('"Strong" goes just before the ally that is strong.')
    if icons.count(GRAY) > 1 or icons[-1:] == [GRAY]:
        raise Refused('"Gray extra" comes once, before the icons that the roll earns.')


def icon_effects(icons: list[str], bottom: bool, face_down: bool) -> list[str]:
    """What a card gives. Poison lies on the card, so it is taken whichever part is."""
    gray = icons.index(GRAY) if GRAY in icons else len(icons)
    base, extra = icons[:gray], icons[gray + 1 :]
    # The die drawn beside a gray card's extra is the roll that pays for it, not a second one.
    paid = [DIE, *(icon for icon in extra if icon != DIE)]
    taken = base + (paid if extra and bottom else [icon for icon in extra if icon == POISON])
    return [
        ICONS[icon].effect or f"gain a {'strong' if before == STRONG else 'weak'} {ICONS[icon].ally}"
        for before, icon in zip(["", *taken], taken, strict=False)
        if icon != STRONG and not (face_down and icon in (DIE, SHARD))
    ]


class TakeCard(WonderlandStep, tag="tea.card"):
    def run(self, play: Game) -> None:
        state, card = play.state, play.state.card
        if card is None:
            play.then(Reveal(), TakeCard())
            return
        facing, number = "", 0
        if state.scenario == "rabbit hole":
            facing = play.ask(Choice("tea.facing", "How does the Rival's card lie?", _FACING))
        if state.scenario == "mad tea party":
            number = play.ask(Number("tea.round", "Which round's card does it land on?", low=1, high=3))
        unused = {SHARD: not facing, POISON: not state.side.poisons}
        options = [icon.option for value, icon in ICONS.items() if not unused.get(value)]
        text = f"It takes the {card.half} half. Which icons does its card show?"
        prompt = Icons("tea.icons", text, options, note=_NOTES[card.half], check=_check_icons)
        icons = play.ask(prompt)
        state.card_rounds = min(MOST, state.card_rounds + number)
        tell(play, "tea", 1, Reason("tea.card"), text="Set the Rival's Tea Party card aside.")
        if GRAY in icons and card.half == "top":
            reason = Reason("tea.half", "Its card shows the top half.", card.source)
            play.say("It does not roll for the gray card's extra.", reason)
        if facing == "up":
            change(play, "shards", 1, Reason("scenario.rabbit-hole", "The card lay face up."))
        elif facing and {DIE, SHARD, GRAY} & set(icons):
            play.say("Face down: it ignores the card's Shards and dice.", Reason("scenario.rabbit-hole"))
        effects = icon_effects(icons, card.half == "bottom", facing == "down")
        play.then(*(Apply(effect=effect).because(Reason("tea.icons")) for effect in effects))
        play.then(Announce(event=on.ASKED), EndTurn())


class EndTurn(WonderlandStep, tag="tea.end-turn"):
    def run(self, play: Game) -> None:
        play.state.party.taken = min(CARDS_EACH, play.state.party.taken + 1)


def next_steps(state: Wonderland) -> list[WonderlandStep]:
    party = state.party
    if party.taken == party.yours == CARDS_EACH:
        leaders = [YourLeader(), RivalLeader()]
        ordered = leaders if party.first == "you" else leaders[::-1]
        return [*ordered, Announce(event=on.TEA_ENDS), MostShards()]
    if party.yours < party.taken or (party.yours == party.taken and party.first == "you"):
        return [YourTurn()]
    return [Reveal(), Walk(), TakeCard()]


def compare(play: Game, id: str, its: str) -> int:
    """The sign of the player's figure less the Rival's."""
    options = [Option("fewer", "Fewer", "f"), Option("same", "The same", "s"), Option("more", "More", "m")]
    return {"fewer": -1, "same": 0, "more": 1}[
        play.ask(Choice(id, f"The Rival has {its}. And you?", options))
    ]


def units_on_board(state: Wonderland) -> str:
    return f"{count(sum(map(state.units, state.clockwise(0))), 'unit')} on the board"


class TurnOrder(WonderlandStep, tag="tea.order"):
    def run(self, play: Game) -> None:
        state = play.state
        first: Side = "you"
        reason = Reason("tea.order-level", "Everything is level.")
        for id, its, starts, why in (
            ("vp", f"{state.vp} VP", -1, "Fewer VP."),
            ("units", units_on_board(state), -1, "Level on VP, and fewer units."),
            ("shards", count(state.shards, "Shard"), 1, "Level on VP and units, and more Shards."),
        ):
            if sign := compare(play, f"tea.order.{id}", its):
                first, reason = "you" if sign == starts else "rival", Reason("tea.order", why)
                break
        state.party.first = first
        play.say("You go first." if first == "you" else "The Rival goes first.", reason)


class YourLeader(WonderlandStep, tag="tea.your-leader"):
    def run(self, play: Game) -> None:
        play.ask(pause("tea.leader", "Place your Leader in a region."))


class RivalLeader(WonderlandStep, tag="tea.leader"):
    def run(self, play: Game) -> None:
        state = play.state
        if state.leader_in is not None:
            return
        region, reason = card_region(play)
        state.leader_in, state.party.seated = region, False
        as_named = reason == Reason("tactics.region")
        play.order(f"Place {LEADER} in {state.place(region)}.", Reason("tea.leader") if as_named else reason)


class MostShards(WonderlandStep, tag="tea.shards"):
    def run(self, play: Game) -> None:
        state, its = play.state, play.state.shards
        text = f"The Tea Party ends. The Rival has {count(its, 'Shard')}. How many have you?"
        yours = int(play.ask(Amount("tea.shards", text, unit="Shards")))
        tied = its == yours and state.cards.setting(settings.SHARD_TIE) == "both"
        it_has_most, you_have_most = its > yours or tied, yours > its or tied
        why = f"Shards: Rival {its}, you {yours}."
        details = Reason("tea.most-shards-details", why)
        reason = details if its == yours else Reason("tea.most-shards", why)
        rounded = ceil if state.cards.setting(settings.SHARD_HALF) == "up" else floor
        gain_madness(play, 2 if it_has_most else 1, reason)
        if it_has_most and (half := rounded(its / 2)):
            change(play, "shards", -half, details)
        you_gain_madness(play, 2 if you_have_most else 1, reason)
        if you_have_most and (half := rounded(yours / 2)):
            tell(play, "shards", -half, details)
        play.then(BeginWar())


class BeginWar(WonderlandStep, tag="war.begin"):
    def run(self, play: Game) -> None:
        state = play.state
        state.phase, state.fought, state.party.seated = "war", 0, False
        play.order(f"Place {LOCALS} on space {state.local_resistance}.", Reason("battle.locals"))
